// A program written against the headers of release 1.1. It must keep compiling and working as it stands.
#pragma once

#include <getting100/getting100.hpp>
#include <sstream>

namespace written_for_1_1 {

using namespace getting100;

// These switches have no default, so with warnings as errors a new enumerator stops the build.
constexpr int marks_for(Verdict verdict) {
  switch (verdict) {
    case Verdict::right:
      return 2;
    case Verdict::steps:
    case Verdict::value:
      return 1;
    case Verdict::unreadable:
    case Verdict::numbers:
    case Verdict::operators:
    case Verdict::solvable:
      break;
  }
  return 0;
}

constexpr bool is_graded(Deal::Level level) {
  switch (level) {
    case Deal::Level::easy:
    case Deal::Level::medium:
    case Deal::Level::hard:
      return true;
    case Deal::Level::any:
      break;
  }
  return false;
}

static_assert(marks_for(Verdict::value) == 1 && is_graded(Deal::Level::hard));

// Structs are filled in by position throughout.

inline void solve(Solver& solver, std::ostream& out) {
  const CombineRules rules{
      true, false, "+-*/", false, false, 100, ExtraRules{true, true, false, false, false, false}};
  const auto print = [&](const Answer& answer) {
    if (answer.kind == Answer::ExtraKind::difficulty) {
      out << "rated " << (answer.difficulty > 0) << '\n';
    } else {
      const Hint hint = hint_for(answer.equation);
      out << to_unicode(answer.equation) << " | " << hint.steps << ' ' << hint.first.at(0) << '\n';
    }
    return true;
  };
  solver.solve(CombinePuzzle{{9}, rules}, 6, Question::best, print);
  solver.solve(DigitPuzzle{"123456789", "+--"}, 100, ExtraQuestion::first, print);
  solver.solve(CombinePuzzle{{4, 6}}, 24, ExtraQuestion::rate, print);
  try {
    validate(CombineRules{}, Number::parse("1/2"), Question::best);
  } catch (const RuleError& error) {
    out << (error.worded([](const std::string& name) { return '<' + name + '>'; }).find("<fractions>") !=
            std::string::npos)
        << '\n';
  }
}

inline void mark(Solver& solver, std::ostream& out) {
  for (const char* answer : {"6 x 4", "4 + 6", "4 * 7", "none", "six fours"}) {
    const Judgement judgement = check(solver, CombinePuzzle{{4, 6}}, 24, answer);
    out << name_of(judgement.verdict) << marks_for(judgement.verdict) << judgement.gave_up << ' ';
  }
  const Judgement judgement = check(solver, CombinePuzzle{{4, 6}}, 24, "(4) * 6");
  out << to_steps({judgement.expression, judgement.value}) << ' '
      << Judgement{Verdict::value, "why", "", "", ""}.reason << '\n';
}

inline void deal(std::ostream& out) {
  const Deal pair{{2, 3}, false, 2, 2, 6, CombineRules{}, Deal::Level::any, false, 7, true, true};
  const DealSummary summary = generate(pair, 5, [&](const Dealt& puzzle) {
    out << puzzle.numbers.size() << ' ' << puzzle.target << ' ' << puzzle.expression.size() << ' '
        << puzzle.difficulty.has_value() << ' ';
    return true;
  });
  out << summary.dealt << summary.exhausted << summary.stopped << summary.gave_up << ' '
      << Deal::countdown().most_numbers << Deal::twenty_four().most_numbers << '\n';
}

inline void list(std::ostream& out) {
  const ListingFormat format{
      [](const Equation& equation, std::string& text) { text.append(equation.expression) += "! "; },
      ListingFormat::Frame{"[", ":", "] "}};
  const ListingSummary summary =
      write_listing(DigitPuzzle{"123", "+"}, 15, format, [&](std::string_view block) {
        out << block;
        return true;
      });
  out << summary.matches << " of " << summary.tested << '\n';
}

inline std::string run() {
  std::ostringstream out;
  Solver solver(Settings{1, std::nullopt, 0, {}, [](std::size_t /*memory*/) {}});
  solve(solver, out);
  mark(solver, out);
  deal(out);
  list(out);
  return out.str();
}

}  // namespace written_for_1_1
