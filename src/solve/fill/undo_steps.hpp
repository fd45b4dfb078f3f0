// Solves an equation whose one unknown appears once, by undoing the steps of its side from the last one down:
// `(x + 1)! = 120` gives `x + 1 = 5`, and that `x = 4`. missing_number.cpp uses this where no equation is
// linear.
#pragma once

#include <optional>
#include <vector>

#include "solve/fill/form.hpp"

namespace getting100::templates {

struct UndoneNumbers {
  std::vector<Value> numbers{};  // ascending
  /// If set, a step could not be undone for this reason, and further numbers may fit.
  std::optional<Value> dropped{};
};

/// The rational numbers that give the form this value. The form has been worked out, and has one
/// open number. Nothing if some step has that value whatever its operand is, as in `x * 0 = 0`.
std::optional<UndoneNumbers> undo_steps(const Form& form, const Value& result,
                                        const ArithmeticRules& arithmetic);

}  // namespace getting100::templates
