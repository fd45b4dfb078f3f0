// Sorts the command line into options and arguments, which an option parser cannot do here:
// `--+`, `-x`, `-500`, `-A+B=C` and at times even `--` are arguments.
#pragma once

#include <string>
#include <vector>

#include "options/options.hpp"

namespace getting100::cli {

struct SortedWords {
  std::vector<GivenOption> options;  // where commands have options of one name, any of those
  std::vector<std::string> arguments;
};

/// Throws InputError for an unknown option, or a value that is missing or unwanted.
SortedWords sort_words(const std::vector<std::string>& words);

}  // namespace getting100::cli
