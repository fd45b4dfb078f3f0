// Statements multiplied out, with their denominators cleared: polynomials in the open blanks that every
// solution makes 0, or not negative. `AB / C = 4` becomes `10 A + B - 4 C = 0`.
#pragma once

#include <map>

#include "solve/fill/draft.hpp"

namespace getting100::templates {

/// The coefficients, none of them 0. A monomial has a character for each of its blanks, ascending, and as
/// often as its exponent says.
using Polynomial = std::map<std::string, Value>;

/// A polynomial's variables count from here, so that none is negative.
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

/// What else the last side must obey.
struct Bound {
  Relation relation;
  Value value;
};

struct Expansion {
  std::vector<Constraint> constraints{};
  std::vector<Checkpoint> checkpoints{};
  /// Whether all that obeys them is a solution. It may not be where a step can have no value.
  bool is_exact = true;
  /// If set, they mean nothing before this blank is chosen: it is in an exponent, under a root or factorial,
  /// or in a huge product.
  std::optional<std::size_t> obstacle{};
};

/// The draft has been worked out.
Expansion multiply_out(const FillingDraft& draft, std::span<const Bound> bounds);

BlankSet blanks_of(const Polynomial& polynomial);
void add_multiple(Polynomial& sum, const Polynomial& other, const Value& factor);
/// Multiplies it by a positive number that makes its coefficients whole.
void clear_denominators(Polynomial& polynomial);
/// Of whole numbers; never negative.
Value common_divisor(const Value& a, const Value& b);

}  // namespace getting100::templates
