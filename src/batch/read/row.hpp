// A file is read in two stages. Reader cuts it into records, in order, and RowParser turns a record into
// a row, on any thread. This module knows the shapes of files, and no puzzle rules.
#pragma once

#include <cstdint>
#include <forward_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace getting100::batch {

inline constexpr auto npos = std::string_view::npos;

inline constexpr std::size_t max_row_bytes = 1 << 20;
inline constexpr int max_json_depth = 64;
inline constexpr const char* row_too_long = "the row is too long: the limit is 1 MiB (1048576 bytes)";

/// What each row holds.
struct Layout {
  bool is_combine = false;
  bool has_target = true;
  std::vector<std::string> fields{};    // their names in argument order, if not the usual ones
  std::optional<std::string> answer{};  // the field with an answer to check
};

struct Record {
  enum class Kind : std::uint8_t { skipped, plain, cells, json, bad, title };

  Kind kind = Kind::skipped;
  std::string_view text{};  // for the last two kinds, a message that is safe to print
  std::uint64_t line = 0;
};

/// The next `size` bytes of a file, and what they are.
struct Cut {
  static constexpr std::size_t undecided = SIZE_MAX;  // until more has arrived

  std::size_t size = undecided;
  Record::Kind kind = Record::Kind::skipped;
  std::string message{};
};

/// As many whole lines of the text as one row may take.
inline std::string_view whole_lines(std::string_view text) {
  return text.substr(0, text.rfind('\n', max_row_bytes) + 1);
}

struct Row {
  std::vector<std::string_view> arguments;  // as on the command line, each number a word
  std::string_view answer;
  std::forward_list<std::string> rewritten;  // what they view, where that is not the record
};

class BadRow : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace getting100::batch
