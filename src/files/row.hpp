// The types that all of src/files shares. This folder knows the shapes of files, and solves no puzzle.
//
// A file is read in two stages. The first must go through the file in order, and does little. The second does
// most of the work, and runs on any thread:
//
//     1. bytes --Input--> UTF-8 text --Reader--> RawRow      such as `4,6 = 24`
//     2. RawRow --RowParser--> Row                           with the arguments `4`, `6` and `24`
//
// RowSource feeds stage 1 from a file or a pipe. run_rows.hpp runs stage 2 on several threads, for `--batch`,
// and exclusions.hpp runs it for `--exclude`.
//
// Every line is accounted for: it becomes a puzzle or a bad row, or is plainly neither. A line that could be
// read in two ways is a bad row, never a guess.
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

/// What the command and its options say about the rows of a file.
struct Layout {
  enum class Kind : std::uint8_t { digits, combine, fill };

  [[nodiscard]] bool is_combine() const { return kind == Kind::combine; }
  [[nodiscard]] bool is_fill() const { return kind == Kind::fill; }
  [[nodiscard]] bool expects_target() const { return has_target && !is_fill(); }
  [[nodiscard]] bool keeps_all() const { return keep.size() == 1 && keep[0] == "all"; }
  /// The option that names fields, if one is given. A file of plain lines has no fields, so it is then
  /// refused.
  [[nodiscard]] std::optional<std::string> naming_option() const {
    if (!answer && fields.empty() && keep.empty()) return std::nullopt;
    return answer ? "--check" : !fields.empty() ? "--fields" : "--keep";
  }

  Kind kind = Kind::digits;
  bool has_target = true;
  std::vector<std::string> fields{};      // their names in argument order, if not the usual ones
  std::optional<std::string> answer{};    // the field with an answer to check
  std::vector<std::string> keep{};        // the fields to copy to the results, or the one word `all`
  std::optional<std::uint64_t> header{};  // its line, or 0 for none, if that is not to be guessed
  bool has_default_target = false;        // so a sheet or a JSON object needs no field for it
  bool has_cards = false;                 // `A`, `J`, `Q` and `K` are numbers
};

/// The text of one row, not yet parsed.
struct RawRow {
  enum class Kind : std::uint8_t { skipped, plain, cells, json, bad, title };

  Kind kind = Kind::skipped;
  std::string_view text{};  // for `bad` and `title`, a message that is safe to print
  std::uint64_t line = 0;
};

/// One parsed row. Its views point into the raw row or into `rewritten`.
struct Row {
  /// A remark tells the user of a line that was skipped but might have been meant as a puzzle, such as a
  /// title.
  enum class Kind : std::uint8_t { puzzle, bad, remark, skipped };
  /// Whether the last argument is the target. It is `marked` in `4 6 = 24` or in a field of its own, and
  /// `absent` under --target. It is `unmarked` in `3 3 8 8`, where a game may take all four for its hand.
  enum class Target : std::uint8_t { marked, unmarked, absent };

  Kind kind = Kind::skipped;
  Target target = Target::marked;
  std::uint64_t line = 0;
  std::string message;                      // the remark, or why the row is bad
  std::vector<std::string_view> arguments;  // as on the command line, each number a word
  std::string_view answer;
  std::vector<Kept> kept;                    // also of a bad row, as far as they could be read
  std::forward_list<std::string> rewritten;  // respelled text, which the views above may point into
};

/// Why one row cannot be read. RowParser catches it, and the other rows are still answered.
class BadRow : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace getting100::files
