// An expression on its way to the caller. A listing has millions, so its tree is made only if it is asked
// for.
#pragma once

#include <string_view>

#include "core/expression/expression.hpp"
#include "core/runtime/function_ref.hpp"
#include "getting100/equation.hpp"

namespace getting100 {

/// It borrows all that it holds.
struct Equation::Solution {
  std::string_view text;  // as `to_text` would write the tree
  FunctionRef<Expression()> tree;
  ArithmeticRules arithmetic;  // under which it was worked out

  [[nodiscard]] Equation equation(std::string_view its_value, Result its_result = Result::match) const {
    return {text, its_value, its_result, this};
  }
};

using Solution = Equation::Solution;

/// For text that the program wrote: `8 / 4 <= -2` as `8 ÷ 4 ≤ −2`. The `/` of a fraction such as `2/3` stays.
std::string with_signs_of_print(std::string_view text);

}  // namespace getting100
