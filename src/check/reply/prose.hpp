// Finding the calculations in free prose. Only the last few count, so lines are read from the end.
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
    bool ends_text = false;
    Fault fault{};  // why it is unreadable
  };

  Prose(std::string_view text, const Notation& notation);

  /// The last calculation that has not been taken yet.
  std::optional<Calculation> take_last();

 private:
  /// Counted from the end of the text. Past its start, all are words.
  Segment segment(std::size_t index);
  void read_last_line();
  /// Whether it is a line that only says the result of the equation above it again.
  bool repeats_result(std::size_t index);
  /// Whether only signs, brackets and white space tie it to the next number or term before it (+1) or after
  /// it (-1).
  bool is_tied(std::size_t index, int direction);

  const Notation* notation_;
  std::string text_;
  std::size_t unread_;
  std::vector<Segment> segments_;  // the last one first
  std::size_t taken_ = 0;
};

}  // namespace getting100
