// Finding the answer in a reply.
#pragma once

#include <string_view>

namespace getting100 {

/// The text in the last `<answer>` tags, and in that the last `\boxed{}` or else the line after the
/// last `Answer:`. Where one of them is missing, all that is left.
std::string_view locate_answer(std::string_view reply);

/// Without white space, one final full stop, and LaTeX's `$`, `$$`, `\( \)` or `\[ \]` around it all.
std::string_view unwrapped(std::string_view answer);

}  // namespace getting100
