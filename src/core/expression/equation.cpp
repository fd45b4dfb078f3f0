// The notations of the public equation.hpp: steps, RPN, Unicode signs and hints. Each is written from the
// trees of solution.hpp, regrouped by `as_written`, so that it shows the very steps that a reader of the
// plain text would take.
#include "getting100/equation.hpp"

#include <algorithm>

#include "core/expression/flatten.hpp"
#include "core/expression/reader.hpp"
#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

ArithmeticRules arithmetic_of(const Equation& equation) {
  if (equation.solution != nullptr) return equation.solution->arithmetic;
  // The caller's Equation does not say which limit it was found under. But if it has a value, so has each
  // step.
  const bool has_value =
      equation.value != Value::undefined().text() && equation.value != Value::too_large().text();
  if (has_value) return widest_arithmetic;
  return {};
}

const FilledStatements* statements_of(const Equation& equation) {
  return equation.solution != nullptr ? equation.solution->statements : nullptr;
}

/// Whether the side only states a value, such as `-7/2` or `sqrt(8)`, and so has no steps.
bool is_value(const Expression& side, const Equation& equation) {
  if (side.size() > 2) return false;
  return side.size() == 1 || side.op(side.root()) == Operator::negate || to_text(side) == equation.value;
}

std::vector<std::string> steps_of(const Equation& equation, StepOrder order) {
  const FilledStatements* const statements = statements_of(equation);
  // If the steps end without a value, the equation says whether it is `undefined` or `too large`.
  if (statements == nullptr)
    return steps_of(as_written(tree_of(equation)), arithmetic_of(equation), equation.value, order);
  std::vector<std::string> steps;
  for (const FilledStatements::Side& side : statements->sides) {
    if (is_value(side.tree, equation)) continue;
    std::ranges::move(steps_of(as_written(side.tree), arithmetic_of(equation), equation.value, order,
                               statements->has_decimals),
                      std::back_inserter(steps));
  }
  return steps;
}

}  // namespace

Expression tree_of(const Equation& equation) {
  return equation.solution != nullptr ? equation.solution->tree() : read_expression(equation.expression);
}

std::string_view sign_of(Relation relation) {
  constexpr auto signs = std::to_array<std::string_view>({"", "=", "<", ">", "<=", ">=", ""});
  return signs[static_cast<std::size_t>(relation)];
}

std::string FilledStatements::line(FunctionRef<std::string(const Side&)> spell) const {
  constexpr std::size_t usual_size = 48;
  std::string text;
  text.reserve(usual_size);
  for (const Side& side : sides) {
    if (side.relation == Relation::of) {
      text += ' ';
    } else if (side.relation != Relation::none) {
      ((text += ' ') += sign_of(side.relation)) += ' ';
    } else if (!text.empty()) {
      text += "; ";
    }
    text += spell(side);
    if (!side.condition.empty()) (text += ' ') += side.condition;
  }
  return text;
}

std::string to_steps(const Equation& equation) {
  std::string line = separated(steps_of(equation, StepOrder::as_read), "; ");
  if (!line.empty()) return line;
  if (!equation.filling.empty()) return std::string(equation.filling);
  return line.append(equation.expression).append(" = ").append(equation.value);
}

std::string to_rpn(const Equation& equation) {
  const FilledStatements* const statements = statements_of(equation);
  if (statements == nullptr)
    return to_postfix(as_written(tree_of(equation))).append(" = ").append(equation.value);
  return statements->line([&](const FilledStatements::Side& side) {
    return is_value(side.tree, equation) ? text_of_side(side.tree) : to_postfix(as_written(side.tree));
  });
}

std::string with_signs_of_print(std::string_view text) {
  constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"-", "−"}, {"*", "×"}, {" / ", " ÷ "}, {"sqrt", "√"}, {"<=", "≤"}, {">=", "≥"}});
  std::string printed;
  while (!text.empty()) {
    const auto* const row =
        std::ranges::find_if(signs, [&](const auto& each) { return text.starts_with(each.first); });
    printed += row == signs.end() ? text.substr(0, 1) : row->second;
    text.remove_prefix(row == signs.end() ? 1 : row->first.size());
  }
  return printed;
}

std::string to_unicode(const Equation& equation) {
  if (const FilledStatements* const statements = statements_of(equation)) {
    std::string line = with_signs_of_print(
        statements->line([](const FilledStatements::Side& side) { return text_of_side(side.tree); }));
    if (!statements->has_spaces) std::erase(line, ' ');
    return line;
  }
  const bool is_negative = equation.value.starts_with('-');
  return to_text(as_written(tree_of(equation)), Signs::unicode)
      .append(is_negative ? " = −" : " = ")
      .append(equation.value.substr(is_negative ? 1 : 0));
}

Hint hint_for(const Equation& equation, std::size_t shown) {
  std::vector<std::string> steps = steps_of(equation, StepOrder::helpful_first);
  const std::size_t all = steps.size();
  if (all > 0) steps.resize(std::min(shown, all - 1));
  return {all, std::move(steps)};
}

}  // namespace getting100
