// The public entry point: checks a puzzle and hands it to the module that solves its kind.
#include "getting100/solver.hpp"

#include "combine/combine_finder.hpp"
#include "digits/digit_finder.hpp"
#include "digits/listing.hpp"
#include "puzzle/questions.hpp"

namespace getting100 {

struct Solver::State {
  explicit State(Settings settings) : budget(std::move(settings)) {}

  Summary solve(const DigitPuzzle& puzzle, const Targets& targets, Question question,
                const OnAnswer& on_answer) {
    const DigitLine line(puzzle);
    check_question(puzzle.rules, targets, question);
    if (question != Question::list) {
      DigitFinder finder(line, budget);
      return answer_question(finder, targets, question, on_answer, block, budget);
    }
    return list_equations(line, targets.first(), on_answer, budget);
  }

  Summary solve(const CombinePuzzle& puzzle, const Targets& targets, Question question,
                const OnAnswer& on_answer) {
    check_question(puzzle.rules, question);
    const Hand hand(puzzle, targets);
    CombineFinder finder(hand, cache, budget);
    return answer_question(finder, targets, question, on_answer, block, budget);
  }

  Budget budget;
  SelectionCache cache{budget};
  TargetBlock block{budget};
};

void validate(const DigitRules& rules, const Targets& targets, Question question) {
  check_rules(rules);
  check_question(rules, targets, question);
}

void validate(const CombineRules& rules, const Targets& targets, Question question) {
  check_question(rules, question);
  HandRules(rules).check_targets(targets);
}

Solver::Solver(Settings settings) : state_(std::make_unique<State>(std::move(settings))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Summary Solver::solve(const Puzzle& puzzle, const Targets& targets, Question question,
                      const OnAnswer& on_answer) {
  state_->cache.make_room();
  state_->budget.start();
  return std::visit([&](const auto& kind) { return state_->solve(kind, targets, question, on_answer); },
                    puzzle);
}

}  // namespace getting100
