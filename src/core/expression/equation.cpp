// The public notations. They show the very steps that a reader of the text would take.
#include "getting100/equation.hpp"

#include <algorithm>

#include "core/expression/flatten.hpp"
#include "core/expression/reader.hpp"
#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

Expression tree_of(const Equation& equation) {
  return equation.solution != nullptr ? as_written(equation.solution->tree())
                                      : read_expression(equation.expression);
}

ArithmeticRules arithmetic_of(const Equation& equation) {
  if (equation.solution != nullptr) return equation.solution->arithmetic;
  // Where the whole has a value, each step has one, whatever the limit was.
  const bool has_value =
      equation.value != Value::undefined().text() && equation.value != Value::too_large().text();
  if (has_value) return widest_arithmetic;
  return {};
}

/// Visits each side of a filling, with the relation or `;` that follows it.
void each_side(std::string_view filling,
               FunctionRef<void(std::string_view side, std::string_view sign)> visit) {
  while (!filling.empty()) {
    const std::size_t end = std::min(filling.find_first_of("=<>;"), filling.size());
    const std::size_t next = std::min(filling.find_first_not_of("=<>;", end), filling.size());
    visit(trimmed(filling.substr(0, end)), filling.substr(end, next - end));
    filling.remove_prefix(next);
  }
}

/// Such as `-7/2`, which the program writes as a value and not as a calculation.
bool is_value(std::string_view side, const Equation& equation) {
  const bool is_nerdle = equation.filling.find(' ') == std::string_view::npos;
  return side == equation.value ||
         (!is_nerdle && side.find_first_not_of("0123456789-/") == std::string_view::npos);
}

std::vector<std::string> steps_of(const Equation& equation, StepOrder order) {
  // Where an equation is both undefined and too large, its own word stands.
  if (equation.filling.empty())
    return steps_of(tree_of(equation), arithmetic_of(equation), equation.value, order);
  std::vector<std::string> steps;
  each_side(equation.filling, [&](std::string_view side, std::string_view /*sign*/) {
    if (is_value(side, equation)) return;
    std::ranges::move(steps_of(read_expression(side), arithmetic_of(equation), equation.value, order),
                      std::back_inserter(steps));
  });
  return steps;
}

}  // namespace

std::string to_steps(const Equation& equation) {
  std::string line = separated(steps_of(equation, StepOrder::as_read), "; ");
  if (!line.empty()) return line;
  if (!equation.filling.empty()) return std::string(equation.filling);
  return line.append(equation.expression).append(" = ").append(equation.value);
}

std::string to_rpn(const Equation& equation) {
  if (equation.filling.empty()) return to_postfix(tree_of(equation)).append(" = ").append(equation.value);
  std::string line;
  each_side(equation.filling, [&](std::string_view side, std::string_view sign) {
    line += is_value(side, equation) ? std::string(side) : to_postfix(read_expression(side));
    if (!sign.empty()) line.append(sign == ";" ? "" : " ").append(sign).append(" ");
  });
  return line;
}

std::string with_signs_of_print(std::string_view text) {
  constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"-", "−"}, {"*", "×"}, {" / ", " ÷ "}, {"sqrt", "√"}, {"<=", "≤"}, {">=", "≥"}, {"/", "÷"}});
  // Only where no sign has spaces is a bare `/` a division.
  const auto rows = std::span(signs).first(signs.size() - (text.find(' ') == std::string_view::npos ? 0 : 1));
  std::string printed;
  while (!text.empty()) {
    const auto row =
        std::ranges::find_if(rows, [&](const auto& each) { return text.starts_with(each.first); });
    printed += row == rows.end() ? text.substr(0, 1) : row->second;
    text.remove_prefix(row == rows.end() ? 1 : row->first.size());
  }
  return printed;
}

std::string to_unicode(const Equation& equation) {
  if (!equation.filling.empty()) return with_signs_of_print(equation.filling);
  const bool is_negative = equation.value.starts_with('-');
  return to_text(tree_of(equation), Signs::unicode)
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
