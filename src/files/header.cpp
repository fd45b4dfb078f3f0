#include "files/header.hpp"

#include <algorithm>
#include <array>

#include "core/runtime/text.hpp"
#include "files/looks.hpp"

namespace getting100::files {
namespace {

using Names = std::vector<std::string>;
using Fit = Header::Fit;

constexpr std::array delimiters{',', '\t', ';', '|', Sheet::no_delimiter};

std::size_t filled(const Names& cells) {
  return static_cast<std::size_t>(
      std::ranges::count_if(cells, [](const std::string& cell) { return !cell.empty(); }));
}

/// `a, b, c`, `card 1, card 2` or `first, second`: the names of numbers alike, and of no id or index.
bool is_series(const Names& names) {
  constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"};
  const auto stem = [](std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
  };
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string_view name = names[i];
    const std::string_view other = names[i == 0 ? names.size() - 1 : i - 1];
    const bool is_ordinal =
        i < ordinals.size() && is_same_name(name.substr(0, name.find_first_of(" _")), ordinals[i]);
    const bool is_letter = name.size() == 1 && other.size() == 1 && (i == 0 || name[0] == other[0] + 1);
    const bool is_numbered = stem(name) != name && stem(name) == stem(other);
    if (!is_ordinal && !is_letter && !is_numbered) return false;
  }
  return true;
}

/// Whether the names are those of a plain line's words, in their order.
bool spells_plain_line(Names names, const Fields& fields) {
  const std::vector<Fields::Source>& sources = fields.sources();
  if (sources.size() == names.size()) return std::ranges::is_sorted(sources, {}, &Fields::Source::position);
  names.pop_back();
  return sources.size() == 1 && sources[0].role == Role::target && sources[0].position == names.size() &&
         (names.size() == 1 || is_series(names));
}

}  // namespace

Header header_of(std::string_view lines, bool is_all, const Layout& layout) {
  Header best;
  Cells cells;
  for (const char delimiter : delimiters) {
    const auto [size, end] = cells.read(lines, delimiter);
    if (end == Cells::End::in_quotes && !is_all) return {Fit::undecided};
    if (end != Cells::End::complete || cells.size() < (delimiter == Sheet::no_delimiter ? 1 : 2)) continue;
    Sheet sheet(cells.all(), delimiter, layout);
    sheet.note_padding(lines.substr(0, size));
    const bool has_several = filled(sheet.header()) > 1;
    const Fit fit = !sheet.fields().lacks_any() ? (has_several ? Fit::certain : Fit::one_name)
                    : has_several && !sheet.fields().sources().empty() ? Fit::some_names
                                                                       : Fit::none;
    if (fit > best.fit) best = {fit, size, std::move(sheet)};
    if (fit == Fit::certain) break;
  }
  return best;
}

Header given_header(std::string_view lines, bool is_all, const Layout& layout) {
  Header header = header_of(lines, is_all, layout);
  if (header.fit >= Fit::one_name) return header;
  // NumPy sets single spaces between columns.
  Cells cells;
  const auto [size, end] = cells.read(lines, ' ');
  Sheet sheet(cells.all(), ' ', layout);
  if (end != Cells::End::complete || sheet.fields().lacks_any() || filled(sheet.header()) != cells.size())
    return header;
  return {Fit::certain, size, std::move(sheet)};
}

Header numbered_header(std::string_view lines, bool is_all, const Layout& layout) {
  Header best;
  Cells cells;
  // Commas come late, because a cell may hold them.
  for (const char delimiter : {'\t', ';', '|', ',', Sheet::no_delimiter}) {
    const Cells::End end = cells.read(lines, delimiter).end;
    if (end == Cells::End::in_quotes && !is_all) return {Fit::undecided};
    if (end != Cells::End::complete || cells.size() < (delimiter == Sheet::no_delimiter ? 1 : 2)) continue;
    Names names;
    while (names.size() < cells.size()) names.push_back(std::to_string(names.size() + 1));
    Sheet sheet(std::move(names), delimiter, layout);
    const Fit fit = !sheet.fault().empty()   ? Fit::none
                    : sheet.is_puzzle(cells) ? Fit::certain
                                             : Fit::some_names;
    if (fit > best.fit || !best.sheet) best = {fit, 0, std::move(sheet)};
  }
  return best;
}

std::optional<bool> heads_plain_lines(std::string_view line, std::string_view row, const Layout& layout) {
  constexpr std::array results{"result", "sum", "total", "answer", "value"};
  if (is_mostly_numbers(line, layout)) return std::nullopt;
  Cells cells;
  for (const char delimiter : delimiters) {
    cells.read(line, delimiter);
    Names names = cells.all();
    cells.read(row, delimiter);
    // R leaves out the name of the index.
    const bool lacks_index = names.size() + 1 == cells.size() && is_series(names);
    if (filled(names) < 2 || (names.size() != cells.size() && !lacks_index)) continue;
    if (!layout.is_combine()) return true;
    while (names.back().empty()) names.pop_back();
    if (lacks_index || is_series(names))
      return !lacks_index && pieces(cells[names.size() - 1], " ,").size() < 2;
    const bool ends_in_result =
        std::ranges::any_of(results, [&](auto name) { return is_same_name(names.back(), name); });
    names.pop_back();
    return layout.has_target && ends_in_result && (names.size() == 1 || is_series(names));
  }
  const std::string_view first = line.substr(0, line.find_first_of(" ,;\t"));
  if (layout.is_combine() && (is_same_name(first, "id") || is_same_name(first, "index"))) return false;
  return std::nullopt;
}

bool hides_header(std::string_view comment, std::string_view row, const Layout& layout) {
  const std::vector<std::string_view> words = pieces(comment, " \t\n,;|\"");
  const Names names(words.begin(), words.end());
  const Fields fields(names, layout);
  const std::vector<Fields::Source>& sources = fields.sources();
  if (sources.empty()) return false;
  // Prose may use our names too, but not only them, nor `n1`, nor one word for each of the row's cells.
  const Header header = header_of(comment, true, layout);
  Cells cells;
  if (header.sheet) cells.read(row, header.sheet->delimiter());
  const bool is_as_wide = header.sheet && cells.size() == header.sheet->header().size() &&
                          (header.fit == Fit::certain || filled(header.sheet->header()) == names.size());
  if (!is_as_wide && sources[0].role != Role::number && sources.size() != names.size()) return false;
  return !layout.naming_option().empty() || !spells_plain_line(names, fields) ||
         (is_as_wide && header.sheet->header()[0].empty());
}

bool misleads_as_title(std::string_view line, const Layout& layout) {
  const std::vector<std::string_view> words = pieces(line, " \n");
  const Names names(words.begin(), words.end());
  const Fields fields(names, layout);
  return !fields.lacks_any() && fields.sources().size() > 1 && fields.sources()[0].role == Role::number &&
         !spells_plain_line(names, fields);
}

bool has_names_like_columns(const Sheet& sheet) {
  const Names& names = sheet.header();
  // pandas numbers its columns from 0, and so shows that they are names.
  for (const std::size_t zero : {0U, 1U}) {
    if (zero + 1 < names.size() && names[zero] == "0" && names[zero + 1] == "1") return false;
  }
  return std::ranges::all_of(sheet.fields().sources(), [&](Fields::Source source) {
    const std::string& name = names[source.position];
    return is_digits(name) && name.size() < 4 && std::stoul(name) <= names.size();
  });
}

}  // namespace getting100::files
