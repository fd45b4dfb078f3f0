#include "cli/advice/advice.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "cli/arguments/option_table.hpp"
#include "cli/arguments/task.hpp"
#include "cli/output/shell_command.hpp"
#include "core/puzzle/operator_counts.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

using CommandLine = std::vector<std::string>;

/// The task of a command line for one puzzle, if that command line would run.
std::optional<Task> task_of(const CommandLine& words) {
  try {
    const Options options = read_options(words);
    if (options.command == Command::generate || options.batch) return std::nullopt;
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

/// With `fill` in place of the command that was typed, if any.
CommandLine with_fill(CommandLine words, const Options& options) {
  if (options.names_command)
    words.erase(
        std::ranges::find_if(words, [](const std::string& word) { return find_command(word) != nullptr; }));
  return with_first("fill", std::move(words));
}

/// `2 0 2 7` in place of `2027`.
CommandLine with_digits_apart(CommandLine words, const std::string& number) {
  std::string apart;
  for (const char digit : number) apart += {digit, ' '};
  *std::ranges::find(words, number) = apart;
  return words;
}

/// With that option at the end, unless the user gave it.
CommandLine with_option(CommandLine words, std::string_view option) {
  if (std::ranges::count(words, option) == 0) words.emplace_back(option);
  return words;
}

/// A listing of every equation is seldom what a newcomer wants, so the command asks for the best solution,
/// unless the user has asked another question. Nothing if the command would not run.
std::optional<CommandLine> as_digit_question(CommandLine words, const Options& options) {
  if (!options.question) words.emplace_back("--best");
  return task_of(words) ? std::optional(words) : std::nullopt;
}

/// `123456789 100` and `'1 2 3 4 5 6 7 8 9 = 100'` are the classic puzzle, without its OPERATORS.
std::optional<CommandLine> with_operators_added(const Options& options) {
  const std::string typed = separated(options.arguments, " ");
  std::vector<std::string_view> words = pieces(typed, " ,=");
  if (options.target) words.emplace_back(*options.target);
  if (words.size() < 2 || options.command == Command::combine) return std::nullopt;
  const std::string digits = separated(std::span(words).first(words.size() - 1), "");
  // Several words of the shell are more likely NUMBERs, which get advice of their own.
  const bool is_one_run =
      words.size() == 2 || (digits.size() == words.size() - 1 && options.arguments.size() == 1);
  if (!is_one_run || !is_digits(digits) || digits.size() < 2) return std::nullopt;
  CommandLine arguments{digits, "+-*/"};
  if (!options.target) arguments.emplace_back(words.back());
  return as_digit_question(with_option(command_words(Command::digits, arguments, options.given), "--any"),
                           options);
}

/// In `4444 '+-*/()' 7`, the brackets stand for an option.
std::optional<CommandLine> with_signs_as_options(const Options& options) {
  using SignForOption = std::pair<std::string_view, std::string_view>;
  constexpr auto signs = std::to_array<SignForOption>(
      {{"(", "--parens"}, {")", "--parens"}, {"!", "--factorial"}, {"√", "--sqrt"}, {".", "--decimals"}});
  if (options.command != Command::digits || options.arguments.size() < 2) return std::nullopt;
  CommandLine words = command_words(Command::digits, options.arguments, options.given);
  for (const auto& [sign, option] : signs) {
    for (std::size_t at = 0; (at = words[1].find(sign)) != std::string::npos;) {
      words[1].erase(at, sign.size());
      words = with_option(words, option);
    }
  }
  if (words[1] == options.arguments[1] || words[1].empty()) return std::nullopt;
  // Four operators do not fit between four digits, so they were meant as a choice.
  if (auto same = as_digit_question(words, options)) return same;
  return as_digit_question(with_option(words, "--any"), options);
}

/// In `fill -`, the dash stands for standard input.
std::optional<CommandLine> with_batch_added(const Options& options) {
  if (options.arguments != CommandLine{"-"} || options.batch) return std::nullopt;
  CommandLine words = command_words(options.command, {}, options.given);
  words.insert(words.end(), {"--batch", "-"});
  return is_sound_batch(words) ? std::optional(words) : std::nullopt;
}

/// Whether all the options that were typed could be read, so that a new command line loses none.
bool has_sound_options(const CommandLine& words) {
  try {
    read_options(words);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// For a first word that is neither a command nor DIGITS: a command, a game or an option may have been meant.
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
  const std::string blanks = separated(std::get<CombinePuzzle>(task.puzzle).numbers, " _ ", &Number::text) +
                             " = " + task.targets.text();
  if (!task_of(command_words(Command::fill, {&blanks, 1}, options.given))) return advice;
  return advice + "; to keep their order, use fill " + as_shell_word(blanks);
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
  if (has_sound_options(words)) {
    for (const auto mended : {with_batch_added, with_operators_added, with_signs_as_options}) {
      if (const auto meant = mended(options)) return cause + "; try " + as_shell_command(*meant);
    }
  }
  if (options.command == Command::fill || options.command == Command::generate) return cause;
  if (options.check && std::ranges::count_if(arguments, is_operator_signs) > (is_digit_puzzle ? 1 : 0))
    return cause + "; an ANSWER with spaces needs quotes";
  if (options.combine_rules.join && arguments.size() == (options.target ? 1 : 2) && is_digits(arguments[0]) &&
      arguments[0].size() > 1 && task_of(with_digits_apart(words, arguments[0])))
    return cause + "; give each digit as a word, as in 2 0 2 7";
  if (looks_like_template(arguments) && task_of(with_fill(words, options))) {
    return cause + (options.names_command ? "; for a puzzle with blanks, the command is fill"
                                          : "; for a puzzle with blanks, put fill first");
  }
  if (options.names_command) return cause;

  const CommandLine combined = with_first("combine", words);
  if (const auto task = task_of(combined); task && std::get<CombinePuzzle>(task->puzzle).numbers.size() > 1)
    return cause + explain_numbers(*task, options);
  if (is_sound_batch(combined) && !is_sound_batch(words))
    return cause + "; for numbers in any order, put combine first";
  if (arguments.empty()) return cause;
  const std::string& first = arguments[0];
  const bool is_word = !first.empty() && std::ranges::none_of(first, is_digit) && !is_operator_signs(first);
  return is_word ? explain_command(first) : cause;
}

}  // namespace getting100::cli
