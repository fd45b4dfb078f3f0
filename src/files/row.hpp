// A file is read in two stages. Reader cuts it into raw rows, in order, and RowParser turns a raw row into
// a puzzle's arguments, on any thread. This module knows the shapes of files, and no puzzle rules.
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

/// What each row holds.
struct Layout {
  enum class Kind : std::uint8_t { digits, combine, fill };

  [[nodiscard]] bool is_combine() const { return kind == Kind::combine; }
  [[nodiscard]] bool is_fill() const { return kind == Kind::fill; }
  [[nodiscard]] bool expects_target() const { return has_target && !is_fill(); }
  [[nodiscard]] bool keeps_all() const { return keep.size() == 1 && keep[0] == "all"; }
  /// An option that names fields, and so rules out plain lines.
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
  std::string_view text{};  // for the last two kinds, a message that is safe to print
  std::uint64_t line = 0;
};

struct Row {
  /// A remark is about something that is skipped, but might be missed.
  enum class Kind : std::uint8_t { puzzle, bad, remark, skipped };
  /// Whether the last argument is the target. In a line of numbers alike, it may be one of a game's hand.
  enum class Target : std::uint8_t { marked, unmarked, absent };

  Kind kind = Kind::skipped;
  Target target = Target::marked;
  std::uint64_t line = 0;
  std::string message;                      // the remark, or why the row is bad
  std::vector<std::string_view> arguments;  // as on the command line, each number a word
  std::string_view answer;
  std::vector<Kept> kept;                    // also of a bad row, as far as they could be read
  std::forward_list<std::string> rewritten;  // what they view, where that is not the raw row
};

class BadRow : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace getting100::files
