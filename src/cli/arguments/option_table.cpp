#include "cli/arguments/option_table.hpp"

#include <algorithm>
#include <array>

#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

using Given = const OptionValue&;
using ValueKind = Option::Value::Kind;

constexpr Commands for_generate = only(Command::generate);
constexpr Commands for_both = only(Command::digits, Command::combine);
constexpr Commands for_puzzles = for_both | only(Command::fill);

constexpr auto command_rows = std::to_array<CommandRow>({
    {Command::digits, "digits", "DIGITS OPERATORS TARGET", "digits stay in order"},
    {Command::combine, "combine", "NUMBER... TARGET", "numbers in any order"},
    {Command::generate, "generate", "COUNT", "new puzzles, and worksheets"},
    {Command::fill, "fill", "TEMPLATE", "blanks and letters, as printed"},
});

/// These rows are only ever applied to the program's Options.
Options& own(Setup& setup) {
  return static_cast<Options&>(setup);
}

template <bool Options::* flag>
bool& own_flag(Setup& setup) {
  return own(setup).*flag;
}

template <std::optional<std::string> Options::* text>
void own_text(Setup& setup, Given given) {
  own(setup).*text = given.text;
}

template <std::vector<std::string> Options::* names>
void own_names(Setup& setup, Given given) {
  const std::vector<std::string_view> fields = pieces(given.text, ",");
  if (fields.empty()) given.refuse("the names of fields, such as numbers,target");
  (own(setup).*names).assign(fields.begin(), fields.end());
}

template <Question question>
void ask(Setup& setup, Given /*given*/) {
  own(setup).question = question;
}

// These two may follow --nearest.

void ask_for_hint(Setup& setup, Given given) {
  own(setup).question = own(setup).question.value_or(Question::best);
  own(setup).hint = given.is_left_out ? 1 : given.whole_number(1);
}

void ask_to_check(Setup& setup, Given given) {
  own(setup).question = own(setup).question.value_or(Question::best);
  own(setup).check = given.text;
  setup.check_options.nearest = own(setup).question == Question::nearest;
}

void ask_quietly(Setup& setup, Given /*given*/) {
  own(setup).question = Question::tally;
  own(setup).quiet = true;
}

// In the order of their enums.
constexpr auto color_choices = std::to_array<Option::Choice>({{"auto"}, {"always"}, {"never"}});
constexpr auto format_choices = std::to_array<Option::Choice>({{"text"},
                                                               {"unicode", for_puzzles},
                                                               {"steps", for_puzzles},
                                                               {"rpn", for_puzzles},
                                                               {"json"},
                                                               {"csv"},
                                                               {"html"},
                                                               {"map", for_both}});

void choose_format(Setup& setup, Given given) {
  const auto* format = std::ranges::find(format_choices, given.choices[given.place()], &Option::Choice::name);
  own(setup).format = static_cast<Format>(format - format_choices.begin());
}

// clang-format off
constexpr auto answer_options = std::to_array<Option>({
    {"--list", {}, only(Command::digits), ask<Question::list>, "every equation (default for one target)", "", "-l"},
    {"--best", {}, for_puzzles, ask<Question::best>, "one solution, as short as can be", "", "-b"},
    {"--first", {}, for_puzzles, ask<Question::first>, "any one solution, which may be much quicker", "", "-f"},
    {"--nearest", {}, for_puzzles, ask<Question::nearest>, "as --best, or else the nearest miss",
     "For a whole TARGET, that is the nearest whole number with a solution, if there is any; else the "
     "nearest value of any kind.", "-n"},
    {"--solutions", {}, for_puzzles, ask<Question::solutions>, "every solution", "It is the default of fill.", "-s"},
    {"--count", {}, for_puzzles, ask<Question::count>, "the number of solutions", "", "-c"},
    {"--hint", {"N", ValueKind::optional}, for_puzzles, ask_for_hint, "the first step of the best solution, or N steps",
     "It never shows the last step."},
    {"--check", {"ANSWER"}, for_puzzles, ask_to_check, "say whether ANSWER is right, and if not, why",
     "It may be an expression, a list of steps, or the word none. With --batch, it names the field that "
     "holds each row's answer."},
    {"--rate", {}, only(Command::combine), ask<Question::rate>, "how hard people find it, from 0 up",
     "For up to eight numbers, and no rules but --use-all, --fractions and --ops."},
    {"--tally", {}, for_puzzles, ask<Question::tally>, "how many of the targets have a solution"},
    {"--quiet", {}, for_puzzles, ask_quietly, "nothing but the exit status", "", "-q"},
});

