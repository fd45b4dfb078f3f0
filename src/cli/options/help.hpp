// What the program says about itself.
#pragma once

#include <string>

#include "cli/options/option_table.hpp"

namespace getting100::cli {

/// For a command line without any word.
std::string usage_text();
std::string help_text();
/// `getting100 1.1.0`
std::string version();

/// The option's help, with its choices.
std::string summary_of(const OptionRow& row);

}  // namespace getting100::cli
