#pragma once

#include <stdexcept>

namespace getting100 {

/// Bad input, or input past a limit. `what()` is one line that names the text at fault.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace getting100
