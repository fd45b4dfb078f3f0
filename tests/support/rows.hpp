// A file's rows, copied out so that a test can look at them afterwards.
#pragma once

#include "batch/read/row_parser.hpp"

namespace getting100::test {

struct ReadRow {
  enum class Kind : std::uint8_t { puzzle, bad, title };

  Kind kind;
  std::uint64_t line;
  std::vector<std::string> arguments{};
  std::string text{};  // a puzzle's answer, or the message

  bool operator==(const ReadRow&) const = default;
};

/// The bytes arrive in pieces whose sizes `next_size` gives. Unless `ends`, the file stays open.
inline std::vector<ReadRow> read_rows(std::string_view bytes, const batch::Layout& layout,
                                      FunctionRef<std::size_t()> next_size, bool ends = true) {
  batch::Reader reader(layout);
  batch::RowParser parser(reader);
  std::vector<ReadRow> rows;
  while (!reader.is_over() && (ends || !bytes.empty())) {
    const std::string_view piece = bytes.substr(0, next_size());
    bytes.remove_prefix(piece.size());
    reader.feed(piece, piece.empty());
    while (const std::optional<batch::Record> record = reader.next()) {
      try {
        if (const batch::Row* row = parser.parse(*record)) {
          rows.push_back({ReadRow::Kind::puzzle,
                          record->line,
                          {row->arguments.begin(), row->arguments.end()},
                          std::string(row->answer)});
        } else if (record->kind == batch::Record::Kind::title) {
          rows.push_back({ReadRow::Kind::title, record->line, {}, std::string(record->text)});
        }
      } catch (const batch::BadRow& error) {
        rows.push_back({ReadRow::Kind::bad, record->line, {}, error.what()});
      }
    }
  }
  return rows;
}

}  // namespace getting100::test
