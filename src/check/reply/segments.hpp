// Splits one line of prose, for prose.cpp, into calculations, lone numbers, and what stands between them:
//
//   So (4 * 6 = 24), not 5 %      words, equation `4 * 6 = 24`, words, number `5`, signs
#pragma once

#include <string_view>
#include <vector>

#include "check/reply/written.hpp"

namespace getting100 {

struct Segment {
  enum class Kind : std::uint8_t {
    words,
    line_break,
    signs,  // operators or brackets that belong to no calculation
    term,   // an operand that cannot be read, such as the `a` of `2a`, or `π`
    number,
    // These reach from a number to another, with only signs and brackets between. They may be unreadable.
    expression,
    equation,
  };

  Kind kind = Kind::words;
  std::string_view text{};
  bool has_bullet = false;
  bool opens_with_sign = false;  // a minus, or a bullet that looks like a sign
  bool is_number_alone = false;  // a number with nothing else on its line
};

/// Adds the line's segments, from left to right.
void split_line(std::string_view line, const Notation& notation, std::vector<Segment>& segments);

}  // namespace getting100
