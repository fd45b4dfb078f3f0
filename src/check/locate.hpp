// Finding the answer in a reply.
#pragma once

#include <string>
#include <string_view>

namespace getting100 {

/// Without each `<think>...</think>`, and all before a `</think>` that was never opened, unless nothing
/// would be left. The result is part of `reply`, or in `room`.
std::string_view without_thoughts(std::string_view reply, std::string& room);

struct Place {
  std::string_view answer;
  std::string_view following{};  // after a line that a label names, the rest of the text
};

/// The text in the last `<answer>` tags, and in that the last `\boxed{}` or else the line or block after
/// the last `Answer:`. Where one of them is missing, all that is left.
Place locate_answer(std::string_view reply, std::string& room);

/// Without white space, one final full stop, and any fences, quotes or LaTeX delimiters around it all.
std::string_view unwrapped(std::string_view answer);

/// Takes the first line off `text`, and its line break.
std::string_view take_line(std::string_view& text);

}  // namespace getting100
