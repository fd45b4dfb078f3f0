// The public notations. They show the very steps that a reader of the text would take.
#include "getting100/equation.hpp"

#include <algorithm>

#include "core/expression/flatten.hpp"
#include "core/expression/reader.hpp"
#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"
#include "getting100/limits.hpp"

namespace getting100 {
namespace {

bool has_tree(const Equation& equation) {
  return equation.solution != nullptr && equation.solution_text == equation.expression.data();
}

Expression tree_of(const Equation& equation) {
  return has_tree(equation) ? as_written(equation.solution->tree()) : read_expression(equation.expression);
}

ArithmeticRules arithmetic_of(const Equation& equation, int max_power_digits) {
  if (has_tree(equation)) return equation.solution->arithmetic;
  // Where the whole has a value, each step has one, whatever the limit was.
  const bool has_value =
      equation.value != Value::undefined().text() && equation.value != Value::too_large().text();
  if (has_value) return {.max_power_digits = limits::power_digits, .surd_roots = limits::surd_roots};
  return {std::max(max_power_digits, 1)};
}

std::vector<std::string> steps_of(const Equation& equation, int max_power_digits, StepOrder order) {
  // Where an equation is both undefined and too large, its own word stands.
  return steps_of(tree_of(equation), arithmetic_of(equation, max_power_digits), equation.value, order);
}

}  // namespace

std::string to_steps(const Equation& equation, int max_power_digits) {
  std::string line;
  for (const std::string& step : steps_of(equation, max_power_digits, StepOrder::as_read))
    line.append(line.empty() ? "" : "; ").append(step);
  if (line.empty()) line.append(equation.expression).append(" = ").append(equation.value);
  return line;
}

std::string to_rpn(const Equation& equation) {
  return to_postfix(tree_of(equation)).append(" = ").append(equation.value);
}

std::string to_unicode(const Equation& equation) {
  const bool is_negative = equation.value.starts_with('-');
  return to_text(tree_of(equation), Signs::unicode)
      .append(is_negative ? " = −" : " = ")
      .append(equation.value.substr(is_negative ? 1 : 0));
}

Hint hint_for(const Equation& equation, std::size_t shown, int max_power_digits) {
  std::vector<std::string> steps = steps_of(equation, max_power_digits, StepOrder::helpful_first);
  const std::size_t all = steps.size();
  if (all > 0) steps.resize(std::min(shown, all - 1));
  return {all, std::move(steps)};
}

}  // namespace getting100
