// What the user may have meant, or may want to try next.
#pragma once

#include <string>

#include "cli/task.hpp"

namespace getting100::cli {

/// After "no solution": the options that widen the search. Empty if there are none.
std::string hint_for_no_solution(const Task& task);

/// The error's message, with the library's names for rules turned into options.
std::string cause_of(const InputError& error, const Options& options);

/// The cause of bad arguments, told better where they show a slip in the shell.
std::string explain_bad_arguments(const Options& options, const std::string& cause);

}  // namespace getting100::cli
