// Finding the answer in a reply, in time that is linear in its length.
#pragma once

#include <forward_list>
#include <string>
#include <string_view>

#include "check/reply/written.hpp"

namespace getting100 {

/// Holds the texts that are made from a reply, so that views of them stay valid.
using Copies = std::forward_list<std::string>;

/// Without each `<think>...</think>`, all before a `</think>` that was never opened, and all after a
/// `<think>` that is never closed.
std::string_view without_thoughts(std::string_view reply, Copies& copies);

struct Place {
  std::string_view answer;
  std::string_view following{};  // after a line that a label names, the rest of the text
  /// Where the answer is the end of some prose, that prose. A lenient reading takes it all.
  std::optional<std::string_view> working{};
};

/// In the last `<answer>` tags, if any: what the last marker names, passing over those that name only a
/// number or words. Without a marker, a block of code at the end, or else all. Its characters are plain.
Place locate_answer(std::string_view reply, const Notation& notation, Copies& copies);

}  // namespace getting100
