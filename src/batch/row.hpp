// What a file of puzzles is read into. This module knows the shapes of files, and no puzzle rules.
#pragma once

#include <cstdint>
#include <deque>
#include <stdexcept>
#include <string>
#include <vector>

namespace getting100::batch {

inline constexpr std::size_t max_row_bytes = 1 << 20;
inline constexpr int max_json_depth = 64;
inline constexpr const char* row_too_long = "the row is too long: the limit is 1 MiB (1048576 bytes)";

/// Which arguments each row holds.
struct Layout {
  bool is_combine = false;
  bool has_target = true;
  std::vector<std::string> fields{};  // their names in argument order, if not the usual ones
};

using Arguments = std::vector<std::string>;

struct Row {
  enum class Kind : std::uint8_t { puzzle, bad, title };

  Kind kind;
  std::uint64_t line;
  Arguments arguments{};  // as on the command line, each number a word
  std::string message{};  // safe to print
};

using Rows = std::deque<Row>;

class BadRow : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The row whose arguments `read` returns, or a bad row if that throws BadRow.
template <class Read>
Row row_from(std::uint64_t line, Read read) {
  try {
    return {Row::Kind::puzzle, line, read()};
  } catch (const BadRow& error) {
    return {Row::Kind::bad, line, {}, error.what()};
  }
}

}  // namespace getting100::batch
