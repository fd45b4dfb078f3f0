// A command line to show to the user, who may type it again: in advice, and in the key of a worksheet.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "options/options.hpp"

namespace getting100::cli {

/// The words after the program's name, which `read_options` would read as this command, these arguments and
/// these options.
std::vector<std::string> command_words(Command command, std::span<const std::string> arguments,
                                       std::span<const GivenOption> given);

/// In quotes, if a shell would change the word: `'+-*/'`.
std::string as_shell_word(std::string_view word);

/// The whole line, safe for a terminal: `getting100 123456789 '+-*/' 100 --any`.
std::string as_shell_command(std::span<const std::string> words);

}  // namespace getting100::cli
