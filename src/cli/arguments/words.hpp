// Sorts the words of a command line into options and arguments, before CLI11 sees the options (options.cpp).
// CLI11 would misread much of a puzzle: `--+`, `-x`, `-500`, `-A+B=C` and at times even `--` are arguments
// here. It would also rewrite an option's value such as `[[aabb]]`.
#pragma once

#include <string>
#include <vector>

namespace getting100::cli {

/// Goes before each value of an option, which CLI11 then leaves alone.
inline constexpr char value_guard = '=';

struct SortedWords {
  std::vector<std::string> options;  // and their values, as typed but for the guard
  std::vector<std::string> arguments;
};

/// Throws InputError for a value that is missing, or that may be an argument.
SortedWords sort_words(const std::vector<std::string>& words);

}  // namespace getting100::cli
