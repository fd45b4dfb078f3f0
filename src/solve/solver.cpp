// The public entry point, Solver::solve. It checks a puzzle and hands it to the search for its kind, in
// digits/, combine/ or fill/. It also owns what outlasts one search: the budget of time and memory, the
// tables that later puzzles reuse, and the loop that tries again with a wider limit on digits.
#include "getting100/solver.hpp"

#include <algorithm>

#include "core/expression/writer.hpp"
#include "core/puzzle/questions.hpp"
#include "core/runtime/test_probe.hpp"
#include "core/runtime/text.hpp"
#include "core/search/dropped_values.hpp"
#include "getting100/template_shape.hpp"
#include "solve/answer_stream.hpp"
#include "solve/combine/combine_search.hpp"
#include "solve/combine/small_puzzle.hpp"
#include "solve/combine/words/word_solver.hpp"
#include "solve/digits/digit_search.hpp"
#include "solve/digits/listing.hpp"
#include "solve/digits/value_listing.hpp"
#include "solve/fill/fill.hpp"
#include "solve/rate/rate.hpp"

namespace getting100 {
namespace {

bool needs_one_solution(Question question) {
  return question == Question::best || question == Question::first || question == Question::nearest ||
         question == Question::length || question == Question::tally;
}

Hand checked_hand(const CombinePuzzle& puzzle, const Targets& targets, Question question) {
  check_question(puzzle.rules, targets, question);
  if (question == Question::rate) check_rules_to_rate(puzzle.rules, "rate");
  Hand hand(puzzle, targets);
  if (question == Question::rate) check_hand_to_rate(hand);
  return hand;
}

}  // namespace

struct Solver::State {
  explicit State(Settings settings) : budget(std::move(settings)) {}

  Summary solve(const DigitPuzzle& puzzle, const Targets& targets, Question question,
                const OnAnswer& on_answer) {
    const DigitLine line(puzzle);
    check_question(puzzle.rules, targets, question);
    start_clock();
    clear_caches();
    if (question == Question::list) return list_equations(line, targets, on_answer, budget);
    if (targets.is_all() && needs_one_solution(question)) {
      if (auto summary = list_values(line, question == Question::tally ? OnAnswer() : on_answer, budget))
        return std::move(*summary);
    }
    DigitSearch search(line, budget);
    AnswerStream stream(targets, search, on_answer, budget);
    return answer_question(question, search, stream);
  }

  Summary solve(const CombinePuzzle& puzzle, const Targets& targets, Question question,
                const OnAnswer& on_answer) {
    const Hand hand = checked_hand(puzzle, targets, question);
    if (auto summary = solve_small(hand, targets, question, on_answer)) return std::move(*summary);

    start_clock();
    make_room();
    const bool sweeps = question == Question::tally && words::WordSolver::can_sweep(hand, targets);
    return retry_without_caches(on_answer, [&](const OnAnswer& send) {
      if (auto summary = sweeps ? tally_by_sweep(hand, targets) : std::nullopt) return std::move(*summary);
      CombineSearch search(hand, cache, budget);
      AnswerStream stream(targets, search, send, budget);
      if (question == Question::rate) return rate_targets(hand, search, engine, stream);
      if (needs_one_solution(question) && words::WordSolver::suits(hand))
        return engine.answer(hand, question, stream);
      return answer_question(question, search, stream);
    });
  }

  Summary solve(const FillPuzzle& puzzle, const Targets& targets, Question question,
                const OnAnswer& on_answer) {
    check_question(puzzle.rules, targets, question);
    budget.start();
    clear_caches();
    return fill_template(puzzle, question, on_answer, budget);
  }

  /// Runs the search again for as long as it asks for a wider limit on digits. It asks before its first
  /// answer.
  template <class Kind>
  Summary solve_and_widen(const Kind& puzzle, const Targets& targets, Question question,
                          const OnAnswer& on_answer) {
    is_widening = false;
    for (std::optional<Kind> wider;;) {
      try {
        return solve(wider ? *wider : puzzle, targets, question, on_answer);
      } catch (const WiderLimitNeeded& needed) {
        wider.emplace(puzzle).rules.max_power_digits = DigitLimit(needed.digits, false);
        is_widening = true;
        clear_caches();
      }
    }
  }

  /// All tries at one puzzle share its time limit.
  void start_clock() {
    if (!is_widening) budget.start();
  }

  /// What earlier puzzles left behind must not be why this one runs out of memory. If it may be, the
  /// search runs again without it. The answers come out the same, so those already sent are skipped.
  Summary retry_without_caches(const OnAnswer& on_answer, FunctionRef<Summary(const OnAnswer&)> search) {
    if (budget.used() == 0) return search(on_answer);
    std::uint64_t sent = 0;
    bool is_stopped = false;
    const auto send_until_full = [&](const Answer& answer) {
      if (answer.gave_up != nullptr && is_memory(answer.gave_up->limit)) return false;
      ++sent;
      is_stopped = on_answer && !on_answer(answer);
      return !is_stopped;
    };
    Summary summary = search(std::cref(send_until_full));
    if (is_stopped || !ran_out_of_memory(summary)) return summary;

    clear_caches();
    return search([&](const Answer& answer) {
      if (sent == 0) return !on_answer || on_answer(answer);
      --sent;
      return true;
    });
  }

