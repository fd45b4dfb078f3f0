#include "cli/output/shell_command.hpp"

#include <algorithm>

#include "cli/arguments/option_table.hpp"
#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {

std::vector<std::string> command_words(Command command, std::span<const std::string> arguments,
                                       std::span<const GivenOption> given) {
  std::vector<std::string> words;
  if (command != Command::digits)
    words.emplace_back(std::ranges::find(commands(), command, &CommandRow::command)->name);
  words.insert(words.end(), arguments.begin(), arguments.end());
  for (const GivenOption& each : given) {
    words.emplace_back(each.option->name);
    if (!each.value || !each.option->takes_value()) continue;
    // An optional value, or one that looks like an option, is joined to its name.
    if (!each.option->needs_value() || (each.value->starts_with('-') && *each.value != "-")) {
      words.back() += '=' + *each.value;
    } else {
      words.push_back(*each.value);
    }
  }
  return words;
}

std::string as_shell_word(std::string_view word) {
  const auto is_safe = [](char c) {
    return is_ascii_letter(c) || is_digit(c) ||
           std::string_view("+,-./:_=").find(c) != std::string_view::npos;
  };
  if (!word.empty() && word[0] != '=' && std::ranges::all_of(word, is_safe)) return std::string(word);
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string{c};
  return quoted + '\'';
}

std::string as_shell_command(std::span<const std::string> words) {
  return "getting100 " + escaped(separated(words, " ", as_shell_word));
}

}  // namespace getting100::cli
