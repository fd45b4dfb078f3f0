// What is wrong with an answer, in the words that the user sees.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "core/runtime/text.hpp"

namespace getting100 {

/// What a test of an answer returns: why the answer fails it, or nothing if it passes.
using Fault = std::optional<std::string>;

/// For a reason: a long number is cut short.
inline std::string shortened(std::string_view number) {
  constexpr std::size_t longest = 60;
  std::size_t kept = 0;
  while (kept < std::min(number.size(), longest)) kept += first_character(number.substr(kept)).size();
  return std::string(number.substr(0, kept)).append(kept < number.size() ? "..." : "");
}

}  // namespace getting100
