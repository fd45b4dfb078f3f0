#include "cli/arguments/help.hpp"

#include <array>

#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

constexpr std::string_view main_examples = R"(Examples:
  getting100 123456789 +-- 100                    every equation, streamed
  getting100 combine 100 75 50 25 6 3 952         Countdown
  getting100 combine 3 3 8 8 --game 24            the 24 game
  getting100 combine 2 3 5 16 --check '(3+5)x2'   is this answer right?
  getting100 combine --batch hands.csv            a file of puzzles
  getting100 fill 'SEND + MORE = MONEY'           a puzzle as it is printed
  getting100 generate 20 --difficulty hard        new puzzles
)";

constexpr std::string_view main_closing = R"(
Each command has its own help, with all its options: getting100 help combine

Common options:
  -s, -c, -f                every solution, their number, or the first
  --format json             records for scripts; also csv, unicode and steps
  --time-limit SECONDS      give up on a puzzle after this much processor time
)";

constexpr std::string_view statuses_help = R"(
Exit status: 0 solved or right, 1 no solution or wrong, 2 bad input or failed
output, 3 gave up at a limit.
)";

constexpr std::string_view target_help =
    R"(  TARGET      100, -500, 7/2 or 3.5; a range such as 1..100; 1.. for all up to
              the first gap; all, for every value; max or min
)";

struct CommandHelp {
  std::string_view examples;
  std::string_view arguments;
};

// In the order of their enum.
constexpr auto command_helps = std::to_array<CommandHelp>({
    {R"(  getting100 123456789 +-- 100                    every equation, streamed
  getting100 123456789 '+-*/' 100 --any -s        solutions with any operators
  getting100 1234 '+-*/' 1.. --any --parens       the first that cannot be made
)",
     R"(  DIGITS      a run such as 123456789, or a list such as 10,9,8
  OPERATORS   + - * / ^, each used as often as it is written; quote * or write x
)"},
    {R"(  getting100 combine 100 75 50 25 6 3 952         Countdown
  getting100 combine A J Q K --game 24            the 24 game
  getting100 combine 25 50 5 7 4 4 641 --hint     the first step
  getting100 combine 2 3 5 16 --check '(3+5)x2'   is this answer right?
  getting100 combine 4 4 4 4 --game fours         four fours, from 0 to 100
  getting100 combine 100 75 50 25 6 3 100..999 --format map
  getting100 combine --batch class.csv --check answer --keep all --format csv
)",
     "  NUMBER      25, -7, 1/2 or 0.5; by default each is used at most once\n"},
    {R"(  getting100 generate 20 --difficulty hard        Countdown rounds
  getting100 generate 20 --game blanks --unique   templates for fill --whole
  getting100 generate 20 --game 24 --format html --title 'Year 5' > sheet.html
)",
     "  COUNT       how many; each has a solution, and none comes twice\n"},
    {R"(  getting100 fill '8 _ 4 _ 2 = 4'                 put in the operators
  getting100 fill 'SEND + MORE = MONEY'           a digit for each letter
  getting100 fill '2 * 3 - 4 * 5 = -34' --parens  put in the brackets
  getting100 fill '_ + 17 = 42'                   a missing number
  getting100 fill 'A + B = 9; A < B'              several statements
  getting100 fill '?? x ?? = max' --digits 1..9   the largest product
  getting100 fill '4?-3?=?6' --game nerdle        Nerdle
)",
     R"(  TEMPLATE    equations or columns, where _ is an operator or a missing number,
              and ? or a letter is a digit; every solution is printed
)"},
});

constexpr std::size_t command_width = 48;
constexpr std::size_t option_width = 26;

std::string two_columns(std::string left, std::size_t width, std::string_view right) {
  left.resize(width, ' ');
  return "  " + left.append(right) + '\n';
}

std::string usage_line(const CommandRow& row) {
  const std::string name(row.command == Command::digits ? "[digits]" : row.name);
  return two_columns("getting100 " + name + ' ' + std::string(row.arguments), command_width, row.help);
}

std::string usage_lines() {
  std::string text;
  for (const CommandRow& row : commands()) text += usage_line(row);
  return text;
}

std::string option_lines(const OptionGroup& section, Command command) {
  std::string text;
  for (const Option& option : section.options) {
    if (!option.is_for(command)) continue;
    std::string left = option.letter.empty() ? "    " : std::string(option.letter) + ", ";
    text += two_columns(left.append(option.name) + value_form(option), option_width,
                        summary_of(option, only(command)));
  }
  return text;
}

std::string game_lines(Command command) {
  std::string text;
  for (const std::string& name : find_option(sections(), "--game", command).option->choices(only(command)))
    text += two_columns("    --game " + name, option_width, game_named(name).description);
  return text;
}

std::string help_of(Command command) {
  const auto place = static_cast<std::size_t>(command);
  std::string text = "Examples:\n";
  text.append(command_helps[place].examples).append("\nUsage:\n") += usage_line(commands()[place]) + '\n';
  text += command_helps[place].arguments;
  if (command == Command::digits || command == Command::combine) text += target_help;
  const auto add = [&](std::string_view title, const std::string& lines) {
    if (!lines.empty()) text.append("\n").append(title).append(":\n") += lines;
  };
  for (const OptionGroup& section : sections()) add(section.title, option_lines(section, command));
  add("Games", game_lines(command));
  return text;
}

}  // namespace

std::string usage_text() {
  return "usage: getting100 takes one of these forms, and options\n" + usage_lines() +
         "as in 'getting100 123456789 +-- 100' or 'getting100 combine 25 50 5 7 4 4 641'.\n"
         "'getting100 --help' has more examples.";
}

std::string help_text(const Options& options) {
  std::string text = options.names_command || (!options.arguments.empty() && is_digits(options.arguments[0]))
                         ? help_of(options.command)
                         : std::string(main_examples) + "\nUsage:\n" + usage_lines().append(main_closing);
  return text.append(statuses_help);
}

std::string version() {
  return "getting100 " GETTING100_VERSION;
}

std::string value_form(const Option& option) {
  const std::string name(option.value.name);
  return !option.takes_value() ? "" : option.needs_value() ? ' ' + name : "[=" + name + ']';
}

std::string words_of(std::span<const GivenOption> options) {
  std::string text;
  for (const GivenOption& given : options) {
    text.append(text.empty() ? "" : " ") += given.option->name;
    if (given.value) text.append(given.option->needs_value() ? " " : "=") += *given.value;
  }
  return text;
}

std::string summary_of(const Option& option, Commands under) {
  std::string text(option.help);
  if (option.value.choices.empty()) return text;
  return text.append(text.empty() ? "" : " ") + alternatives(option.choices(under));
}

}  // namespace getting100::cli
