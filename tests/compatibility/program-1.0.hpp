// A program written against the headers of release 1.0. It must keep compiling and working as it stands.
#pragma once

#include <getting100/getting100.hpp>
#include <sstream>

namespace written_for_1_0 {

using namespace getting100;

struct KindOf {
  const char* operator()(const DigitPuzzle& /*puzzle*/) const { return "digits"; }
  const char* operator()(const CombinePuzzle& /*puzzle*/) const { return "combine"; }
};

// These switches have no default, so with warnings as errors a new enumerator stops the build.
constexpr bool is_about_solutions(Question question) {
  switch (question) {
    case Question::best:
    case Question::nearest:
    case Question::solutions:
    case Question::count:
    case Question::tally:
      return true;
    case Question::list:
      break;
  }
  return false;
}

constexpr bool is_settled(Answer::Kind kind) {
  switch (kind) {
    case Answer::Kind::equation:
    case Answer::Kind::no_solution:
    case Answer::Kind::count:
      return true;
    case Answer::Kind::gave_up:
      break;
  }
  return false;
}

static_assert(is_about_solutions(Question::tally) && is_settled(Answer::Kind::count));

inline std::string run() {
  std::ostringstream out;
  // Structs are filled in by position, and enums are stored as numbers.
  Solver made(Settings{1, std::chrono::seconds(60), 1U << 28, [](std::size_t /*memory*/) { return true; }});
  Solver solver = std::move(made);
  const Puzzle quiz = DigitPuzzle{"123456789", "+--", DigitRules{false, false, false, false, false, 100}};
  const Puzzle hand = CombinePuzzle{{3, 3, 8, 8}, CombineRules{true, true, "+-*/"}};
  out << std::visit(KindOf(), quiz) << ' ' << std::visit(KindOf(), hand) << ' '
      << static_cast<int>(Question::tally) << static_cast<int>(Answer::Kind::gave_up)
      << static_cast<int>(Equation::Result::too_large) << '\n';

  const auto print = [&](const Answer& answer) {
    if (answer.kind == Answer::Kind::equation) {
      out << to_steps(answer.equation) << " | " << to_rpn(answer.equation) << '\n';
    } else {
      out << answer.target << ':' << answer.count << answer.cause << '\n';
    }
    return true;
  };
  solver.solve(quiz, 100, Question::best, print);
  solver.solve(hand, Number::parse("48/2"), Question::solutions, print);
  solver.solve(CombinePuzzle{{9, 11}}, 10, Question::nearest, print);
  solver.solve(CombinePuzzle{{2, 3}}, Targets(6, 7), Question::count, print);
  out << solver.solve(quiz, 100, Question::list).tested << '\n';
  out << solver.solve(quiz, 100, Question::list, [](const Answer&) { return false; }).stopped << '\n';
  const Summary summary = solver.solve(CombinePuzzle{{2, 3}}, Targets::parse("1..9"), Question::tally);
  out << summary.solved << " of " << summary.targets << summary.gave_up << '\n';
  out << to_steps({"2 ^ 10 - 1", "too large", Equation::Result::too_large}, 3) << '\n';
  out << Number::parse("3.5").text() << (Number(3) < Number::parse("7/2")) << Number().is_whole() << '\n';
  try {
    solver.solve(CombinePuzzle{{1, 2}}, Number::parse("1/2"), Question::best);
  } catch (const InputError&) {
    out << "refused\n";
  }
  return out.str();
}

}  // namespace written_for_1_0
