// The options for rules, deals and limits, as data. The parser, the help, the man page, the completions
// and the Python module all read these rows, so a new rule is one row.
#include <algorithm>
#include <array>
#include <tuple>

#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"
#include "options/options.hpp"

namespace getting100 {
namespace {

using Given = const OptionValue&;
using ValueKind = Option::Value::Kind;

constexpr std::uint64_t most_threads = 1024;

constexpr Commands for_digits = only(Command::digits);
constexpr Commands for_combine = only(Command::combine);
constexpr Commands for_generate = only(Command::generate);
constexpr Commands for_fill = only(Command::fill);
constexpr Commands for_both = for_digits | for_combine;

// A rule that several commands have is set in one place, and `configure` copies it.

template <bool DigitRules::* rule>
bool& digit_rule(Setup& setup) {
  return setup.digit_rules.*rule;
}

template <bool CombineRules::* rule>
bool& combine_rule(Setup& setup) {
  return setup.combine_rules.*rule;
}

template <bool ExtraRules::* rule>
bool& extra_rule(Setup& setup) {
  return setup.combine_rules.extras.*rule;
}

template <bool FillRules::* rule>
bool& fill_rule(Setup& setup) {
  return setup.fill_rules.*rule;
}

void choose_game(Setup& setup, Given given) {
  const Game& game = game_named(given.choices[given.place()]);
  setup.game = &game;
  setup.check_options = game.check_options;
  if (game.rules) setup.combine_rules = *game.rules;
  if (game.fill_rules) setup.fill_rules = *game.fill_rules;
  if (setup.command == Command::generate) setup.deal = game.deal();
}

void choose_operators(Setup& setup, Given given) {
  setup.combine_rules.operators = given.text;
}

void choose_digits(Setup& setup, Given given) {
  if (trimmed(given.text).empty()) given.refuse("digits such as 1..9 or 0,2,4..7");
  setup.fill_rules.digits = given.text;
}

void choose_numbers(Setup& setup, Given given) {
  if (trimmed(given.text).empty()) given.refuse("whole numbers such as 1..16 or -5..5,10");
  setup.fill_rules.from = given.text;
}

void add_clue(Setup& setup, Given given) {
  setup.fill_rules.clues.push_back(given.text);
}

void limit_power_digits(Setup& setup, Given given) {
  setup.combine_rules.max_power_digits = static_cast<int>(given.whole_number(1, limits::power_digits));
}

void allow_surds(Setup& setup, Given given) {
  int& roots = setup.combine_rules.extras.surds;
  // Without a value it adds to a game, and so never lowers the game's depth.
  roots = given.is_left_out ? std::max(roots, default_surd_roots)
                            : static_cast<int>(given.whole_number(0, limits::surd_roots));
}

void choose_difficulty(Setup& setup, Given given) {
  if (const std::optional<Deal::Band> band = given.band()) {
    setup.deal.level = *band;
  } else {
    setup.deal.level = static_cast<Deal::Level>(1 + given.place("ratings such as 6..9.5"));
  }
}

void choose_sizes(Setup& setup, Given given) {
  std::tie(setup.deal.fewest_numbers, setup.deal.most_numbers) = given.range(1, limits::numbers_to_rate);
}

void choose_deck(Setup& setup, Given given) {
  setup.deal.deck = given.numbers();
  setup.deal.with_replacement = true;
}

void choose_targets(Setup& setup, Given given) {
  setup.deal.targets = Targets::parse(trimmed(given.text));
  if (!setup.deal.targets.has_two_ends()) given.refuse("a number, or a range such as 1..100");
}

void choose_seed(Setup& setup, Given given) {
  setup.seed = given.whole_number(0, UINT64_MAX);
}

void limit_jobs(Setup& setup, Given given) {
  setup.settings.jobs = static_cast<unsigned>(given.whole_number(1, most_threads));
}

void limit_time(Setup& setup, Given given) {
  setup.settings.time_limit = given.seconds();
}

void limit_memory(Setup& setup, Given given) {
  setup.settings.max_memory = given.bytes();
}

// In the order of their enum.
constexpr auto level_choices = std::to_array<Option::Choice>({{"easy"}, {"medium"}, {"hard"}});

// clang-format off
constexpr auto rule_options = std::to_array<Option>({
    {"--game", {"NAME", ValueKind::game}, for_combine | for_generate | for_fill, choose_game, "one of the games below",
     "A game stands for a set of options. Other options add to it, or replace its values."},
    {"--use-all", {}, for_combine | for_generate, combine_rule<&CombineRules::use_all>, "use every number"},
    {"--fractions", {}, for_combine | for_generate, combine_rule<&CombineRules::fractions>,
     "allow fractions and negative numbers as steps"},
    {"--ops", {"OPERATORS"}, for_combine | for_generate | for_fill, choose_operators,
     "which of + - * / ^ to use (default: all but ^)",
     "In a template without a relation, = among them makes exactly one _ the equals sign."},
    {"--join", {}, for_combine, combine_rule<&CombineRules::join>, "let single digits join into numbers"},
    {"--reuse", {}, for_fill, fill_rule<&FillRules::reuse>, "a digit or number may fill any number of blanks",
     "Different letters may then be equal."},
    {"--reuse", {}, for_combine, combine_rule<&CombineRules::reuse>, "use each number any number of times",
     "Up to 64 uses in all."},
    {"--any", {}, for_digits, digit_rule<&DigitRules::any>, "use each operator any number of times, or never"},
    {"--parens", {}, for_digits | for_fill, digit_rule<&DigitRules::parens>, "allow parentheses to be added"},
    {"--leading-minus", {}, for_digits, digit_rule<&DigitRules::leading_minus>,
     "allow a minus of OPERATORS to open the equation"},
    {"--no-join", {}, for_digits, digit_rule<&DigitRules::no_join>, "put an operator in every gap"},
    {"--no-leading-zeros", {}, for_digits, digit_rule<&DigitRules::no_leading_zeros>,
     "leave out equations with a number such as 05"},
    {"--digits", {"LIST"}, for_fill, choose_digits, "the digits to fill in, each once, such as 1..9"},
    {"--from", {"LIST"}, for_fill, choose_numbers, "whole numbers for the blanks, such as 1..16",
     "Every ?, letter and missing number then stands alone, and takes one of them."},
    {"--clue", {"GUESS:COLOURS", ValueKind::repeated}, for_fill, add_clue, "a Nerdle guess and its colours, g, p or b",
     "Only rows that would give the guess these colours: green, purple or black. It may be given several times."},
    {"--left-to-right", {}, for_digits | for_fill, digit_rule<&DigitRules::left_to_right>,
     "no precedence: 1 + 2 * 3 is (1 + 2) * 3",
     "Each operator works on all before it, as in newspaper puzzles. In a template, a side with brackets is read as usual."},
    {"--whole", {}, for_fill, fill_rule<&FillRules::whole>, "every step is whole and not negative"},
});

constexpr auto extra_options = std::to_array<Option>({
    {"--sqrt", {}, for_both, extra_rule<&ExtraRules::sqrt>, "allow sqrt(x), where that is rational"},
    {"--surds", {"N", ValueKind::optional}, for_both, allow_surds, "also irrational roots, N deep (default 3)",
     "A step may be the square root of a fraction, taken up to N times over. N is at most 10, and 0 turns a game's surds off."},
    {"--factorial", {}, for_both, extra_rule<&ExtraRules::factorial>, "allow x!"},
    {"--double-factorial", {}, for_both, extra_rule<&ExtraRules::double_factorial>, "allow x!!, as in 6!! = 48"},
    {"--negation", {}, for_both, extra_rule<&ExtraRules::negation>, "allow a minus before any operand"},
    {"--decimals", {}, for_both, extra_rule<&ExtraRules::decimals>, "allow a point, as in .4 and 4.4"},
    {"--repeating", {}, for_both, extra_rule<&ExtraRules::repeating>, "as --decimals, and .(4) for 0.444..."},
    {"--max-power-digits", {"N"}, for_both | for_fill, limit_power_digits, "the most digits in a power (default 100)",
     "It also bounds a factorial, and the operand of a root. Without this option, max, min and the powers printed in a template go past the default. It does not bind an answer to --check."},
});

constexpr auto checking_options = std::to_array<Option>({
    {"--lenient", {}, for_both | for_fill, [](Setup& setup) -> bool& { return setup.check_options.lenient; },
     "also find the calculation in prose or in working",
     "The last calculation counts. Words are not understood, so this is not for rewards in training."},
    {"--thinking", {}, for_both | for_fill, [](Setup& setup) -> bool& { return setup.check_options.thinking; },
     "the reply starts inside a thought",
     "For a model whose prompt ends in <think>. A reply that never closes the thought is then wrong."},
});

constexpr auto deal_options = std::to_array<Option>({
    {"--difficulty", {"LEVEL", ValueKind::text, level_choices}, for_generate, choose_difficulty,
     "ratings such as 6..9.5, or", "A level is the lower, middle or upper third of the deal, by --rate."},
    {"--unique", {}, for_generate, [](Setup& setup) -> bool& { return setup.deal.unique; },
     "only puzzles with exactly one solution"},
    {"--numbers", {"N"}, for_generate, choose_sizes, "how many numbers, such as 4 or 3..5", "Up to eight."},
    {"--from", {"LIST"}, for_generate, choose_deck, "draw each number from these, such as 1..10,25,50",
     "The default is the game's deck."},
    {"--target", {"TARGET"}, for_generate, choose_targets, "the target, or a range to draw it from"},
    {"--seed", {"N"}, for_generate, choose_seed, "deal the same puzzles on every run",
     "The default is a new seed, which is named on a terminal."},
});

constexpr auto limit_options = std::to_array<Option>({
    {"--jobs", {"N"}, every_command, limit_jobs, "threads (default: the cores available)", "", "-j"},
    {"--time-limit", {"SECONDS"}, every_command, limit_time, "give up on a puzzle after this much processor time",
     "Threads that run side by side count once, and time spent waiting does not count."},
    {"--max-memory", {"SIZE"}, every_command, limit_memory, "give up past this much, such as 512M or 4G",
     "The default is half of what is available."},
});
// clang-format on

constexpr auto library_groups = std::to_array<OptionGroup>({
    {"Rules", rule_options},
    {"More operators and numbers", extra_options},
    {"The deal", deal_options},
    {"With --check", checking_options, "--check"},
    {"Limits", limit_options},
});

}  // namespace

std::span<const OptionGroup> option_groups() {
  return library_groups;
}

}  // namespace getting100
