// Each question that a user can ask of `combine` or of digits in order, in terms of a PuzzleSearch. The
// answers go out through an AnswerStream, whose header declares `answer_question`.
#include <vector>

#include "core/expression/writer.hpp"
#include "solve/answer_stream.hpp"
#include "solve/neighbourhood.hpp"

namespace getting100 {
namespace {

using Index = Table::Index;
using Want = PuzzleSearch::Want;

void tally(const Table& block, PuzzleSearch& search, AnswerStream& stream) {
  // `1..` ends at its first target without a solution, so a target counts only once all before it are solved.
  std::vector<bool> is_solved(stream.targets().is_open() ? block.size() : 0);
  Index next = 0;
  search.find(block, Want::proof, [&](Index i, const Expression&) {
    if (is_solved.empty()) return void(++stream.summary().solved);
    for (is_solved[i] = true; next < block.size() && is_solved[next]; ++next) ++stream.summary().solved;
  });
  stream.skip(block.size());
}

void count_solutions(const Table& block, PuzzleSearch& search, AnswerStream& stream) {
  search.count(block, [&](Index, const Value& count) {
    if (!count.is_zero()) ++stream.summary().solved;
    stream.finish_next({.kind = Answer::Kind::count, .count = count.text()});
  });
}

void list_solutions(const Table& block, PuzzleSearch& search, AnswerStream& stream) {
  const std::vector<bool> worth_asking = search.may_have_solutions(block);
  for (Index i = 0; i < block.size(); ++i, stream.skip(1)) {
    if (!worth_asking[i]) continue;
    const std::string target = block[i].text();
    Answer answer{.target = target, .equation = {.expression = {}, .value = target}};
    search.each_solution(block[i], [&](const Solution& solution) {
      if (answer.equation.expression.empty()) ++stream.summary().solved;
      answer.equation.expression = solution.text;
      answer.equation.solution = &solution;
      stream.send(answer);
    });
  }
}

/// Solutions that wait for their turn, by the index of their value.
class WaitingTrees {
 public:
  explicit WaitingTrees(Budget& budget) : budget_(&budget), trees_(&budget) {}
  WaitingTrees(const WaitingTrees&) = delete;
  WaitingTrees& operator=(const WaitingTrees&) = delete;
  ~WaitingTrees() { budget_->release(bytes_); }

  void resize(Index size) { trees_.resize(size); }
  [[nodiscard]] bool has(Index i) const { return i < trees_.size() && !trees_[i].empty(); }
  const Expression& operator[](Index i) const { return trees_[i]; }

  void keep(Index i, Expression tree) {
    budget_->charge(tree.heap_bytes());
    bytes_ += tree.heap_bytes();
    trees_[i] = std::move(tree);
  }

 private:
  Budget* budget_;
  std::pmr::vector<Expression> trees_;
  std::size_t bytes_ = 0;
};

/// One solution for each target of a block. The search finds them in any order, and each is sent once all
/// before it have been. A solution that was found before a limit is still sent.
class OneEach {
 public:
  OneEach(const Table& block, PuzzleSearch& search, AnswerStream& stream)
      : block_(&block),
        search_(&search),
        stream_(&stream),
        solutions_(stream.budget()),
        neighbours_(stream.budget()),
        solutions_nearby_(stream.budget()) {}

  /// With a `neighbourhood`, a target without a solution gets that of the nearest number.
  void answer(Want want, Neighbourhood* neighbourhood) {
    run_within_limits(stream_->budget(), stream_->summary(), [&] {
      solutions_.resize(block_->size());
      search_->find(*block_, want, [&](Index i, const Expression& solution) {
        solutions_.keep(i, solution);
        send_solutions();
      });
      if (neighbourhood != nullptr) solve_neighbours(*neighbourhood);
    });
    if (stream_->summary().stopped) throw Stopped();
    for (; sent_ < block_->size(); send_solutions()) send_unsolved(sent_++);
  }

 private:
  void send(const Expression& tree, const Value& value, Equation::Result result) {
    const std::string text = to_text(tree);
    const auto lend = [&]() -> const Expression& { return tree; };
    stream_->finish_next(
        {.equation = Solution{text, lend, search_->arithmetic()}.equation(value.text(), result)});
  }

  void solve_neighbours(Neighbourhood& neighbourhood) {
    neighbourhood.learn(*block_, [&](Index i) { return solutions_.has(i); });
    neighbour_of_.resize(block_->size(), Table::absent);
    for (Index i = sent_; i < block_->size(); ++i) {
      if (solutions_.has(i)) continue;
      if (const std::optional<Value> nearest = neighbourhood.nearest_to((*block_)[i]))
        neighbour_of_[i] = neighbours_.insert(*nearest);
      if (stream_->targets().is_open()) break;
    }
    solutions_nearby_.resize(neighbours_.size());
    search_->find(neighbours_, Want::best,
                  [&](Index i, const Expression& solution) { solutions_nearby_.keep(i, solution); });
  }

  void send_solutions() {
    for (; solutions_.has(sent_); ++sent_) {
      ++stream_->summary().solved;
      send(solutions_[sent_], (*block_)[sent_], Equation::Result::match);
    }
  }

  void send_unsolved(Index target) {
    const Index near = target < neighbour_of_.size() ? neighbour_of_[target] : Table::absent;
    if (solutions_nearby_.has(near)) {
      send(solutions_nearby_[near], neighbours_[near], Equation::Result::miss);
    } else if (!stream_->summary().gave_up) {
      stream_->finish_next({.kind = Answer::Kind::no_solution});
    } else {
      stream_->give_up_on_next();
    }
  }

  const Table* block_;
  PuzzleSearch* search_;
  AnswerStream* stream_;
  WaitingTrees solutions_;
  Index sent_ = 0;
  Table neighbours_;
  std::vector<Index> neighbour_of_;  // by target
  WaitingTrees solutions_nearby_;    // by neighbour
};

}  // namespace

Summary answer_question(Question question, PuzzleSearch& search, AnswerStream& stream) {
  Neighbourhood neighbourhood(search, stream.budget());
  const bool needs_neighbours =
      question == Question::nearest && !stream.targets().is_all() && !stream.targets().is_extreme();
  const auto answer_block = [&](const Table& block) {
    if (question == Question::tally) return tally(block, search, stream);
    if (question == Question::count) return count_solutions(block, search, stream);
    if (question == Question::solutions) return list_solutions(block, search, stream);
    OneEach(block, search, stream)
        .answer(question == Question::first ? Want::first : Want::best,
                needs_neighbours ? &neighbourhood : nullptr);
  };
  return stream.run(answer_block, question != Question::tally);
}

}  // namespace getting100
