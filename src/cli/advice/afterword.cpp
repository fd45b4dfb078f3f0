#include "cli/advice/afterword.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include "cli/arguments/option_table.hpp"
#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"

namespace getting100::cli {
namespace {

/// For each change that is tried. All of them together stay well under a second.
constexpr std::chrono::milliseconds time_to_try{60};
constexpr unsigned usual_window_rows = 24;

Settings briefly(const Options& options) {
  return {.jobs = 1, .time_limit = time_to_try, .max_memory = options.settings.max_memory};
}

/// A puzzle under wider rules, in several ways, and how to ask for each.
template <class Kind>
class Changes {
 public:
  explicit Changes(const Kind& puzzle) : puzzle_(&puzzle) {}

  void add(bool applies, std::string advice, void (*change)(Kind&), bool is_last_resort = false) {
    if (applies) all_.push_back({std::move(advice), change, is_last_resort});
  }

  template <class Helps>
  [[nodiscard]] std::vector<std::string> that_help(const Helps& helps) const {
    std::vector<std::string> helpful;
    for (const Change& change : all_) {
      if (change.is_last_resort && !helpful.empty()) continue;
      Kind changed = *puzzle_;
      change.make(changed);
      try {
        if (helps(changed)) helpful.push_back(change.advice);
      } catch (const InputError&) {
        continue;  // the change is at odds with another rule
      }
    }
    return helpful;
  }

 private:
  struct Change {
    std::string advice;
    void (*make)(Kind&);
    bool is_last_resort;
  };

