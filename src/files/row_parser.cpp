#include "files/row_parser.hpp"

#include <charconv>
#include <utility>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

/// Most lines such as `[4, 6, 24]` mean the same as JSON and as plain lines, which are quicker to read.
bool needs_json(std::string_view line, const Layout& layout) {
  if (line[0] != '[' && line[0] != '"') return line[0] == '{';
  return !layout.is_combine() || line.find('\\') != npos;
}

/// R writes 100000 as `1e+05`. A spreadsheet's `1E+11` or `1.2e+11` may be rounded, and is left to be
/// refused.
void write_out_power_of_ten(std::string_view& word, Row& row) {
  constexpr std::size_t size = std::string_view("1e+05").size();
  if (word.size() < size || word[word.size() - 4] != 'e') return;
  const std::string_view magnitude = word.substr(word[0] == '-' ? 1 : 0);
  if (magnitude.size() != size || !is_digit(magnitude[0]) || magnitude[2] != '+') return;
  if (!is_digits(magnitude.substr(3))) return;
  std::size_t zeros = 0;
  std::from_chars(&magnitude[3], magnitude.data() + size, zeros);
  word = row.rewritten.emplace_front(word.substr(0, word.size() - 4)).append(zeros, '0');
}

/// As the command line would have them. A point in JSON's own numbers is never ambiguous.
void respell_numbers(const Layout& layout, const JsonTree* json, Row& row) {
  if (layout.is_fill() || row.arguments.empty()) return;
  for (std::string_view& word : row.arguments) {
    write_out_power_of_ten(word, row);
    if (layout.has_cards && word.size() == 1 && !is_digit(word[0])) word = card_number(word).value_or(word);
    const bool is_target = &word == &row.arguments.back() &&
                           (row.target == Row::Target::marked ||
                            (row.target == Row::Target::unmarked && !layout.has_default_target));
    if (word.size() > 4 && layout.is_combine() && !is_target && (json == nullptr || !json->has_number(word)))
      refuse_point_in_thousands(word);
  }
  // Spreadsheets write 123 as `123.0`.
  if (!layout.is_combine() && row.arguments[0].ends_with(".0")) row.arguments[0].remove_suffix(2);
}

void refuse(Row& row, std::string cause) {
  if (std::exchange(row.kind, Row::Kind::bad) != Row::Kind::bad) row.message = std::move(cause);
}

}  // namespace

Row& RowParser::parse(const RawRow& raw) {
  row_.kind = Row::Kind::puzzle;
  row_.target = Row::Target::marked;
  row_.line = raw.line;
  row_.arguments.clear();
  row_.kept.clear();
  row_.rewritten.clear();
  try {
    read(raw);
    respell_numbers(reader_->layout(), raw.kind == RawRow::Kind::json ? &json_.tree() : nullptr, row_);
  } catch (const BadRow& error) {
    refuse(row_, error.what());
    if (row_.kept.empty() && !reader_->layout().keeps_all()) {
      for (const std::string& name : reader_->layout().keep) row_.kept.push_back({name});
    }
  }
  for (Kept& kept : row_.kept) {
    if (is_utf8(kept.text)) continue;
    refuse(row_, not_utf8("the field " + quote(kept.name), kept.text));
    kept = {kept.name};
  }
  return row_;
}

void RowParser::read(const RawRow& raw) {
  const Layout& layout = reader_->layout();
  switch (raw.kind) {
    case RawRow::Kind::plain:
      if (needs_json(raw.text, layout) && json_.read(raw.text, row_)) return;
      if (!is_utf8(raw.text) && !is_utf8(without_comment(raw.text)))
        throw BadRow(not_utf8("the line", raw.text));
      return read_plain_line(raw.text.substr(0, raw.text.size() - 1), layout, row_);
    case RawRow::Kind::cells:
      return reader_->sheet().read(raw.text, cells_, row_);
    case RawRow::Kind::json:
      if (json_.read(raw.text.substr(0, raw.text.find_last_not_of(" \t\n,") + 1), row_)) return;
      throw BadRow(quote(trimmed(raw.text, " \t\n,")) + " is not valid JSON");
    case RawRow::Kind::bad:
      throw BadRow(std::string(raw.text));
    case RawRow::Kind::title:
    case RawRow::Kind::skipped:
      row_.kind = Row::Kind::remark;
      row_.message = raw.text;
  }
}

}  // namespace getting100::files
