#include "cli/options/help.hpp"

#include "support/text.hpp"

namespace getting100::cli {
namespace {

constexpr std::string_view examples_help = R"(Examples:
  getting100 123456789 +-- 100                    every equation, streamed
  getting100 123456789 '+-*/' 100 --any -s        solutions with any operators
  getting100 combine 100 75 50 25 6 3 952         Countdown
  getting100 combine 3 3 8 8 24 --game 24         the 24 game
  getting100 combine 25 50 5 7 4 4 641 --hint     the first step
  getting100 combine 2 3 5 16 --check '(3+5)x2'   is this answer right?
  getting100 combine 4 4 4 4 1..50 --game fours   four fours
  getting100 generate 20 --difficulty hard        new puzzles
  getting100 combine --batch hands.csv            a file of puzzles
)";

constexpr std::string_view arguments_help = R"(
  DIGITS      a run such as 123456789, or a list such as 10,9,8
  OPERATORS   + - * / ^, each used as often as it is written; quote * or write x
  TARGET      100, -500, 7/2, 3.5, or a range such as 1..100
)";

constexpr std::string_view statuses_help = R"(
Exit status: 0 solved or right, 1 no solution or wrong, 2 bad input or failed
output, 3 gave up at a limit.
)";

constexpr std::size_t command_width = 48;
constexpr std::size_t option_width = 26;

std::string two_columns(std::string left, std::size_t width, std::string_view right) {
  left.resize(width, ' ');
  return "  " + left.append(right) + '\n';
}

std::string usage_lines() {
  std::string text;
  for (const CommandRow& row : commands()) {
    if (row.arguments.empty()) continue;
    std::string line = "getting100 ";
    if (!row.name.empty()) line.append(row.name) += ' ';
    text += two_columns(line.append(row.arguments) + " [options]", command_width, row.help);
  }
  return text;
}

}  // namespace

std::string usage_text() {
  return "usage: getting100 takes one of these forms\n" + usage_lines() +
         "as in 'getting100 123456789 +-- 100' or 'getting100 combine 25 50 5 7 4 4 641'.\n"
         "'getting100 --help' has more examples, and all options.";
}

std::string help_text() {
  std::string text = std::string(examples_help) + "\nUsage:\n" + usage_lines().append(arguments_help);
  for (const Section& section : sections()) {
    text.append("\n").append(section.title) += ":\n";
    for (const OptionRow& row : section.options) {
      const std::string indent(row.letter().empty() ? 4 : 0, ' ');
      text += two_columns(indent + std::string(row.usage), option_width, summary_of(row));
    }
  }
  text += "\nGames:\n";
  for (const GameRow& game : games())
    text += two_columns("    --game " + std::string(game.name), option_width, game.help);
  return text.append(statuses_help);
}

std::string version() {
  return "getting100 " GETTING100_VERSION;
}

std::string summary_of(const OptionRow& row) {
  const std::string choices = alternatives({row.choices.begin(), row.choices.end()});
  return std::string(row.help) + (choices.empty() ? "" : ": " + choices);
}

}  // namespace getting100::cli
