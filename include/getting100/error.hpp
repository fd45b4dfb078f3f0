// The exceptions for bad input. A search that reaches a limit throws nothing: see GaveUp in solver.hpp.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace getting100 {

/// Bad input, or input past a limit. `what()` is one line that names the text at fault.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An InputError that names rules or questions. `what()` names them as these headers do: `use_all`.
class RuleError : public InputError {
 public:
  /// Text and names take turns, text first: `{"a fraction needs ", "fractions"}`.
  RuleError(std::initializer_list<std::string> pieces);

  /// The message, with each name as `spell` writes it: as a flag, say, or a label in a form.
  [[nodiscard]] std::string worded(const std::function<std::string(const std::string& name)>& spell) const;

 private:
  std::vector<std::string> pieces_;
};

}  // namespace getting100
