#include "cli/options/option_table.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "cli/options/suggestion.hpp"
#include "puzzle/limits.hpp"
#include "support/text.hpp"

namespace getting100::cli {
namespace {

using Given = const OptionValue&;
using Names = std::string_view;

constexpr std::uint64_t most_jobs = 1024;

constexpr Commands for_digits = only(Command::digits);
constexpr Commands for_combine = only(Command::combine);
constexpr Commands for_generate = only(Command::generate);
constexpr Commands for_both = for_digits | for_combine;
constexpr Commands for_all = for_both | for_generate;

constexpr auto command_rows = std::to_array<CommandRow>({
    {Command::digits, "", "DIGITS OPERATORS TARGET", "digits stay in order"},
    {Command::combine, "combine", "NUMBER... TARGET", "numbers in any order"},
    {Command::generate, "generate", "COUNT", "new puzzles for combine"},
    {Command::help, "help", "", "all options, with examples"},
});

constexpr auto game_rows = std::to_array<GameRow>({
    {"countdown", "", "the default rules: whole steps, any of the numbers", Deal::countdown},
    {"24", "--use-all --fractions", "every number once, and fractions", Deal::twenty_four},
    {"fours", "--use-all --fractions --ops +-*/^ --join --repeating --sqrt --factorial --negation",
     "four fours: also 44, .4, .(4), ^, sqrt, ! and -x"},
    {"year",
     "--use-all --fractions --ops +-*/^ --join --decimals --sqrt --factorial --double-factorial --negation",
     "the year game: as fours, with !! and without .(4)"},
    {"tchisla", "--reuse --fractions --ops +-*/^ --join --sqrt --factorial --negation --max-power-digits 18",
     "as few copies of one digit as will do"},
});

constexpr auto game_names = [] {
  std::array<std::string_view, game_rows.size()> names;
  std::ranges::transform(game_rows, names.begin(), &GameRow::name);
  return names;
}();

template <Question question>
void ask(Options& options, Given /*given*/) {
  options.question = question;  // NOLINT(*EnumCastOutOfRange): an ExtraQuestion is no enumerator
}

template <bool DigitRules::* rule>
void digit_rule(Options& options, Given /*given*/) {
  options.digit_rules.*rule = true;
}

template <bool CombineRules::* rule>
void combine_rule(Options& options, Given /*given*/) {
  options.combine_rules.*rule = true;
}

template <bool ExtraRules::* rule>
void extra_rule(Options& options, Given /*given*/) {
  options.digit_rules.extras.*rule = options.combine_rules.extras.*rule = true;
}

constexpr auto answer_options = std::to_array<OptionRow>({
    {"-l, --list", for_digits, ask<Question::list>, "every equation (default for digits, one target)"},
    {"-b, --best", for_both, ask<Question::best>, "the shortest solution (default otherwise)"},
    {"-f, --first", for_both, ask<ExtraQuestion::first>, "any one solution, which may be much quicker"},
    {"-n, --nearest", for_both, ask<Question::nearest>, "as --best, or else the nearest miss",
     "That is the nearest whole number with a solution, up to 1,000,000 away."},
    {"-s, --solutions", for_both, ask<Question::solutions>, "every solution"},
    {"-c, --count", for_both, ask<Question::count>, "the number of solutions"},
    {"--hint[=N]", for_both,
     [](Options& options, Given given) {
       options.question = Question::best;
       options.hint = given.whole_number(1);
     },
     "the first step of the best solution, or N steps", "It never shows the last step."},
    {"--check ANSWER", for_both,
     [](Options& options, Given given) {
       options.question = Question::best;
       options.check = given.text;
     },
     "say whether ANSWER is right, and if not, why",
     "It may be an expression, a list of steps, or the word none. With --batch, it names the field that "
     "holds each row's answer."},
    {"--rate", for_combine, ask<ExtraQuestion::rate>, "how hard people find it, from 0 up (combine)",
     "For up to eight numbers, and no rules but --use-all, --fractions and --ops."},
    {"--tally", for_both, ask<Question::tally>, "how many of the targets have a solution"},
    {"-q, --quiet", for_both,
     [](Options& options, Given) {
       options.question = Question::tally;
       options.quiet = true;
     },
     "nothing but the exit status"},
});

constexpr auto combine_options = std::to_array<OptionRow>({
    {"--game NAME", for_combine | for_generate,
     [](Options& options, Given given) { options.game = &game_rows.at(given.place()); }, "the game",
     "A game stands for a set of options. Other options add to it, or replace its values.", game_names},
    {"--use-all", for_combine | for_generate, combine_rule<&CombineRules::use_all>, "use every number"},
    {"--fractions", for_combine | for_generate, combine_rule<&CombineRules::fractions>,
     "allow fractions and negative numbers as steps"},
    {"--ops OPERATORS", for_combine | for_generate,
     [](Options& options, Given given) { options.combine_rules.operators = given.text; },
     "which of + - * / ^ to use (default: all but ^)"},
    {"--join", for_combine, combine_rule<&CombineRules::join>, "let single digits join into numbers"},
    {"--reuse", for_combine, combine_rule<&CombineRules::reuse>, "use each number any number of times",
     "Up to 64 uses in all."},
});

constexpr auto digit_options = std::to_array<OptionRow>({
    {"--any", for_digits, digit_rule<&DigitRules::any>, "use each operator any number of times, or never"},
    {"--parens", for_digits, digit_rule<&DigitRules::parens>, "allow parentheses"},
    {"--leading-minus", for_digits, digit_rule<&DigitRules::leading_minus>,
     "allow a minus of OPERATORS to open the equation"},
    {"--no-join", for_digits, digit_rule<&DigitRules::no_join>, "put an operator in every gap"},
    {"--no-leading-zeros", for_digits, digit_rule<&DigitRules::no_leading_zeros>,
     "leave out equations with a number such as 05"},
});

constexpr auto extra_options = std::to_array<OptionRow>({
    {"--sqrt", for_both, extra_rule<&ExtraRules::sqrt>, "allow sqrt(x), where that is rational"},
    {"--factorial", for_both, extra_rule<&ExtraRules::factorial>, "allow x!"},
    {"--double-factorial", for_both, extra_rule<&ExtraRules::double_factorial>, "allow x!!, as in 6!! = 48"},
    {"--negation", for_both, extra_rule<&ExtraRules::negation>, "allow a minus before any operand"},
    {"--decimals", for_both, extra_rule<&ExtraRules::decimals>, "allow a point, as in .4 and 4.4"},
    {"--repeating", for_both, extra_rule<&ExtraRules::repeating>, "as --decimals, and .(4) for 0.444..."},
    {"--max-power-digits N", for_both,
     [](Options& options, Given given) {
       options.digit_rules.max_power_digits = options.combine_rules.max_power_digits =
           static_cast<int>(given.whole_number(1, limits::power_digits));
     },
     "the most digits in a power (default 100)", "It also bounds a factorial, and the operand of a root."},
});

constexpr auto batch_options = std::to_array<OptionRow>({
    {"--batch FILE", for_both, [](Options& options, Given given) { options.batch = given.text; },
     "plain lines, CSV, TSV or JSON; - is standard input",
     "Each line of output starts with its puzzle and a tab."},
    {"--target TARGET", for_both, [](Options& options, Given given) { options.target = trimmed(given.text); },
     "one target or range for all puzzles of the file"},
    {"--fields A[,B[,C]]", for_both,
     [](Options& options, Given given) {
       for (const std::string_view field : pieces(given.text, ",")) options.fields.emplace_back(field);
       if (options.fields.empty()) given.refuse("names such as numbers,target");
     },
     "the fields that hold the arguments, in order",
     "One name alone holds a whole puzzle. Dots reach into JSON objects, as in puzzle.numbers."},
    {"--header LINE", for_both, [](Options& options, Given given) { options.header = given.whole_number(0); },
     "the line of the header, or 0 for none", "Without a header, fields are named by their columns, from 1."},
    {"--keep FIELDS", for_both,
     [](Options& options, Given given) {
       for (const std::string_view field : pieces(given.text, ",")) options.keep.emplace_back(field);
       if (options.keep.empty()) given.refuse("names such as id,name, or all");
     },
     "copy these fields of each row, or all, to its results"},
    {"--total", for_both, [](Options& options, Given) { options.total = true; },
     "one line for the whole file, in place of the results"},
});

// Choices stand in the order of their enum.
constexpr auto level_names = std::to_array<Names>({"easy", "medium", "hard"});
constexpr auto format_names =
    std::to_array<Names>({"text", "unicode", "steps", "rpn", "json", "csv", "html"});
constexpr auto color_names = std::to_array<Names>({"auto", "always", "never"});

constexpr auto deal_options = std::to_array<OptionRow>({
    {"--difficulty LEVEL", for_generate,
     [](Options& options, Given given) { options.deal.level = static_cast<Deal::Level>(1 + given.place()); },
     "how hard", "That is the lower, middle or upper third of the deal, by --rate.", level_names},
    {"--unique", for_generate, [](Options& options, Given) { options.deal.unique = true; },
     "only puzzles with exactly one solution"},
    {"--numbers N", for_generate,
     [](Options& options, Given given) {
       std::tie(options.deal.fewest_numbers, options.deal.most_numbers) =
           given.range(1, limits::numbers_to_rate);
     },
     "how many numbers, such as 4 or 3..5", "Up to eight."},
    {"--from LIST", for_generate,
     [](Options& options, Given given) {
       options.deal.deck = given.numbers();
       options.deal.with_replacement = true;
     },
     "draw each number from these, such as 1..10,25,50", "The default is the game's deck."},
    {"--target TARGET", for_generate,
     [](Options& options, Given given) { options.deal.targets = Targets::parse(trimmed(given.text)); },
     "the target, or a range to draw it from"},
    {"--exclude FILE", for_generate,
     [](Options& options, Given given) { options.exclude.push_back(given.text); }, "deal no puzzle of FILE",
     "It may be given several times."},
    {"--title TEXT", for_generate, [](Options& options, Given given) { options.title = given.text; },
     "the title of the page, under --format html"},
    {"--seed N", for_generate,
     [](Options& options, Given given) { options.seed = given.whole_number(0, UINT64_MAX); },
     "deal the same puzzles on every run", "The default is a new seed, which is named on a terminal."},
});

constexpr auto running_options = std::to_array<OptionRow>({
    {"--format FORMAT", for_all,
     [](Options& options, Given given) { options.format = given.choice<Format>(); }, "the notation",
     "The default is text.", format_names},
    {"--color WHEN", for_all,
     [](Options& options, Given given) { options.color = given.choice<ColorWhen>(); }, "highlight matches",
     "The default is auto.", color_names},
    {"-j, --jobs N", for_all,
     [](Options& options, Given given) {
       options.settings.jobs = static_cast<unsigned>(given.whole_number(1, most_jobs));
     },
     "threads (default: the cores available)"},
    {"--time-limit SECONDS", for_all,
     [](Options& options, Given given) { options.settings.time_limit = given.seconds(); },
     "give up on a puzzle after this long"},
    {"--max-memory SIZE", for_all,
     [](Options& options, Given given) { options.settings.max_memory = given.bytes(); },
     "give up past this much, such as 512M or 4G", "The default is half of what is available."},
    {"--version", for_all, [](Options& options, Given) { options.command = Command::version; },
     "print the version"},
    {"-h, --help", for_all, [](Options& options, Given) { options.command = Command::help; },
     "print this help"},
});

constexpr auto section_rows = std::to_array<Section>({
    {"Answers (one of these)", answer_options, Section::Kind::exclusive},
    {"Rules for combine", combine_options},
    {"Rules for digits in order", digit_options},
    {"More operators and numbers", extra_options},
    {"For generate, which also takes --game, --use-all, --fractions and --ops", deal_options},
    {"A file of puzzles", batch_options, Section::Kind::needs_batch},
    {"Output and running", running_options},
});

}  // namespace

void refuse_option(std::string_view name) {
  Suggestion suggestion(name);
  for (const Section& section : section_rows) {
    for (const OptionRow& row : section.options) {
      suggestion.consider(row.name());
      // `--steps` for `--format steps`
      if (name.starts_with("--") && std::ranges::count(row.choices, name.substr(2)) != 0)
        suggestion.consider(name, std::string(row.name()).append(" ").append(name.substr(2)));
    }
  }
  throw InputError("there is no option " + quote(name) + suggestion.text("; --help lists them"));
}

std::span<const CommandRow> commands() {
  return command_rows;
}

std::span<const GameRow> games() {
  return game_rows;
}

std::span<const Section> sections() {
  return section_rows;
}

const CommandRow& command_of(const std::vector<std::string>& arguments) {
  for (const CommandRow& row : command_rows) {
    if (!arguments.empty() && arguments[0] == row.name) return row;
  }
  return command_rows[0];
}

FoundOption find_option(std::string_view name, Command command) {
  FoundOption found{};
  for (const Section& section : section_rows) {
    for (const OptionRow& row : section.options) {
      // Every start of the program passes through here, so most rows get only a glance.
      if (row.usage[1] == '-' && !row.usage.starts_with(name)) continue;
      if (row.letter() != name && row.name() != name) continue;
      if (found.row == nullptr || row.is_for(command)) found = {&section, &row};
    }
  }
  return found;
}

}  // namespace getting100::cli
