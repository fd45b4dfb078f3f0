// A fault is what is wrong with an answer, in the words that the user sees after `wrong:`. Every test in this
// folder returns one, and Judge gives it a verdict.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "core/runtime/text.hpp"

namespace getting100 {

/// What a test of an answer returns: why the answer fails it, or nothing if it passes.
using Fault = std::optional<std::string>;

/// Cuts a long number or expression short, so that a reason stays one line.
inline std::string shortened(std::string_view number) {
  constexpr std::size_t longest = 60;
  std::size_t kept = 0;
  while (kept < std::min(number.size(), longest)) kept += first_character(number.substr(kept)).size();
  return std::string(number.substr(0, kept)).append(kept < number.size() ? "..." : "");
}

}  // namespace getting100
