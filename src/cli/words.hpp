// Sorts the command line into options and arguments, which an option parser cannot do here:
// `--+`, `-x`, `-500` and at times even `--` are arguments.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/function_ref.hpp"

namespace getting100::cli {

struct SortedWords {
  std::vector<std::string> options;  // each name and each value a word of its own
  std::vector<std::string> arguments;
};

/// `takes_value` gets a name such as `-j` or `--jobs`, and throws if there is no such option.
SortedWords sort_words(const std::vector<std::string>& words,
                       FunctionRef<bool(const std::string&)> takes_value);

/// `; did you mean --count?`, or nothing if no candidate is close.
std::string suggestion(std::string_view typed, const std::vector<std::string>& candidates);

}  // namespace getting100::cli
