// Sorts the command line into options and arguments, which an option parser cannot do here:
// `--+`, `-x`, `-500` and at times even `--` are arguments.
#pragma once

#include <string>
#include <vector>

namespace getting100::cli {

struct OptionWords {
  std::string name;  // `-j` or `--jobs`
  std::string value{};
};

struct SortedWords {
  std::vector<OptionWords> options;
  std::vector<std::string> arguments;
};

/// Throws InputError for an unknown option, or a value that is missing or unwanted.
SortedWords sort_words(const std::vector<std::string>& words);

}  // namespace getting100::cli
