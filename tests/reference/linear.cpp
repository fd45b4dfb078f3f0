// The rank of a matrix is the size of its largest minor that is not 0. A system has a solution if its right
// sides do not raise the rank (Rouché-Capelli), and just one if the rank is the number of unknowns. Cramer's
// rule gives it.
#include "reference/linear.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace getting100::reference {
namespace {

/// Of the rows and columns whose bits are set, by Laplace's expansion.
mpq_class minor_of(const Equations& matrix, unsigned rows, unsigned columns) {
  if (rows == 0) return 1;
  const auto& row = matrix[static_cast<std::size_t>(std::countr_zero(rows))];
  mpq_class sum = 0;
  int sign = 1;
  for (std::size_t column = 0; column < row.size(); ++column) {
    if ((columns >> column & 1U) == 0) continue;
    sum += sign * row[column] * minor_of(matrix, rows & (rows - 1), columns & ~(1U << column));
    sign = -sign;
  }
  return sum;
}

/// The rows of a largest minor that is not 0, within the first `width` columns.
unsigned independent_rows(const Equations& matrix, std::size_t width) {
  unsigned best = 0;
  for (unsigned rows = 1; rows < 1U << matrix.size(); ++rows) {
    for (unsigned columns = 1; columns < 1U << width; ++columns) {
      if (std::popcount(rows) == std::popcount(columns) && std::popcount(rows) > std::popcount(best) &&
          minor_of(matrix, rows, columns) != 0)
        best = rows;
    }
  }
  return best;
}

}  // namespace

LinearResult solve_linear(const Equations& equations) {
  const std::size_t unknowns = equations[0].size() - 1;
  const unsigned rows = independent_rows(equations, unknowns);
  if (std::popcount(independent_rows(equations, unknowns + 1)) > std::popcount(rows))
    return {LinearResult::Solutions::none};
  if (std::cmp_less(std::popcount(rows), unknowns)) return {LinearResult::Solutions::endless};
  const unsigned columns = (1U << unknowns) - 1;
  LinearResult result{LinearResult::Solutions::one};
  for (std::size_t unknown = 0; unknown < unknowns; ++unknown) {
    Equations replaced = equations;
    for (auto& row : replaced) row[unknown] = row.back();
    result.values.emplace_back(minor_of(replaced, rows, columns) / minor_of(equations, rows, columns));
  }
  return result;
}

}  // namespace getting100::reference
