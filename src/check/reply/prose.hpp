// Finding the calculations in free prose, for lenient.cpp and for the choice of a marker in locate.cpp. Only
// the last few calculations count, so lines are read from the end, and segments.cpp splits each when it is
// needed.
//
// A calculation that is tied to something that cannot be read, as `4 * 6` is in `4 * 6 minus 1`, is only a
// piece of a larger one. It gets a fault, so that a wrong answer cannot score by holding a right one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/reply/segments.hpp"

namespace getting100 {

class Prose {
 public:
  struct Calculation {
    WrittenEquation equation{};
    std::string_view text{};  // with spaces for its markup; it lives as long as the Prose
    bool ends_text = false;   // nothing follows it
    Fault fault{};            // why it is unreadable
  };

  Prose(std::string_view text, const Notation& notation);

  /// The last calculation that has not been taken yet.
  std::optional<Calculation> take_last();

 private:
  /// The segment with that index, counted from the end of the text. Past the start of the text, it is words.
  Segment segment(std::size_t index);
  void read_last_line();
  /// Whether the segment is a number on a line of its own that repeats the result of the equation above.
  bool repeats_result(std::size_t index);
  /// Whether only signs, brackets and white space stand between the segment and another number or term.
  /// `direction` is +1 to look before the segment, and -1 to look after it.
  bool is_tied(std::size_t index, int direction);

  const Notation* notation_;
  std::string text_;
  std::size_t unread_;             // bytes at the start of the text that are not split yet
  std::vector<Segment> segments_;  // the last one first
  std::size_t taken_ = 0;          // segments that `take_last` has passed
};

}  // namespace getting100
