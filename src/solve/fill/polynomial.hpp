// Multiplies a draft's statements out into constraints for the sieve (sieve.hpp): polynomials in the open
// blanks, with whole coefficients, that every solution makes 0 or not negative.
//
//   AB / C = 4                       10 A + B - 4 C = 0
//   A * B > C                        A B - C - 1 >= 0
//   A - B + C = 5, under --whole     A - B + C - 5 = 0, and A - B >= 0 for the first step
//
// Each side becomes a quotient of two polynomials, and each relation is multiplied by the denominators. Every
// solution obeys the constraints, but not the other way round: C = 0 may obey one although `AB / C` has no
// value. So unless the expansion is exact, each choice that passes the sieve is still worked out in full.
#pragma once

#include <map>

#include "solve/fill/draft.hpp"

namespace getting100::templates {

/// Maps each monomial to its coefficient, which is never 0. A monomial is a string of its blanks' indices in
/// ascending order, so A² B is {0, 0, 1}, and the constant is the empty string.
using Polynomial = std::map<std::string, Value>;

/// A polynomial's variable is its blank's value minus this origin, so no variable is negative.
inline std::int64_t origin_of(const Pool& pool) {
  return std::min<std::int64_t>(pool.values[0], 0);
}

struct Constraint {
  Polynomial polynomial;  // with whole coefficients
  bool is_equality;       // or else it is at least 0
  bool is_step = false;   // it comes from the rule that no step is negative, and not from a statement
};

/// A test that no polynomial expresses: a condition, or that a quotient is whole. The sieve works out the
/// draft as soon as all blanks of a checkpoint are chosen.
struct Checkpoint {
  Polynomial weights;  // the sum of its numerals, which tells the planner its blanks and their weights
  bool is_sparse;      // interval arithmetic may fail it while blanks are still open
};

/// A further constraint on the goal's side: that it beats the best value so far, or stays within a limit.
struct Bound {
  Relation relation;
  Value value;
};

struct Expansion {
  std::vector<Constraint> constraints{};
  std::vector<Checkpoint> checkpoints{};
  /// Whether every choice that obeys the constraints is a solution. That fails where a step may have no
  /// value, and where there is a checkpoint.
  bool is_exact = true;
  /// If set, the expansion has failed, and this blank must be chosen before the next try. Typically it is in
  /// an exponent, under a root or factorial, or in a product with too many terms.
  std::optional<std::size_t> obstacle{};
};

/// The draft must have been worked out, by `may_be_true`.
Expansion multiply_out(const FillingDraft& draft, std::span<const Bound> bounds);

BlankSet blanks_in(const Polynomial& polynomial);
void add_multiple(Polynomial& sum, const Polynomial& other, const Value& factor);
/// Multiplies the polynomial by a positive number that makes its coefficients whole.
void clear_denominators(Polynomial& polynomial);
/// The greatest common divisor of two whole numbers. It is never negative.
Value common_divisor(const Value& a, const Value& b);

}  // namespace getting100::templates
