#include "batch/read/row_parser.hpp"

#include "batch/read/plain.hpp"
#include "support/text.hpp"

namespace getting100::batch {
namespace {

/// Most lines such as `[4, 6, 24]` mean the same as JSON and as plain lines, which are quicker to read.
bool needs_json(std::string_view line, const Layout& layout) {
  if (line[0] != '[' && line[0] != '"') return line[0] == '{';
  return !layout.is_combine || line.find('\\') != npos;
}

}  // namespace

Row* RowParser::parse(const Record& record) {
  const Layout& layout = reader_->layout();
  row_.arguments.clear();
  row_.rewritten.clear();
  switch (record.kind) {
    case Record::Kind::plain:
      if (!needs_json(record.text, layout) || !json_.read(record.text, row_))
        read_plain_line(record.text.substr(0, record.text.size() - 1), layout, row_);
      break;
    case Record::Kind::cells:
      if (!reader_->sheet().read(record.text, cells_, row_)) return nullptr;
      break;
    case Record::Kind::json:
      if (!json_.read(record.text, row_))
        throw BadRow(quote(trimmed(record.text, " \t\n,")) + " is not valid JSON");
      break;
    case Record::Kind::bad:
      throw BadRow(std::string(record.text));
    default:
      return nullptr;
  }
  // Spreadsheets write 123 as `123.0`.
  if (!layout.is_combine && !row_.arguments.empty() && row_.arguments[0].ends_with(".0"))
    row_.arguments[0].remove_suffix(2);
  return &row_;
}

}  // namespace getting100::batch
