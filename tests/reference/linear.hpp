// Systems of linear equations, by determinants alone: slow, and unlike the elimination that the program uses.
#pragma once

#include <gmpxx.h>

#include <vector>

namespace getting100::reference {

/// Each row has a coefficient for each unknown, and then the value of their sum.
using Equations = std::vector<std::vector<mpq_class>>;

struct LinearResult {
  enum class Solutions : unsigned char { none, one, endless };

  Solutions solutions;
  std::vector<mpq_class> values{};  // if there is one solution
};

LinearResult solve_linear(const Equations& equations);

}  // namespace getting100::reference
