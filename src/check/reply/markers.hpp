// The markers of a reply: what tells the reader where the answer is, such as `\boxed{...}` or `Answer:`. This
// file finds them all, in time that is linear in the reply's length. locate.cpp chooses the one that counts.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "check/reply/written.hpp"

namespace getting100 {

struct Marker {
  enum class Kind : std::uint8_t {
    box,       // `\boxed{...}` or `[[...]]`: names what it holds
    key,       // `"answer":` in JSON: names its value
    label,     // `Answer:` or a heading: names the next line or block
    sentence,  // `the answer is`: likewise, but any full stop ends that line
  };
  Kind kind;
  std::size_t start;
  std::size_t end;
  std::string_view held{};  // for a box, its content; for a key, the text from its value on
};

/// In the order of the text. A marker within another does not count.
std::vector<Marker> markers_in(std::string_view text, const Notation& notation);

/// Whether `text` does not continue a calculation that stands before it, as ` + 1` would.
bool ends_calculation(std::string_view text, const Notation& notation);

}  // namespace getting100
