// The library's answers, copied out so that a test can look at them afterwards.
#pragma once

#include <string>
#include <vector>

#include "getting100/getting100.hpp"

namespace getting100::test {

struct Reply {
  Answer::Kind kind;
  std::string target;
  std::string expression;
  std::string value;  // or the count
  bool is_match;

  bool operator==(const Reply&) const = default;
};

inline std::vector<Reply> ask(Solver& solver, const Puzzle& puzzle, const std::string& targets,
                              Question question) {
  std::vector<Reply> replies;
  solver.solve(puzzle, Targets::parse(targets), question, [&](const Answer& answer) {
    const Equation& equation = answer.equation;
    const bool is_equation = answer.kind == Answer::Kind::equation;
    replies.push_back({answer.kind, std::string(answer.target), std::string(equation.expression),
                       std::string(is_equation ? equation.value : answer.count),
                       is_equation && equation.result == Equation::Result::match});
    return true;
  });
  return replies;
}

}  // namespace getting100::test