constexpr auto input_options = std::to_array<Option>({
    {"--target", {"TARGET"}, for_both, [](Setup& setup, Given given) { own(setup).target = trimmed(given.text); },
     "the target, in place of the last argument", "With --batch, it is the target of every row."},
    {"--batch", {"FILE", ValueKind::file}, for_puzzles, own_text<&Options::batch>,
     "puzzles as lines, CSV, TSV or JSON; - is stdin", "Each line of output starts with its puzzle and a tab."},
    {"--exclude", {"FILE", ValueKind::files}, for_generate,
     [](Setup& setup, Given given) { own(setup).exclude.push_back(given.text); }, "deal no puzzle of FILE",
     "The order of its numbers does not matter. It is read as --batch reads it, and may be given several times."},
});

constexpr auto batch_options = std::to_array<Option>({
    {"--fields", {"A[,B[,C]]"}, for_puzzles, own_names<&Options::fields>, "the fields that hold the arguments, in order",
     "One name alone holds a whole puzzle. Dots reach into JSON, as in puzzle.numbers or choices.0.text."},
    {"--header", {"LINE"}, for_puzzles, [](Setup& setup, Given given) { own(setup).header = given.whole_number(0); },
     "the line of the header, or 0 for none", "Without a header, fields are named by their columns, from 1."},
    {"--keep", {"FIELDS"}, for_puzzles, own_names<&Options::keep>, "copy these fields, or all, to a row's results"},
    {"--total", {}, for_puzzles, own_flag<&Options::total>, "only the score of the file, or of each --keep value"},
});

constexpr auto output_options = std::to_array<Option>({
    {"--format", {"FORMAT", ValueKind::text, format_choices}, every_command, choose_format, "",
     "The default is text. html is a worksheet, for generate or --batch. map draws a range, with a character for each target."},
    {"--color", {"WHEN", ValueKind::text, color_choices}, every_command,
     [](Setup& setup, Given given) { own(setup).color = static_cast<ColorWhen>(given.place()); },
     "highlight matches:", "The default is auto."},
    {"--version", {}, every_command, own_flag<&Options::version>, "print the version"},
    {"--help", {}, every_command, own_flag<&Options::help>, "print the help of the program or of the command", "", "-h"},
});

constexpr auto page_options = std::to_array<Option>({
    {"--title", {"TEXT"}, every_command, own_text<&Options::title>, "the title of the page"},
    {"--no-key", {}, every_command, own_flag<&Options::no_key>, "leave the answers and the seed off the page"},
});
// clang-format on

}  // namespace

std::span<const CommandRow> commands() {
  return command_rows;
}

const CommandRow* find_command(std::string_view word) {
  const auto* row = std::ranges::find(command_rows, word, &CommandRow::name);
  return row == command_rows.end() ? nullptr : row;
}

std::string names_of(Commands some) {
  std::vector<std::string> names;
  for (const CommandRow& row : command_rows) {
    if ((some & only(row.command)) != 0)
      names.emplace_back(row.command == Command::digits ? "digits in order" : row.name);
  }
  return alternatives(names, "and");
}

std::span<const OptionGroup> sections() {
  static const std::vector<OptionGroup> all = [] {
    std::vector<OptionGroup> groups{
        {"Answers (one; --nearest also goes with --hint and --check)", answer_options, "", true},
        {"Input", input_options},
        {"With --batch", batch_options, "--batch"},
        {"Output", output_options},
        {"With --format html", page_options}};
    groups.insert(groups.begin() + 1, option_groups().begin(), option_groups().end());
    return groups;
  }();
  return all;
}

bool exclude_each_other(const Option& answer, const Option& other) {
  const auto refines = [](const Option& a, const Option& b) {
    return a.name == "--nearest" && (b.name == "--hint" || b.name == "--check");
  };
  return !refines(answer, other) && !refines(other, answer);
}

void refuse_option(std::string_view name) {
  Suggestion suggestion(name);
  for (const OptionGroup& section : sections()) {
    for (const Option& option : section.options) {
      suggestion.consider(option.name);
      if (name.starts_with("--") && std::ranges::count(option.choices(), name.substr(2)) != 0)
        suggestion.consider(name, std::string(option.name).append(" ").append(name.substr(2)));
    }
  }
  throw InputError("there is no option " + quote(name) + suggestion.text("; --help lists them"));
}

}  // namespace getting100::cli
