#include "core/expression/evaluate.hpp"

#include <vector>

#include "core/math/numeral.hpp"
#include "core/runtime/short_vector.hpp"

namespace getting100 {
namespace {

const Value* value_in(const Value* value) {
  return value;
}
const Value* value_in(const Quantity* quantity) {
  return &quantity->value;
}

/// The nodes are in postfix order, so a stack holds the operands. `Operand` is a Value or a Quantity.
template <class Operand>
Operand evaluate_as(const Expression& expression, ArithmeticRules arithmetic, auto goes_on_after) {
  ShortVector<Operand> operands;
  for (Expression::Index node = 0; node < expression.size(); ++node) {
    const std::optional<Operator> op = expression.op(node);
    const bool is_binary = op && !is_unary(*op);
    const Operand* const right = op ? &operands->back() : nullptr;
    const Operand* const left = is_binary ? right - 1 : right;
    Operand result =
        op ? apply(*op, *left, *right, arithmetic) : Operand(numeral_value(expression.numeral(node)));
    if (!goes_on_after(Step{node, is_binary ? value_in(left) : nullptr, op ? value_in(right) : nullptr,
                            *value_in(&result)}))
      return result;
    if (is_binary) operands->pop_back();
    if (op) operands->pop_back();
    operands->push_back(std::move(result));
  }
  return std::move(operands->back());
}

}  // namespace

Value evaluate(const Expression& expression, ArithmeticRules arithmetic,
               FunctionRef<bool(const Step&)> visit) {
  return evaluate_as<Value>(expression, arithmetic,
                            [&](const Step& step) { return visit(step) && step.result.exists(); });
}

Quantity evaluate_past_limits(const Expression& expression, ArithmeticRules arithmetic,
                              FunctionRef<bool(const Step&)> visit) {
  return evaluate_as<Quantity>(expression, arithmetic,
                               [&](const Step& step) { return visit(step) && !step.result.is_undefined(); });
}

Estimate estimate_of(const Expression& expression) {
  std::vector<Estimate> operands;
  for (Expression::Index node = 0; node < expression.size(); ++node) {
    const std::optional<Operator> op = expression.op(node);
    if (!op) {
      operands.push_back(Estimate::of(numeral_value(expression.numeral(node))));
      continue;
    }
    const Estimate right = operands.back();
    if (!is_unary(*op)) operands.pop_back();
    operands.back() = apply(*op, operands.back(), right);
  }
  return operands.back();
}

}  // namespace getting100
