// A file's rows, copied out so that a test can look at them afterwards.
#pragma once

#include "files/row_parser.hpp"

namespace getting100::test {

struct ReadRow {
  using Kind = files::Row::Kind;

  Kind kind;
  std::uint64_t line;
  std::vector<std::string> arguments{};
  std::string text{};               // a puzzle's answer, or the message
  std::vector<std::string> kept{};  // `name='a string'`, `name=[1,2]`, or `name=` for one that is missing

  bool operator==(const ReadRow&) const = default;
};

/// The bytes arrive in pieces whose sizes `next_size` gives. Unless `ends`, the file stays open.
inline std::vector<ReadRow> read_rows(std::string_view bytes, const files::Layout& layout,
                                      FunctionRef<std::size_t()> next_size, bool ends = true) {
  struct StillOpen : std::exception {};
  const auto read_bytes = [&] {
    if (bytes.empty() && !ends) throw StillOpen();
    const std::string_view piece = bytes.substr(0, next_size());
    bytes.remove_prefix(piece.size());
    return piece;
  };
  files::Reader reader(read_bytes, layout);
  files::RowParser parser(reader);
  std::vector<ReadRow> rows;
  try {
    while (const std::optional<files::RawRow> raw = reader.next()) {
      const files::Row& row = parser.parse(*raw);
      if (row.kind == files::Row::Kind::skipped) continue;
      ReadRow& copy = rows.emplace_back(ReadRow{row.kind, row.line, {}, row.message});
      if (row.kind == files::Row::Kind::puzzle) {
        copy.arguments = {row.arguments.begin(), row.arguments.end()};
        copy.text = row.answer;
      }
      for (const files::Kept& kept : row.kept) {
        const char* const mark = kept.kind == files::Kept::Kind::string ? "'" : "";
        copy.kept.push_back(std::string(kept.name) + '=' + mark + std::string(kept.text) + mark);
      }
    }
  } catch (const StillOpen&) {
    return rows;
  }
  return rows;
}

}  // namespace getting100::test