  /// Nothing if it takes a search.
  std::optional<Summary> solve_small(const Hand& hand, const Targets& targets, Question question,
                                     const OnAnswer& on_answer) {
    if (!needs_one_solution(question)) return std::nullopt;
    if (targets.is_range() || targets.is_extreme() || !SmallPuzzle::suits(hand)) return std::nullopt;
    const std::optional<SmallPuzzle> puzzle = SmallPuzzle::of(hand, Value::parse(targets.first().text()));
    if (!puzzle) return std::nullopt;
    note(Shortcut::small_puzzle);
    const bool is_solved = puzzle->solve(small_tree);
    if (!is_solved && question == Question::nearest) return std::nullopt;

    Answer answer{.kind = is_solved ? Answer::Kind::equation : Answer::Kind::no_solution,
                  .target = targets.first().text()};
    const std::string text = is_solved && question != Question::tally ? to_text(small_tree) : "";
    const auto lend = [&]() -> const Expression& { return small_tree; };
    const Solution solution{text, lend, text.empty() ? ArithmeticRules() : hand.arithmetic()};
    if (is_solved) answer.equation = solution.equation(answer.target);
    const bool goes_on = question == Question::tally || !on_answer || on_answer(answer);
    return Summary{.targets = 1, .solved = is_solved ? 1U : 0U, .stopped = !goes_on};
  }

  /// Nothing if it runs out of memory. The search may need less.
  std::optional<Summary> tally_by_sweep(const Hand& hand, const Targets& targets) {
    Summary summary;
    const auto search = [&](std::span<const std::int64_t> open) {
      Table table(budget);
      for (const std::int64_t target : open) table.insert(target);
      CombineSearch(hand, cache, budget).find(table, PuzzleSearch::Want::proof, [&](auto&&...) {
        ++summary.solved;
      });
    };
    run_within_limits(budget, summary, [&] { engine.sweep(hand, targets, summary, search); });
    if (!ran_out_of_memory(summary)) return summary;
    clear_caches();
    return std::nullopt;
  }

  /// Between puzzles: frees the tables of earlier ones if those have grown too large.
  void make_room() {
    if (budget.used() == 0) return;  // which spares a single puzzle a look at the machine's memory
    if (budget.used() > std::min(tuning::cache_bytes, budget.max_memory() / 4) || cache.is_full())
      clear_caches();
  }

  void clear_caches() {
    engine.clear();
    cache.clear();
  }

  Budget budget;
  bool is_widening = false;
  SelectionCache cache{budget};
  words::WordSolver engine{budget};
  Expression small_tree;  // keeps its room from puzzle to puzzle
};

void validate(const DigitRules& rules, const Targets& targets, Question question) {
  check_rules(rules);
  check_question(rules, targets, question);
}

void validate(const CombineRules& rules, const Targets& targets, Question question) {
  check_question(rules, targets, question);
  if (question == Question::rate) check_rules_to_rate(rules, "rate");
  HandRules(rules).check_targets(targets);
}

void validate(const FillRules& rules, const Targets& targets, Question question) {
  check_question(rules, targets, question);
  check_rules(rules);
}

void validate(const Puzzle& puzzle, const Targets& targets, Question question) {
  // A hand may allow more targets than its rules alone do.
  if (const auto* numbers = std::get_if<CombinePuzzle>(&puzzle))
    return void(checked_hand(*numbers, targets, question));
  std::visit([&](const auto& kind) { validate(kind.rules, targets, question); }, puzzle);
  if (const auto* digits = std::get_if<DigitPuzzle>(&puzzle)) static_cast<void>(DigitLine(*digits));
  if (const auto* blanks = std::get_if<FillPuzzle>(&puzzle)) check_template(*blanks, question);
}

std::string within(const Puzzle& puzzle) {
  if (const auto* digits = std::get_if<DigitPuzzle>(&puzzle)) return DigitLine(*digits).within();
  if (const auto* numbers = std::get_if<CombinePuzzle>(&puzzle)) return HandRules(numbers->rules).within();
  return shape_of(std::get<FillPuzzle>(puzzle)).within;
}

std::size_t length_of(const Puzzle& puzzle, const Equation& equation) {
  const Expression tree = tree_of(equation);
  const auto* numbers = std::get_if<CombinePuzzle>(&puzzle);
  const auto* digits = std::get_if<DigitPuzzle>(&puzzle);
  const bool counts_minus = digits != nullptr && digits->rules.leading_minus;
  std::size_t length = 0;
  for (Expression::Index node = 0; node < tree.size(); ++node) {
    if (const std::optional<Operator> op = tree.op(node)) {
      if (numbers == nullptr && (!is_unary(*op) || (counts_minus && op == Operator::negate))) ++length;
    } else if (numbers != nullptr) {
      length += numbers->rules.join ? magnitude(std::ranges::count_if(tree.numeral(node), is_digit)) : 1;
    }
  }
  return length;
}

Solver::Solver(Settings settings) : state_(std::make_unique<State>(std::move(settings))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Summary Solver::solve(const Puzzle& puzzle, const Targets& targets, Question question,
                      const OnAnswer& on_answer) {
  const auto solve_with = [&](const OnAnswer& send) {
    return std::visit(
        [&](const auto& kind) { return state_->solve_and_widen(kind, targets, question, send); }, puzzle);
  };
  if (question != Question::length || !on_answer) return solve_with(on_answer);
  // A search that has no quicker way to a length answers as for `best`.
  return solve_with([&](const Answer& answer) {
    if (answer.kind != Answer::Kind::equation) return on_answer(answer);
    const std::string length = std::to_string(length_of(puzzle, answer.equation));
    return on_answer({.kind = Answer::Kind::count, .target = answer.target, .count = length});
  });
}

}  // namespace getting100
