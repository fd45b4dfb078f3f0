#include "files/row_parser.hpp"

#include <utility>

#include "core/runtime/text.hpp"
#include "files/number_forms.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

/// Most lines such as `[4, 6, 24]` mean the same as JSON and as plain lines, which are quicker to read.
bool needs_json(std::string_view line, const Layout& layout) {
  if (line[0] != '[' && line[0] != '"') return line[0] == '{';
  return !layout.is_combine() || line.find('\\') != npos;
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
      throw BadRow(quote(trimmed(raw.text, " \t\n,")) + " is not valid JSON" + lines_taken_along(raw.text));
    case RawRow::Kind::bad:
      throw BadRow(std::string(raw.text));
    case RawRow::Kind::title:
    case RawRow::Kind::skipped:
      row_.kind = Row::Kind::remark;
      row_.message = raw.text;
  }
}

}  // namespace getting100::files
