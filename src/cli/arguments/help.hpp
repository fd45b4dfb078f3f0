// What the program says about itself: the usage, the help and the version. The lines for options come from
// option_table.hpp, so the help cannot disagree with the parser.
#pragma once

#include <string>

#include "cli/arguments/option_table.hpp"

namespace getting100::cli {

/// For a command line without any word.
std::string usage_text();
/// The help of the command or topic that the options name, or else one screen about the whole program.
std::string help_text(const Options& options);
/// The name, and the number of the release.
std::string version();

/// ` N`, `[=N]` or nothing.
std::string value_form(const Option& option);
/// `--use-all --ops +-`
std::string words_of(std::span<const GivenOption> options);
/// The option's help, with its choices under those commands.
std::string summary_of(const Option& option, Commands under);

}  // namespace getting100::cli
