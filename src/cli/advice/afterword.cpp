#include "cli/advice/afterword.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include "cli/arguments/option_table.hpp"
#include "cli/output/shell_command.hpp"
#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"
#include "getting100/template_shape.hpp"

namespace getting100::cli {
namespace {

/// For each change that is tried. All of them together stay well under a second.
constexpr std::chrono::milliseconds time_to_try{60};
constexpr unsigned usual_window_rows = 24;

Settings briefly(const Options& options) {
  return {.jobs = 1, .time_limit = time_to_try, .max_memory = options.settings.max_memory};
}

/// An option to add to the command line, or to take out of it.
struct Change {
  std::string_view option;
  bool is_added = true;
};

constexpr auto for_no_solution = std::to_array<Change>({{"--fractions"},
                                                        {"--any"},
                                                        {"--parens"},
                                                        {"--leading-minus"},
                                                        {"--left-to-right"},
                                                        {"--surds"},
                                                        {"--use-all", false},
                                                        {"--no-join", false},
                                                        {"--no-leading-zeros", false},
                                                        {"--whole", false},
                                                        {"--digits", false},
                                                        {"--ops", false}});

/// A rule stands before those that imply it.
constexpr auto for_wrong_answer = std::to_array<Change>(
    {{"--fractions"}, {"--parens"}, {"--negation"}, {"--sqrt"}, {"--surds"}, {"--lenient"}});

/// Whether the command line, so changed, solves more than `solved` targets or makes its answer right.
bool helps(std::initializer_list<Change> changes, const Options& options, std::uint64_t solved) {
  std::vector<GivenOption> given = options.given;
  for (const Change& change : changes) {
    const GivenOption found = find_option(sections(), change.option, options.command);
    if (!found.option->is_for(options.command) || has_option(given, change.option) == change.is_added)
      return false;
    std::erase_if(given, [&](const GivenOption& each) { return each.option == found.option; });
    if (change.is_added) given.push_back(found);
  }
  try {
    Options changed;
    changed.command = options.command;
    configure(changed, given);
    const Task task = read_task(options.arguments, changed);
    Solver solver(briefly(options));
    if (!changed.check) return solver.solve(task.puzzle, task.targets, Question::tally).solved > solved;
    return check(solver, task.puzzle, task.targets, task.answer, changed.check_options).verdict ==
           Verdict::right;
  } catch (const InputError&) {
    return false;  // the change is at odds with another rule
  }
}

bool has_near_miss(const Task& task, const Options& options) {
  if (task.question == Question::nearest || task.question == Question::rate ||
      options.command == Command::fill)
    return false;
  const auto is_no_miss = [](const Answer& answer) {
    return answer.kind != Answer::Kind::equation || answer.equation.result == Equation::Result::match;
  };
  return Solver(briefly(options)).solve(task.puzzle, task.targets, Question::nearest, is_no_miss).stopped;
}

std::vector<std::string> helpful_changes(const Task& task, const Options& options, std::uint64_t solved) {
  std::vector<std::string> helpful;
  if (options.command == Command::digits && !is_digits(options.arguments[0])) {
    Options joined = options;
    std::erase_if(joined.arguments[0], [](char c) { return c == ' ' || c == ','; });
    if (is_digits(joined.arguments[0]) && helps({}, joined, solved))
      helpful.emplace_back("DIGITS as one run (spaces and commas keep them from joining)");
  }
  const ExtraRules& extras = options.combine_rules.extras;
  for (const Change& change : for_no_solution) {
    if (change.option == "--surds" && (!extras.sqrt || extras.surds != 0)) continue;
    if (helps({change}, options, solved))
      helpful.push_back(std::string(change.is_added ? "" : "without ").append(change.option));
  }
  if (helpful.empty() && helps({{"--any"}, {"--parens"}}, options, solved))
    helpful.emplace_back("--any with --parens");
  if (has_near_miss(task, options)) {
    helpful.emplace_back("--nearest");
    for (const GivenOption& given : options.given) {
      if (given.group->is_exclusive) helpful.back().append(" in place of ").append(given.option->name);
    }
  }
  return helpful;
}

/// A template whose blanks were read as digits, and has no solution so, may have been meant in another way.
/// Gives the command for that, if it has a solution.
std::optional<std::string> other_spelling(const Options& options) {
  struct Respelling {
    char (*of_character)(char);
    std::string_view advice;
  };
  static constexpr auto respellings = std::to_array<Respelling>({
      {[](char c) { return c == '?' ? '_' : c; }, "a ? that touches a digit is a digit; for signs, write _"},
      {lower_case, "a capital is a digit; for unknown numbers, write lower case"},
  });
  for (const Respelling& respelling : respellings) {
    Options changed = options;
    changed.arguments = {separated(options.arguments, " ")};
    std::ranges::transform(changed.arguments[0], changed.arguments[0].begin(), respelling.of_character);
    if (changed.arguments[0] == separated(options.arguments, " ") || !helps({}, changed, 0)) continue;
    return fmt::format("{}: {}", respelling.advice,
                       as_shell_command(command_words(Command::fill, changed.arguments, options.given)));
  }
  return std::nullopt;
}

/// Whether some blank stands for a single digit, by no choice of the user's.
bool has_digit_blanks(const FillPuzzle& puzzle) {
  if (puzzle.rules.nerdle || !puzzle.rules.from.empty() || !puzzle.rules.digits.empty()) return false;
  const TemplateShape shape = shape_of(puzzle);
  return shape.digit_blanks > 0 || shape.letters == TemplateShape::Letters::digits;
}

/// What a search that found nothing has left out, and the option that changes it.
std::vector<std::string> bounds_of(const Task& task, const Options& options) {
  const CombineRules& rules = options.combine_rules;  // its extras and most digits are those of every puzzle
  std::vector<std::string> bounds;
  if (!within(task.puzzle).empty())
    bounds.push_back("powers, factorials and roots of more than " + std::to_string(rules.max_power_digits) +
                     " digits are left out (--max-power-digits)");
  if (rules.extras.surds != 0) {
    bounds.emplace_back("sums such as sqrt(2) + 1 are left out");
  } else if (rules.extras.sqrt) {
    bounds.emplace_back("irrational steps are left out (--surds allows some)");
  }
  if (const auto* blanks = std::get_if<FillPuzzle>(&task.puzzle);
      blanks != nullptr && has_digit_blanks(*blanks))
    bounds.emplace_back("each ? or letter is one digit here; for larger numbers, list them with --from");
  if (rules.reuse && options.command == Command::combine)
    bounds.push_back("--reuse stops at " + std::to_string(limits::uses) + " uses");
  return bounds;
}

}  // namespace

void advise_on_no_solution(const Task& task, const Options& options, const Summary& summary,
                           Console& console) {
  if (isatty(STDERR_FILENO) == 0) return;
  // These two questions have no line of their own for it.
  if (task.question == Question::solutions || task.question == Question::list) {
    console.hint(options.command == Command::fill
                     ? "getting100: no solution"
                     : "getting100: no solution for " +
                           (task.targets.is_all() || task.targets.is_extreme() ? "any target"
                            : task.targets.is_range()
                                ? std::to_string(summary.targets - summary.solved) + " of the targets"
                                : task.targets.text()));
  }
  if (const auto spelling = options.command == Command::fill ? other_spelling(options) : std::nullopt)
    return console.hint("getting100: hint: " + *spelling);
  if (const auto helpful = helpful_changes(task, options, summary.solved); !helpful.empty())
    console.hint("getting100: hint: try " + alternatives(helpful));
  for (const std::string& bound : bounds_of(task, options)) console.hint("getting100: hint: " + bound);
}

std::optional<std::string> option_to_pass(const Options& options) {
  for (const Change& change : for_wrong_answer) {
    if (helps({change}, options, 0)) return std::string(change.option);
  }
  return std::nullopt;
}

void advise_on_wrong_answer(const Options& options, Console& console) {
  if (isatty(STDERR_FILENO) == 0) return;
  if (const auto option = option_to_pass(options))
    console.hint("getting100: hint: with " + *option + ", this answer is right");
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