  const Kind* puzzle_;
  std::vector<Change> all_;
};

Changes<CombinePuzzle> changes_to(const CombinePuzzle& puzzle, const Options& options) {
  const CombineRules& rules = puzzle.rules;
  // A game's own options cannot be taken away.
  const bool is_game = options.game != nullptr && !options_of(*options.game).empty();
  Changes changes(puzzle);
  changes.add(!rules.fractions, "--fractions", [](CombinePuzzle& p) { p.rules.fractions = true; });
  changes.add(rules.extras.sqrt && rules.extras.surds == 0, "--surds",
              [](CombinePuzzle& p) { p.rules.extras.surds = default_surd_roots; });
  changes.add(rules.use_all && !is_game, "without --use-all",
              [](CombinePuzzle& p) { p.rules.use_all = false; });
  changes.add(rules.operators != CombineRules().operators && !is_game, "without --ops",
              [](CombinePuzzle& p) { p.rules.operators = CombineRules().operators; });
  return changes;
}

Changes<DigitPuzzle> changes_to(const DigitPuzzle& puzzle, const Options& /*options*/) {
  const DigitRules& rules = puzzle.rules;
  Changes changes(puzzle);
  changes.add(!is_digits(puzzle.digits), "DIGITS as one run (spaces and commas keep them from joining)",
              [](DigitPuzzle& p) { std::erase_if(p.digits, [](char c) { return !is_digit(c); }); });
  changes.add(!rules.any, "--any", [](DigitPuzzle& p) { p.rules.any = true; });
  changes.add(!rules.parens, "--parens", [](DigitPuzzle& p) { p.rules.parens = true; });
  changes.add(!rules.leading_minus, "--leading-minus", [](DigitPuzzle& p) { p.rules.leading_minus = true; });
  changes.add(rules.extras.sqrt && rules.extras.surds == 0, "--surds",
              [](DigitPuzzle& p) { p.rules.extras.surds = default_surd_roots; });
  changes.add(rules.no_join, "without --no-join", [](DigitPuzzle& p) { p.rules.no_join = false; });
  changes.add(rules.no_leading_zeros, "without --no-leading-zeros",
              [](DigitPuzzle& p) { p.rules.no_leading_zeros = false; });
  changes.add(
      !rules.any && !rules.parens, "--any with --parens",
      [](DigitPuzzle& p) { p.rules.any = p.rules.parens = true; }, true);
  return changes;
}

/// The answer options exclude each other.
std::string in_place_of_answer(const Options& options) {
  for (const Option* option : options.given) {
    if (find_option(sections(), option->name, options.command).group->is_exclusive)
      return " in place of " + std::string(option->name);
  }
  return {};
}

std::vector<std::string> helpful_options(const Task& task, const Options& options, const Summary& summary) {
  Solver solver(briefly(options));
  const auto solves_more = [&](const Puzzle& changed) {
    return solver.solve(changed, task.targets, Question::tally).solved > summary.solved;
  };
  std::vector<std::string> helpful = std::visit(
      [&](const auto& puzzle) { return changes_to(puzzle, options).that_help(solves_more); }, task.puzzle);
  if (task.question == Question::nearest || task.question == ExtraQuestion::rate) return helpful;
  solver.solve(task.puzzle, task.targets, Question::nearest, [&](const Answer& answer) {
    if (answer.kind != Answer::Kind::equation || answer.equation.result == Equation::Result::match)
      return true;
    helpful.push_back("--nearest" + in_place_of_answer(options));
    return false;
  });
  return helpful;
}

std::vector<std::string> helpful_options(const FillPuzzle& puzzle, const Options& options) {
  const FillRules& rules = puzzle.rules;
  Changes changes(puzzle);
  changes.add(!rules.parens, "--parens", [](FillPuzzle& p) { p.rules.parens = true; });
  changes.add(!rules.left_to_right, "--left-to-right", [](FillPuzzle& p) { p.rules.left_to_right = true; });
  changes.add(rules.whole, "without --whole", [](FillPuzzle& p) { p.rules.whole = false; });
  changes.add(!rules.digits.empty(), "without --digits", [](FillPuzzle& p) { p.rules.digits.clear(); });
  changes.add(rules.operators != FillRules().operators, "without --ops",
              [](FillPuzzle& p) { p.rules.operators = FillRules().operators; });
  return changes.that_help([&](const FillPuzzle& changed) {
    return fill(changed, [](const Filling& /*first*/) { return false; }, briefly(options)).solved != 0;
  });
}

/// The limits within which "no solution" is a proof. Empty where the rules need none.
std::string limits_of(const Task& task, const Options& options) {
  const auto* digits = std::get_if<DigitPuzzle>(&task.puzzle);
  const CombineRules& rules =
      options.combine_rules;  // the extras and the most digits are those of both puzzles
  std::vector<std::string> bounded;
  if ((digits != nullptr ? digits->operators : rules.operators).find('^') != std::string::npos)
    bounded.emplace_back("powers");
  if (rules.extras.factorial || rules.extras.double_factorial) bounded.emplace_back("factorials");
  if (rules.extras.sqrt || rules.extras.surds != 0) bounded.emplace_back("roots of numbers");
  std::string text;
  if (!bounded.empty()) {
    const std::string irrational =
        rules.extras.surds != 0 ? "sums such as sqrt(2) + 1 are left out, and so are over " +
                                      std::to_string(rules.extras.surds) + " roots in a row (--surds=N), and "
        : rules.extras.sqrt ? "irrational steps are left out (--surds allows some), and so are "
                            : "irrational steps are left out, and so are ";
    text = irrational + alternatives(bounded) + " with more than " + std::to_string(rules.max_power_digits) +
           " digits (--max-power-digits)";
  }
  if (rules.reuse)
    text +=
        (text.empty() ? "--reuse stops at " : "; --reuse stops at ") + std::to_string(limits::uses) + " uses";
  return text;
}

void hint_to_try(const std::vector<std::string>& helpful, Console& console) {
  if (!helpful.empty()) console.hint("getting100: hint: try " + alternatives(helpful));
}

std::string rule_that_helps(const Task& task, const Options& options) {
  if (options.command != Command::fill)
    return rule_to_pass(task.puzzle, task.targets.first(), task.answer, options.check_options);
  const FillJudgement second =
      check_filling({task.blanks, options.fill_rules}, task.answer, true, briefly(options));
  return second.gave_up.empty() && second.verdict == Verdict::right ? "lenient" : "";
}

}  // namespace

void advise_on_no_solution(const Task& task, const Options& options, const Summary& summary,
                           Console& console) {
  if (isatty(STDERR_FILENO) == 0) return;
  if (options.command == Command::fill) {
    if (task.question == Question::solutions) console.hint("getting100: no solution");
    hint_to_try(helpful_options({task.blanks, options.fill_rules}, options), console);
    return;
  }
  // These two questions have no line of their own for it.
  if (task.question == Question::solutions || task.question == Question::list) {
    console.hint("getting100: no solution for " +
                 (task.targets.is_all() ? "any target"
                  : task.targets.is_range()
                      ? std::to_string(summary.targets - summary.solved) + " of the targets"
                      : task.targets.text()));
  }
  hint_to_try(helpful_options(task, options, summary), console);
  if (const std::string limits = limits_of(task, options); !limits.empty())
    console.hint("getting100: hint: " + limits);
}

void advise_on_wrong_answer(const Task& task, const Options& options, Console& console) {
  if (isatty(STDERR_FILENO) == 0) return;
  const std::string rule = rule_that_helps(task, options);
  if (!rule.empty()) console.hint("getting100: hint: with " + option_for(rule) + ", this answer is right");
}

void count_matches(const ListingSummary& summary, Console& console) {
  winsize window{};
  if (summary.matches == 0 || ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0) return;
  // A match has two rows of stars. The count and the shell's prompt follow.
  const std::uint64_t lines = summary.tested + 2 * summary.matches + 2;
  if (lines <= (window.ws_row != 0 ? window.ws_row : usual_window_rows)) return;
  console.hint(
      "getting100: " + std::to_string(summary.matches) +
      (summary.matches == 1 ? " match above; -s prints it alone" : " matches above; -s prints them alone"));
}

}  // namespace getting100::cli
