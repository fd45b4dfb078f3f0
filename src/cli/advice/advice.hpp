// Advice for a command line that was refused: the error in the user's own terms, and the command that was
// probably meant. afterword.hpp has the advice for a command that ran, but found nothing.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments/options.hpp"

namespace getting100::cli {

/// The error's message, with advice where the command line shows a common slip. A command is advised only
/// after it has been read and found valid. `options` are those of `words`, as far as they could be read.
std::string explain(const InputError& error, const std::vector<std::string>& words, const Options& options);

}  // namespace getting100::cli
