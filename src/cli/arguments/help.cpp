#include "cli/arguments/help.hpp"

#include <fmt/format.h>

#include <algorithm>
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
Common options:
  -s, -c, -f                every solution, their number, or the first
  --format json             records for scripts; also csv, unicode and steps

More help: getting100 help COMMAND, or help files, help pages, help limits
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
  getting100 123 '+*' 9 --left-to-right -s        without precedence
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
  getting100 fill '2x + 3 = 27'                   algebra
  getting100 fill 'AB is prime; A + B = 10'       several statements
  getting100 fill '?? x ?? = max' --digits 1..9   the largest product
  getting100 fill '4?-3?=?6' --game nerdle        Nerdle
)",
     R"(  TEMPLATE    equations or columns, where _ is an operator or a missing number,
              ? or a capital is a digit, and a small letter is an unknown
              number; every solution is printed
)"},
});

/// A subject that all commands share. Its options stand in its own help, and not in each command's.
struct Topic {
  std::string_view name;
  std::string_view summary;
  std::string_view section;  // the title of its options
  std::string_view text;
};

constexpr auto topics = std::to_array<Topic>({
    {"files", "solve or mark a whole file of puzzles", "With --batch", R"(Examples:
  getting100 combine --batch hands.txt            solve each line
  getting100 fill --batch - < templates.txt       read standard input
  getting100 combine --batch class.csv --check answer --keep all --format csv
  getting100 combine --batch replies.jsonl --check reply --total

--batch reads one puzzle from each row of a file. A plain line has the same
words as a command line, such as 50 2 8 17. A CSV, TSV or JSON file names its
fields, such as numbers and target. With --batch, --check names the field that
holds the answer. A bad row is reported, and the other rows are still answered.
)"},
    {"pages", "worksheets to print, with a key", "With --format html", R"(Examples:
  getting100 generate 20 --game 24 --format html --title 'Year 5' > sheet.html
  getting100 fill --batch mine.txt --format html --no-key > sheet.html

--format html writes a worksheet: the rules, the puzzles, and then a key with
the answers on a page of its own. The puzzles come from generate, or from a file
after --batch. Open the page in a browser to print it.
)"},
    {"limits", "threads, time and memory", "Limits", R"(Examples:
  getting100 combine --batch hands.txt --time-limit 0.5 --jobs 2
  getting100 123456789 '+-*/' all --any --parens --max-memory 1G

A search that reaches a limit says "gave up", and the exit status is 3. It never
says "no solution" unless it has proved that there is none.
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

std::string option_lines(const OptionGroup& section, Commands under) {
  std::string text;
  for (const Option& option : section.options) {
    if ((option.commands & under) == 0) continue;
    std::string left = option.letter.empty() ? "    " : std::string(option.letter) + ", ";
    text +=
        two_columns(left.append(option.name) + value_form(option), option_width, summary_of(option, under));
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
  std::string topic_lines;
  for (const OptionGroup& section : sections()) {
    const std::string lines = option_lines(section, only(command));
    const auto* topic = std::ranges::find(topics, section.title, &Topic::section);
    if (topic == topics.end()) {
      add(section.title, lines);
    } else if (!lines.empty()) {
      topic_lines +=
          two_columns(fmt::format("getting100 help {}", topic->name), option_width, topic->summary);
    }
  }
  add("Games", game_lines(command));
  add("More options", topic_lines);
  return text;
}

std::string help_of(const Topic& topic) {
  const OptionGroup& section = *std::ranges::find(sections(), topic.section, &OptionGroup::title);
  return fmt::format("{}\n{}:\n{}", topic.text, section.title, option_lines(section, every_command));
}

}  // namespace

std::string usage_text() {
  return "usage: getting100 takes one of these forms, and options\n" + usage_lines() +
         "as in 'getting100 123456789 +-- 100' or 'getting100 combine 25 50 5 7 4 4 641'.\n"
         "'getting100 --help' has more examples.";
}

std::string help_text(const Options& options) {
  const std::string_view subject = options.arguments.empty() ? std::string_view() : options.arguments[0];
  const auto* topic = std::ranges::find(topics, subject, &Topic::name);
  std::string text = options.names_command || is_digits(subject) ? help_of(options.command)
                     : topic != topics.end()
                         ? help_of(*topic)
                         : fmt::format("{}\nUsage:\n{}{}", main_examples, usage_lines(), main_closing);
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
