// Finding the answer in a reply whose thoughts are gone. markers.cpp finds the markers; this file chooses the
// one that counts, and cuts out the text that it names. The time is linear in the reply's length.
#pragma once

#include <optional>
#include <string_view>

#include "check/reply/written.hpp"

namespace getting100 {

struct Place {
  std::string_view answer;
  std::string_view following{};  // after a line that a label names, the rest of the text
  /// Where the answer is a part of some prose, that prose. A lenient reading takes it all.
  std::optional<std::string_view> working{};
  /// What a later marker holds, if that is only a number: the 25 of `\boxed{4 * 6}? No, \boxed{25}`.
  std::optional<Value> last_number{};
};

/// Looks in the last `<answer>` tags, if there are any. The answer is what the last marker names, passing
/// over markers that name only a number or words. Without a marker, it is a block of code at the end, or else
/// the whole text. Its characters are plain: `4` for `４`.
Place locate_answer(std::string_view reply, const Notation& notation, Copies& copies);

}  // namespace getting100
