// One expression tree, and how a person would write it.
#pragma once

#include <string>

#include "math/operators.hpp"

namespace getting100 {

struct Spelling {
  const Value* value = nullptr;
  const Spelling* left = nullptr;  // null for a plain number
  const Spelling* right = nullptr;
  Operator op = Operator::plus;
};

/// Opens every parenthesis that the `allowed` operators can open, and writes what is added before
/// what is subtracted, and factors before divisors, the larger first. In that order a result that
/// is whole and not negative has only such steps.
std::string spell(const Spelling& expression, OperatorSet allowed);

}  // namespace getting100
