#include "cli/advice/advice.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include "cli/options/option_table.hpp"
#include "cli/options/suggestion.hpp"
#include "puzzle/operator_counts.hpp"
#include "support/text.hpp"

namespace getting100::cli {
namespace {

bool is_file_name(const std::string& word) {
  const bool fits_a_puzzle =
      is_operator_signs(word) || word.find_first_not_of("0123456789.,-/ ") == std::string::npos;
  return !fits_a_puzzle && access(word.c_str(), F_OK) == 0;
}

/// `--use-all` for the library's `use_all`.
std::string option_for(std::string name) {
  if (name == "generate") return name;
  std::ranges::replace(name, '_', '-');
  return name == "operators" ? "--ops" : name.insert(0, "--");
}

bool is_left_to_game(const std::string& option, const Options& options) {
  return std::ranges::count(options.left_to_game, option) != 0;
}

/// For a first word that is neither: a command, a game or an option may have been meant.
std::string explain_command(const std::string& word) {
  Suggestion suggestion(word);
  for (const CommandRow& row : commands()) {
    if (!row.name.empty()) suggestion.consider(row.name);
  }
  for (const GameRow& game : games())
    suggestion.consider(game.name, std::string("combine --game ").append(game.name));
  for (const Section& section : sections()) {
    for (const OptionRow& row : section.options) suggestion.consider(row.name().substr(2), row.name());
  }
  return quote(word) + " is no command and no DIGITS" +
         suggestion.text(": expected digits, combine, generate or help");
}

}  // namespace

std::string cause_of(const InputError& error, const Options& options) {
  const auto* rule_error = dynamic_cast<const RuleError*>(&error);
  if (rule_error == nullptr) return error.what();
  bool has_named_game = false;
  return rule_error->worded([&](const std::string& name) {
    std::string option = option_for(name);
    if (is_left_to_game(option, options) && !std::exchange(has_named_game, true))
      option.append(" (part of --game ").append(options.game->name) += ')';
    return option;
  });
}

std::string explain_bad_arguments(const Options& options, const std::string& cause) {
  std::vector<std::string> words = options.arguments;
  if (words.size() == 1 && !options.batch && is_file_name(words[0]))
    return cause + "; a file of puzzles goes after --batch";
  words.push_back(options.combine_rules.operators);
  if (const auto file = std::ranges::find_if(words, is_file_name); file != words.end()) {
    return quote(*file) + " is a file name: if the shell made it from *, quote that ('*') or write x";
  }
  const bool is_digit_puzzle = options.command == Command::digits;
  if (options.check &&
      std::ranges::count_if(options.arguments, is_operator_signs) > (is_digit_puzzle ? 1 : 0))
    return cause + "; an ANSWER with spaces needs quotes";
  if (options.combine_rules.join && options.arguments.size() == 2 && words[0].size() > 1 &&
      is_digits(words[0]))
    return cause + "; give each digit as a word, as in 2 0 2 7";
  if (!is_digit_puzzle || options.arguments.empty()) return cause;
  if (!words[0].empty() && std::ranges::none_of(words[0], is_digit) && !is_operator_signs(words[0]))
    return explain_command(words[0]);
  const bool is_all_numbers =
      options.arguments.size() > 2 && std::ranges::all_of(options.arguments, is_digits);
  return is_all_numbers ? cause + "; for numbers in any order, put combine first" : cause;
}

std::string doubt_about(const std::vector<std::string>& words, const Options& options) {
  if (options.arguments.empty() || options.quiet || options.command == Command::generate) return {};
  const std::string& last = options.arguments.back();
  if (!is_digits(last)) return {};
  const std::array hint_and_last{std::string("--hint"), last};
  const auto hint = std::ranges::search(words, hint_and_last);
  if (!hint.empty() && (hint.end() == words.end() || hint.end()->starts_with("--")))
    return quote(last) + " is read as part of the puzzle; for that many steps, write --hint=" + last;
  // The games that use every number are played with four.
  if (is_left_to_game("--use-all", options) && options.arguments.size() == 4 && last != "24")
    return "the last number is read as the TARGET; to play with all four, put a TARGET after them";
  return {};
}

}  // namespace getting100::cli
