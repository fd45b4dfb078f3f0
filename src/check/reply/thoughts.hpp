// A language model's thoughts: the part of its reply in which it tries things out, such as
// `<think>...</think>`. A guess in a thought is not an answer, so marking.cpp removes the thoughts before it
// looks for one.
#pragma once

#include <string_view>

#include "check/reply/written.hpp"

namespace getting100 {

/// The reply without each closed thought, without everything before a closing tag that was never opened, and
/// without everything after an opening tag that is never closed. With `starts_in_thought`, the reply is read
/// as if an opening tag stood before it.
std::string_view without_thoughts(std::string_view reply, bool starts_in_thought, Copies& copies);

/// Whether the prompt leaves a thought open for the model to continue, as in `Make 24.\n<think>\n`. A tag
/// that is only mentioned, as in `Reason in <think> tags`, opens nothing.
bool ends_in_open_thought(std::string_view prompt);

}  // namespace getting100
