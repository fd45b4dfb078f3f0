#include "core/expression/evaluate.hpp"

#include "core/math/numeral.hpp"
#include "core/runtime/short_vector.hpp"

namespace getting100 {

Value evaluate(const Expression& expression, ArithmeticRules arithmetic,
               FunctionRef<bool(const Step&)> visit) {
  ShortVector<Value> operands;
  for (Expression::Index node = 0; node < expression.size(); ++node) {
    const std::optional<Operator> op = expression.op(node);
    const Value* const right = op ? &operands->back() : nullptr;
    const Value* const left = op && !is_unary(*op) ? right - 1 : nullptr;
    Value result = !op               ? numeral_value(expression.numeral(node))
                   : left == nullptr ? apply(*op, *right, arithmetic)
                                     : apply(*op, *left, *right, arithmetic);
    if (!visit({node, left, right, result}) || !result.exists()) return result;
    if (left != nullptr) operands->pop_back();
    if (op) operands->pop_back();
    operands->push_back(std::move(result));
  }
  return std::move(operands->back());
}

}  // namespace getting100
