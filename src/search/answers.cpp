#include "search/answers.hpp"

#include <fmt/format.h>

#include <vector>

#include "expression/writer.hpp"
#include "search/neighbourhood.hpp"

namespace getting100 {
namespace {

using Index = Table::Index;
using Texts = std::pmr::vector<std::pmr::string>;  // empty for a target without one

class Answerer {
 public:
  Answerer(Finder& finder, const Targets& targets, const OnAnswer& on_answer, Budget& budget)
      : finder_(&finder),
        on_answer_(&on_answer),
        budget_(&budget),
        neighbourhood_(finder, budget),
        next_(Value::parse(targets.first().text())),
        last_(Value::parse(targets.last().text())) {
    summary_.targets = magnitude((last_ - next_).numerator()) + 1;
  }

  Summary run(Question question, TargetBlock& block) {
    run_within_limits(*budget_, summary_, [&] {
      while (next_ <= last_) answer_block(block.of(next_, last_), question);
    });
    if (!summary_.gave_up.empty() && question != Question::tally) {
      run_within_limits(*budget_, summary_, [&] {
        while (next_ <= last_) give_up_on_next();
      });
    }
    return summary_;
  }

 private:
  void answer_block(const Table& block, Question question) {
    switch (question) {
      case Question::count:
        return count(block);
      case Question::solutions:
        return list_solutions(block);
      case Question::tally:
        return tally(block);
      default:
        return give_one_each(block, question);
    }
  }

  void tally(const Table& block) {
    finder_->find(block, Finder::Want::proof, [&](Index, const Expression&) { ++summary_.solved; });
    next_ = next_ + block.size();
  }

  void count(const Table& block) {
    finder_->count(block, [&](Index, const Value& count) {
      if (!count.is_zero()) ++summary_.solved;
      finish_next({.kind = Answer::Kind::count, .count = count.text()});
    });
  }

  void list_solutions(const Table& block) {
    const std::vector<bool> worth_asking = finder_->may_have_solutions(block);
    for (Index i = 0; i < block.size(); ++i, next_ = next_ + 1) {
      if (!worth_asking[i]) continue;
      const std::string target = block[i].text();
      Answer answer{.target = target, .equation = {.expression = {}, .value = target}};
      finder_->each_solution(block[i], [&](std::string_view expression) {
        if (answer.equation.expression.empty()) ++summary_.solved;
        answer.equation.expression = expression;
        send(answer);
      });
    }
  }

  /// Each answer goes out as soon as those before it have. One that is found before a limit still stands.
  void give_one_each(const Table& block, Question question) {
    const Finder::Want want = question == Question::first ? Finder::Want::first : Finder::Want::best;
    Texts solutions(budget_);
    Index sent = 0;
    const auto has = [](const Texts& found, Index i) { return i < found.size() && !found[i].empty(); };
    const auto send_solutions = [&] {
      for (; has(solutions, sent); ++sent) {
        ++summary_.solved;
        finish_next({.equation = {solutions[sent], block[sent].text()}});
      }
    };

    Table neighbours(*budget_);
    Texts solutions_nearby(budget_);
    std::vector<Index> neighbour_of;
    run_within_limits(*budget_, summary_, [&] {
      solutions.resize(block.size());
      finder_->find(block, want, [&](Index i, const Expression& solution) {
        solutions[i] = to_text(solution);
        send_solutions();
      });
      if (question != Question::nearest) return;
      neighbourhood_.learn(block, [&](Index i) { return has(solutions, i); });
      neighbour_of.resize(block.size(), Table::absent);
      for (Index i = sent; i < block.size(); ++i) {
        if (has(solutions, i)) continue;
        if (const std::optional<Value> nearest = neighbourhood_.nearest_to(block[i]))
          neighbour_of[i] = neighbours.insert(*nearest);
      }
      solutions_nearby.resize(neighbours.size());
      finder_->find(neighbours, want,
                    [&](Index i, const Expression& solution) { solutions_nearby[i] = to_text(solution); });
    });
    if (summary_.stopped) throw Stopped();

    for (; sent < block.size(); send_solutions()) {
      const Index near = sent < neighbour_of.size() ? neighbour_of[sent] : Table::absent;
      ++sent;
      if (has(solutions_nearby, near)) {
        finish_next({.equation = {solutions_nearby[near], neighbours[near].text(), Equation::Result::miss}});
      } else if (summary_.gave_up.empty()) {
        finish_next({.kind = Answer::Kind::no_solution});
      } else {
        give_up_on_next();
      }
    }
    while (!summary_.gave_up.empty() && next_ <= last_) give_up_on_next();
  }

  void give_up_on_next() { finish_next({.kind = Answer::Kind::gave_up, .cause = summary_.gave_up}); }

  void finish_next(Answer answer) {
    const std::string target = next_.text();
    answer.target = target;
    next_ = next_ + 1;
    send(answer);
  }

  void send(const Answer& answer) const {
    if (*on_answer_ && !(*on_answer_)(answer)) throw Stopped();
  }

  Finder* finder_;
  const OnAnswer* on_answer_;
  Budget* budget_;
  Neighbourhood neighbourhood_;
  Value next_;  // the first target not yet answered
  Value last_;
  Summary summary_;
};

}  // namespace

void run_within_limits(Budget& budget, Summary& summary, FunctionRef<void()> work) {
  constexpr double mebibyte = 1 << 20;
  try {
    work();
  } catch (const Stopped&) {
    summary.stopped = true;
  } catch (const TimeLimit&) {
    summary.gave_up = fmt::format("reached the time limit of {:g} s",
                                  budget.settings().time_limit.value_or(std::chrono::seconds(0)).count());
  } catch (const MemoryLimit&) {
    summary.gave_up = fmt::format("reached the memory limit of {:g} MiB",
                                  static_cast<double>(budget.max_memory()) / mebibyte);
  } catch (const std::bad_alloc&) {
    summary.gave_up = "out of memory";  // short enough to need no allocation
  }
}

Summary answer_question(Finder& finder, const Targets& targets, Question question, const OnAnswer& on_answer,
                        TargetBlock& block, Budget& budget) {
  return Answerer(finder, targets, on_answer, budget).run(question, block);
}

}  // namespace getting100
