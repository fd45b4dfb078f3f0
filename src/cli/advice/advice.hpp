// Errors in the user's own terms, with what may have been meant.
#pragma once

#include <string>

#include "cli/options/options.hpp"

namespace getting100::cli {

/// The error's message, with the library's names for rules turned into options.
std::string cause_of(const InputError& error, const Options& options);

/// The cause of bad arguments, told better where they show a slip in the shell.
std::string explain_bad_arguments(const Options& options, const std::string& cause);

/// For a command line that is valid, but may well not say what was meant. Empty for most.
std::string doubt_about(const std::vector<std::string>& words, const Options& options);

}  // namespace getting100::cli
