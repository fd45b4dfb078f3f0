// The three ways to run the program: one puzzle, a file of puzzles, or `generate`. Each turns its Options
// into records, has a Writer spell them and the Console show them. Each throws InputError for bad input, and
// std::system_error for a failed write.
#pragma once

#include "cli/answer.hpp"

namespace getting100::cli {

ExitStatus run_puzzle(const Options& options, Console& console);
ExitStatus run_batch(const std::string& path, const Options& options, Console& console);
ExitStatus run_generate(const Options& options, Console& console);

}  // namespace getting100::cli
