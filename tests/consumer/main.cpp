#include <getting100/getting100.hpp>
#include <iostream>

int main() {
  using namespace getting100;
  try {
    Solver solver;
    const CombinePuzzle game{{3, 3, 8, 8}, {.use_all = true, .fractions = true}};
    solver.solve(game, 24, Question::solutions, [](const Answer& answer) {
      std::cout << answer.equation.expression << " = " << answer.equation.value << '\n';
      return true;  // go on
    });

    const Judgement judgement = check(solver, game, 24, "8 x 3");
    std::cout << name_of(judgement.verdict) << ": " << judgement.reason << '\n';

    Deal deal = Deal::twenty_four();
    deal.level = Deal::Level::hard;
    generate(deal, 3, [](const Dealt& puzzle) {
      for (const Number& number : puzzle.numbers) std::cout << number.text() << ' ';
      std::cout << "for " << puzzle.target << '\n';
      return true;
    });
  } catch (const InputError& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
