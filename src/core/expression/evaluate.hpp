// Works an Expression out exactly, one step at a time. The checker uses this to test each step of an answer,
// and writer.hpp to print the steps of a solution. The searches have their own, faster loops over the same
// operators.
#pragma once

#include "core/expression/expression.hpp"
#include "core/math/estimate.hpp"
#include "core/runtime/function_ref.hpp"

namespace getting100 {

/// One node of an expression, with the values that go into it and the one that comes out.
struct Step {
  Expression::Index node;
  const Value* left;   // null unless the operator is binary
  const Value* right;  // null for a number
  const Value& result;
};

/// Visits every node, numbers too, operands first. It ends at a step that has no value, or for which
/// `visit` returns false, and gives the last result.
Value evaluate(const Expression& expression, ArithmeticRules arithmetic,
               FunctionRef<bool(const Step&)> visit);

/// As `evaluate`, but it goes on past a step whose value was dropped, with an estimate in its place.
Quantity evaluate_past_limits(const Expression& expression, ArithmeticRules arithmetic,
                              FunctionRef<bool(const Step&)> visit);

/// Bounds the value without any exact arithmetic, so in time proportional to the expression's length.
Estimate estimate_of(const Expression& expression);

inline Value evaluate(const Expression& expression, ArithmeticRules arithmetic) {
  return evaluate(expression, arithmetic, [](const Step&) { return true; });
}

}  // namespace getting100
