// Turns the words of one puzzle into a Task: the Puzzle, Targets and Question that the library takes. The
// words come from the command line or from a row of a file. Options (options.hpp) supply the rules.
#pragma once

#include <span>
#include <string_view>

#include "cli/arguments/options.hpp"

namespace getting100::cli {

struct Task {
  Puzzle puzzle;
  Targets targets;
  Question question;
  std::string answer{};  // under --check
};

/// Whether a file has that name, and a puzzle would hardly have that word.
bool is_file_name(const std::string& word);

/// `words` are as typed on the command line: the target is last, in the options, or the game's.
/// Throws InputError.
Task read_task(const std::vector<std::string>& words, const Options& options);

/// For a row of a file, where each NUMBER is a word. It reuses the room that `task` has, and leaves
/// its answer alone. Throws InputError.
void read_row_task(std::span<const std::string_view> words, const Options& options, Task& task);

}  // namespace getting100::cli
