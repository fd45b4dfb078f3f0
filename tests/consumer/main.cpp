#include <getting100/getting100.hpp>
#include <iostream>

int main() {
  using namespace getting100;
  try {
    Solver solver;
    const CombinePuzzle game{{3, 3, 8, 8}, {.use_all = true, .fractions = true}};
    const Summary summary = solver.solve(game, 24, Question::solutions, [](const Answer& answer) {
      std::cout << answer.equation.expression << " = " << answer.equation.value << '\n';
      return true;  // go on
    });
    return summary.solved == 1 ? 0 : 1;
  } catch (const InputError& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
