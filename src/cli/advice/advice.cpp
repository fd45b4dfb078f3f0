#include "cli/advice/advice.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "cli/arguments/option_table.hpp"
#include "cli/arguments/task.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

using CommandLine = std::vector<std::string>;

bool is_file_name(const std::string& word) {
  const bool fits_a_puzzle =
      is_operator_signs(word) || word.find_first_not_of("0123456789.,-/ ") == std::string::npos;
  return !fits_a_puzzle && access(word.c_str(), F_OK) == 0;
}

/// How many NUMBERs the command line has, if it is a sound puzzle for combine, and else 0. Advice is tried
/// so before it is given.
std::size_t numbers_in(const CommandLine& words) {
  try {
    const Options options = read_options(words);
    if (options.command != Command::combine || options.batch) return 0;
    const Task task = read_task(options.arguments, options);
    validate(task.puzzle, task.targets, task.question);
    return std::get<CombinePuzzle>(task.puzzle).numbers.size();
  } catch (const InputError&) {
    return 0;
  }
}

bool is_sound_batch(const CommandLine& words) {
  try {
    const Options options = read_options(words);
    if (options.batch) check_batch_options(options);
    return options.batch.has_value();
  } catch (const InputError&) {
    return false;
  }
}

CommandLine with_first(const std::string& first, CommandLine words) {
  words.insert(words.begin(), first);
  return words;
}

/// `2 0 2 7` in place of `2027`.
CommandLine with_digits_apart(CommandLine words, const std::string& number) {
  std::string apart;
  for (const char digit : number) apart += {digit, ' '};
  *std::ranges::find(words, number) = apart;
  return words;
}

/// For a first word that is neither: a command, a game or an option may have been meant.
std::string explain_command(const std::string& word) {
  Suggestion suggestion(word);
  suggestion.consider("help");
  for (const CommandRow& row : commands()) {
    suggestion.consider(row.name);
    for (const std::string& game :
         find_option(sections(), "--game", row.command).option->choices(only(row.command)))
      suggestion.consider(game, std::string(row.name) + " --game " + game);
  }
  for (const OptionGroup& section : sections()) {
    for (const Option& option : section.options) suggestion.consider(option.name.substr(2), option.name);
  }
  return quote(word) + " is no command and no DIGITS" +
         suggestion.text(": expected digits, combine, fill, generate or help");
}

/// A lone `=` may stand before any TARGET, so it only counts among the many words of an equation.
bool looks_like_template(const std::vector<std::string>& arguments) {
  const auto has_blank = [](const std::string& word) {
    return word.find_first_of("_?=") != std::string::npos && word != "=";
  };
  return std::ranges::any_of(arguments, has_blank) ||
         (arguments.size() > 4 && std::ranges::count(arguments, "=") == 1 &&
          std::ranges::any_of(arguments, is_operator_signs));
}

/// Whether all that was typed is the four NUMBERs of a game with cards.
bool lacks_target(const CommandLine& words, const Options& options) {
  return options.check_options.cards && !options.target && !options.arguments.empty() &&
         options.arguments.back() != "24" && numbers_in(with_first("--target=24", words)) == 4;
}

/// The shell turns an unquoted `?` or `*` into the names of files, which may even read as letters.
std::string doubt_about_template(const Options& options) {
  if (options.command != Command::fill) return {};
  const auto file = std::ranges::find_if(options.arguments, is_file_name);
  if (file == options.arguments.end()) return {};
  return quote(*file) +
         " is a file name: a TEMPLATE with ? or * needs quotes, and a file of them goes after --batch";
}

}  // namespace

std::string explain(const InputError& error, const CommandLine& words, const Options& options) {
  std::string cause = cause_of(error, options);
  std::vector<std::string> arguments = options.arguments;
  const bool is_digit_puzzle = options.command == Command::digits;
  if (const std::string doubt = doubt_about_template(options); !doubt.empty()) return cause + "; " + doubt;
  if (arguments.size() == 1 && !options.batch && options.command != Command::generate &&
      is_file_name(arguments[0]))
    return cause + "; a file of puzzles goes after --batch";
  arguments.push_back(options.combine_rules.operators);
  if (const auto file = std::ranges::find_if(arguments, is_file_name); file != arguments.end())
    return quote(*file) + " is a file name: if the shell made it from *, quote that ('*') or write x";
  arguments.pop_back();
  if (options.command == Command::fill || options.command == Command::generate) return cause;
  if (options.check && std::ranges::count_if(arguments, is_operator_signs) > (is_digit_puzzle ? 1 : 0))
    return cause + "; an ANSWER with spaces needs quotes";
  if (options.combine_rules.join && arguments.size() == (options.target ? 1 : 2) && is_digits(arguments[0]) &&
      arguments[0].size() > 1 && numbers_in(with_digits_apart(words, arguments[0])) != 0)
    return cause + "; give each digit as a word, as in 2 0 2 7";
  if (lacks_target(words, options)) return cause + "; to play with all four cards, add --target 24";
  if (looks_like_template(arguments)) {
    return cause + (options.names_command ? "; for a puzzle with blanks, the command is fill"
                                          : "; for a puzzle with blanks, put fill first");
  }
  if (options.names_command) return cause;

  const CommandLine combined = with_first("combine", words);
  if (numbers_in(combined) > 1 || (is_sound_batch(combined) && !is_sound_batch(words)))
    return cause + "; for numbers in any order, put combine first";
  if (arguments.empty()) return cause;
  const std::string& first = arguments[0];
  const bool is_word = !first.empty() && std::ranges::none_of(first, is_digit) && !is_operator_signs(first);
  return is_word ? explain_command(first) : cause;
}

std::string doubt_about(const CommandLine& words, const Options& options) {
  if (options.arguments.empty() || options.quiet || options.command == Command::generate) return {};
  if (options.command == Command::fill) return doubt_about_template(options);
  const std::string& last = options.arguments.back();
  if (!is_digits(last)) return {};
  for (const GivenOption& given : options.given) {
    const Option* option = given.option;
    if (option->value.kind != Option::Value::Kind::optional) continue;
    const std::array name_and_last{std::string(option->name), last};
    const auto found = std::ranges::search(words, name_and_last);
    if (!found.empty() && (found.end() == words.end() || found.end()->starts_with("--")))
      return quote(last) + " is read as part of the puzzle; as the option's N, write " + name_and_last[0] +
             '=' + last;
  }
  if (lacks_target(words, options))
    return "the last number is read as the TARGET; to play with all four, add --target 24";
  // The other games that use every number are played with four too.
  if (options.game != nullptr && options.combine_rules.use_all && options.combine_rules.join &&
      !options.target && options.arguments.size() == 4 && last.size() == 1)
    return "the last number is read as the TARGET; to play with all four, put a TARGET after them";
  return {};
}

}  // namespace getting100::cli
