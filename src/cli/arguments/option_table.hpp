// The commands, and all options: the library's, and those for answers, files and output. The parser, the
// help, the man page and the completions all read these tables.
#pragma once

#include <span>
#include <string_view>

#include "cli/arguments/options.hpp"

namespace getting100::cli {

struct CommandRow {
  Command command;
  std::string_view name;
  std::string_view arguments;
  std::string_view help;
};

/// In the order of their enum.
std::span<const CommandRow> commands();
/// Null if the word is no command.
const CommandRow* find_command(std::string_view word);
/// `combine and generate`
std::string names_of(Commands some);

/// In the order of the help.
std::span<const OptionGroup> sections();

/// For two options of an exclusive group.
bool exclude_each_other(const Option& answer, const Option& other);

/// Throws the InputError for an unknown option, with the nearest one that is known.
[[noreturn]] void refuse_option(std::string_view name);

}  // namespace getting100::cli
