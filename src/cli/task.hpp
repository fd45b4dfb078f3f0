// From a puzzle's words, on the command line or in a row of a file, to what the library takes.
#pragma once

#include "cli/options.hpp"

namespace getting100::cli {

struct Task {
  Puzzle puzzle;
  Targets targets;
  Question question;
};

/// `words` end in the target. Throws InputError.
Task read_task(const std::vector<std::string>& words, const Options& options);

}  // namespace getting100::cli
