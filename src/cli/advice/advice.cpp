#include "cli/advice/advice.hpp"

#include <algorithm>

#include "cli/arguments/option_table.hpp"
#include "cli/arguments/task.hpp"
#include "core/puzzle/operator_counts.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

using CommandLine = std::vector<std::string>;

/// The task of a command line, if it is a sound one for combine. Advice is tried so before it is given.
std::optional<Task> as_combine(const CommandLine& words) {
  try {
    const Options options = read_options(words);
    if (options.command != Command::combine || options.batch) return std::nullopt;
    Task task = read_task(options.arguments, options);
    validate(task.puzzle, task.targets, task.question);
    return task;
  } catch (const InputError&) {
    return std::nullopt;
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

/// Bare numbers may be meant in any order or in theirs, so both commands are named.
std::string explain_numbers(const Task& task, const Options& options) {
  std::string advice = "; for numbers in any order, put combine first";
  const bool suits_fill = std::ranges::all_of(
      options.given, [](const GivenOption& given) { return given.option->is_for(Command::fill); });
  if (task.targets.is_range() || !suits_fill) return advice;
  const std::string blanks = separated(std::get<CombinePuzzle>(task.puzzle).numbers, " _ ", &Number::text);
  return advice + "; to keep their order, use fill " + quote(blanks + " = " + task.targets.text());
}

}  // namespace

std::string explain(const InputError& error, const CommandLine& words, const Options& options) {
  std::string cause = cause_of(error, options);
  std::vector<std::string> arguments = options.arguments;
  const bool is_digit_puzzle = options.command == Command::digits;
  if (options.command == Command::fill && std::ranges::any_of(arguments, is_file_name)) return cause;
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
      arguments[0].size() > 1 && as_combine(with_digits_apart(words, arguments[0])))
    return cause + "; give each digit as a word, as in 2 0 2 7";
  if (looks_like_template(arguments)) {
    return cause + (options.names_command ? "; for a puzzle with blanks, the command is fill"
                                          : "; for a puzzle with blanks, put fill first");
  }
  if (options.names_command) return cause;

  const CommandLine combined = with_first("combine", words);
  if (const auto task = as_combine(combined);
      task && std::get<CombinePuzzle>(task->puzzle).numbers.size() > 1)
    return cause + explain_numbers(*task, options);
  if (is_sound_batch(combined) && !is_sound_batch(words))
    return cause + "; for numbers in any order, put combine first";
  if (arguments.empty()) return cause;
  const std::string& first = arguments[0];
  const bool is_word = !first.empty() && std::ranges::none_of(first, is_digit) && !is_operator_signs(first);
  return is_word ? explain_command(first) : cause;
}

}  // namespace getting100::cli
