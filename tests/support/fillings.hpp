// A template's fillings, their count and the verdict on an answer, from the library.
#pragma once

#include "getting100/check.hpp"
#include "support/catch.hpp"

namespace getting100::test {

using Lines = std::vector<std::string>;

inline Lines filled(const FillPuzzle& puzzle, const Settings& settings = {}) {
  Lines lines;
  const auto keep = [&](const Answer& answer) {
    lines.emplace_back(answer.equation.filling);
    return true;
  };
  const Summary summary = Solver(settings).solve(puzzle, {}, Question::solutions, keep);
  CAPTURE(puzzle.text);
  CHECK(!summary.gave_up);
  return lines;
}

struct Counted : Summary {
  std::string count;
};

inline Counted count_fillings(const FillPuzzle& puzzle, const Settings& settings = {}) {
  std::string count;
  const Summary summary = Solver(settings).solve(puzzle, {}, Question::count, [&](const Answer& answer) {
    count = answer.count;
    return true;
  });
  return {summary, count};
}

inline std::string verdict_on(const FillPuzzle& puzzle, const std::string& answer,
                              const CheckOptions& options = {}) {
  Solver solver;
  return std::string(name_of(check(solver, puzzle, {}, answer, options).verdict));
}

}  // namespace getting100::test
