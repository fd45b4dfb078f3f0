// What is wrong with an answer, in the words that the user sees.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace getting100 {

/// What a test of an answer returns: why the answer fails it, or nothing if it passes.
using Fault = std::optional<std::string>;

/// For a reason: a long number is cut short.
inline std::string shortened(std::string_view number) {
  constexpr std::size_t longest = 60;
  return number.size() <= longest ? std::string(number) : std::string(number.substr(0, longest)) + "...";
}

}  // namespace getting100
