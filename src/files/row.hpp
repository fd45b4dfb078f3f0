// A file is read in two stages. Reader cuts it into records, in order, and RowParser turns a record into
// a row, on any thread. This module knows the shapes of files, and no puzzle rules.
#pragma once

#include <cstdint>
#include <forward_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "files/kept.hpp"

namespace getting100::files {

inline constexpr auto npos = std::string_view::npos;

inline constexpr std::size_t max_row_bytes = 1 << 20;
inline constexpr std::size_t max_json_depth = 64;
inline constexpr const char* row_too_long = "the row is too long: the limit is 1 MiB (1048576 bytes)";

/// What each row holds.
struct Layout {
  enum class Kind : std::uint8_t { digits, combine, fill };

  [[nodiscard]] bool is_combine() const { return kind == Kind::combine; }
  [[nodiscard]] bool expects_target() const { return has_target && kind != Kind::fill; }
  [[nodiscard]] bool keeps_all() const { return keep.size() == 1 && keep[0] == "all"; }
  /// An option that names fields, and so rules out plain lines, or nothing.
  [[nodiscard]] std::string_view naming_option() const {
    return answer ? "--check" : !fields.empty() ? "--fields" : !keep.empty() ? "--keep" : "";
  }

  Kind kind = Kind::digits;
  bool has_target = true;
  std::vector<std::string> fields{};      // their names in argument order, if not the usual ones
  std::optional<std::string> answer{};    // the field with an answer to check
  std::vector<std::string> keep{};        // the fields to copy to the results, or the one word `all`
  std::optional<std::uint64_t> header{};  // its line, or 0 for none, if that is not to be guessed
  bool has_cards = false;                 // `A`, `J`, `Q` and `K` are numbers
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
  /// A remark is about something that is skipped, but might be missed.
  enum class Kind : std::uint8_t { puzzle, bad, remark, skipped };

  Kind kind = Kind::skipped;
  std::uint64_t line = 0;
  std::string message;                      // the remark, or why the row is bad
  std::vector<std::string_view> arguments;  // as on the command line, each number a word
  std::string_view answer;
  std::vector<Kept> kept;                    // also of a bad row, as far as they could be read
  std::forward_list<std::string> rewritten;  // what they view, where that is not the record
  bool is_utf8 = true;                       // the whole record, so that no field needs a look
};

class BadRow : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace getting100::files
