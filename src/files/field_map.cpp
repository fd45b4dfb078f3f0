#include "files/field_map.hpp"

#include <algorithm>
#include <utility>

#include "core/runtime/text.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

/// The names that the field for a role may have. A vague name, such as `input`, counts only where no field
/// has an exact one.
struct Wanted {
  Role role;
  std::vector<std::string_view> exact;
  std::vector<std::string_view> vague{};
};

std::vector<Wanted> wanted_by(const Layout& layout) {
  std::vector<Wanted> wanted{{Role::digits, {"digits"}}, {Role::operators, {"operators", "ops"}}};
  if (layout.is_fill()) wanted = {{Role::blanks, {"template"}, {"puzzle"}}};
  if (layout.is_combine()) wanted = {{Role::numbers, {"numbers", "nums"}, {"puzzle", "puzzles", "input"}}};
  if (layout.expects_target()) wanted.push_back({Role::target, {"target", "goal"}, {"output"}});
  if (layout.fields.size() == 1 && wanted.size() > 1) wanted = {{Role::line, {}}};
  for (std::size_t i = 0; i < std::min(wanted.size(), layout.fields.size()); ++i)
    wanted[i] = {wanted[i].role, {layout.fields[i]}};
  if (layout.answer) wanted.push_back({Role::answer, {*layout.answer}});
  return wanted;
}

std::string_view on_one_plain_line(std::string_view text, Row& row) {
  if (text.find('\n') != npos) {
    std::ranges::replace(row.rewritten.emplace_front(text), '\n', ' ');
    text = row.rewritten.front();
  }
  return trimmed(with_plain_signs(text, row));
}

}  // namespace

bool is_same_name(std::string_view a, std::string_view b) {
  return std::ranges::equal(trimmed(a, " \t\n#"), trimmed(b, " \t\n#"), {}, lower_case, lower_case);
}

bool is_any_of(std::string_view name, std::span<const std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view one) { return is_same_name(name, one); });
}

bool is_numbered_column(std::string_view name) {
  const std::string_view stem = trimmed(name).substr(0, trimmed(name).find_last_not_of("0123456789") + 1);
  const auto has_stem = [&](std::string_view usual) { return is_same_name(trimmed(stem, " _"), usual); };
  return stem != trimmed(name) && (has_stem("n") || has_stem("num") || has_stem("number"));
}

FieldMap::FieldMap(const std::vector<std::string>& names, const Layout& layout) : layout_(&layout) {
  for (const Wanted& wanted : wanted_by(layout)) {
    const std::size_t first = sources_.size();
    const auto find = [&](Role role, FunctionRef<bool(std::string_view)> suits) {
      if (sources_.size() > first) return;
      for (std::size_t i = 0; i < names.size(); ++i) {
        // Under `--check output`, that field is no target.
        const bool is_answer =
            role != Role::answer && layout.answer && is_same_name(names[i], *layout.answer);
        if (!is_answer && suits(names[i])) sources_.push_back({i, role});
      }
    };
    find(wanted.role, [&](std::string_view name) { return is_any_of(name, wanted.exact); });
    find(wanted.role, [&](std::string_view name) { return is_any_of(name, wanted.vague); });
    const std::string_view option = wanted.role == Role::answer ? "--check" : "--fields";
    if (sources_.size() > first + 1 && !fault_) {
      fault_ = "the fields " + quote(names[sources_[first].position]) + " and " +
               quote(names[sources_[first + 1].position]) + " are ambiguous: name one with " +
               std::string(option);
    }
    if (wanted.role == Role::numbers && sources_.size() > first && layout.fields.empty() &&
        names[sources_[first].position] == "puzzle" && std::ranges::count(names, "line") > 0)
      sources_[first].role = Role::result;
    if (wanted.role == Role::numbers && layout.fields.empty())
      find(Role::number, [](std::string_view name) { return is_numbered_column(name); });
    const bool is_optional =
        wanted.role == Role::target && layout.has_default_target && layout.fields.empty();
    if (sources_.size() == first && !is_optional && !std::exchange(lacks_any_, true)) {
      fault_ = "there is no field " + quote(wanted.exact[0]) +
               (wanted.role == Role::answer ? ", which --check names" : ": name the fields with --fields") +
               (wanted.role == Role::target ? ", or give --target" : "");
    }
  }
}

void FieldMap::read(const std::vector<std::string>& names, FunctionRef<std::string_view(Source)> text_of,
                    Row& row) const {
  if (fault_) throw BadRow(*fault_);
  if (!layout_->is_fill()) row.target = Row::Target::absent;
  const std::string* empty_column = nullptr;
  for (const Source source : sources_) {
    const std::string& name = names[source.position];
    std::string_view text = text_of(source);
    if (!is_utf8(text)) throw BadRow(not_utf8("the field " + quote(name), text));
    if (source.role == Role::answer) {
      row.answer = text;
      continue;
    }
    if (source.role == Role::blanks) {
      // A template in columns needs its spaces and line breaks.
      row.arguments.push_back(text.find('\n') == npos ? trimmed(text) : text);
      continue;
    }
    if (!is_digits(text)) text = on_one_plain_line(text, row);
    if (source.role == Role::line) {
      read_plain_line(text, *layout_, row);
    } else if (source.role == Role::numbers || source.role == Role::result) {
      read_numbers(text, row);
      if (source.role == Role::result && !row.arguments.empty()) row.arguments.pop_back();
    } else if (source.role == Role::number && text.empty()) {
      empty_column = &name;
    } else if (source.role == Role::number && empty_column != nullptr) {
      throw BadRow("the field " + quote(*empty_column) + " is empty, but " + quote(name) +
                   " is not: fill it in, or close the gap");
    } else {
      const bool is_number = source.role == Role::number || source.role == Role::target;
      if (is_number && text.find_first_of(", ") != npos && is_digit(text.back()) && text.find("..") == npos)
        refuse_ambiguous(text);
      if (source.role == Role::target) row.target = Row::Target::marked;
      row.arguments.push_back(text);
    }
  }
}

}  // namespace getting100::files
