// The public entry point: checks a puzzle and hands it to the module that solves its kind.
#include "getting100/solver.hpp"

#include "combine/combine_finder.hpp"
#include "digits/digit_finder.hpp"
#include "digits/listing.hpp"
#include "support/text.hpp"

namespace getting100 {

struct Solver::State {
  explicit State(Settings settings) : budget(std::move(settings)) {}

  Summary solve(const DigitPuzzle& puzzle, const Targets& targets, Question question,
                const OnAnswer& on_answer) {
    const DigitLine line(puzzle);
    if (question != Question::list) {
      DigitFinder finder(line, budget);
      return answer_question(finder, targets, question, on_answer, block, budget);
    }
    if (targets.is_range()) {
      throw InputError("--list expects a single TARGET, not the range " +
                       quote(targets.first().text() + ".." + targets.last().text()));
    }
    return list_equations(line, targets.first(), on_answer, budget);
  }

  Summary solve(const CombinePuzzle& puzzle, const Targets& targets, Question question,
                const OnAnswer& on_answer) {
    if (question == Question::list)
      throw InputError("--list is for digits in order, not for combine: try --solutions");
    const Hand hand(puzzle, targets);
    CombineFinder finder(hand, cache, budget);
    return answer_question(finder, targets, question, on_answer, block, budget);
  }

  Budget budget;
  SelectionCache cache{budget};
  TargetBlock block{budget};
};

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
