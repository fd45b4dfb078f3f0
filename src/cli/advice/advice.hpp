// Errors in the user's own terms, with what may have been meant.
#pragma once

#include <string>

#include "cli/arguments/options.hpp"

namespace getting100::cli {

/// The error's message, told better where the command line shows a slip. `options` are those of `words`,
/// as far as they could be read.
std::string explain(const InputError& error, const std::vector<std::string>& words, const Options& options);

}  // namespace getting100::cli
