// The inner loops of the search: one operator applied across whole tables.
//
// `left op right = result` ties three tables together, and any two of the values determine the third. So, as
// in a hash join of a database, a loop can walk the two smallest tables and look the third value up in the
// largest. With 10 left values, 100,000 right ones and one wanted result, that takes 10 look-ups and not a
// million steps. join_powers.hpp has the loops for `^`, and residues.hpp a filter that speeds these up for
// fractions.
#pragma once

#include "core/math/inverse.hpp"
#include "core/search/part.hpp"

namespace getting100 {

/// Adds each `left op right` that `part` admits to `results`. It may leave out what the part's unary
/// operators make of the others.
void add_results(Operator op, const Table& left, const Table& right, const Part& part, Table& results,
                 Meter& meter);

/// Adds to `operands` each value that `part` admits and that gives one of `results` with one of `known`,
/// which stands on `side`. Where any operand would do, as in `0 * x = 0`, it adds none.
void add_operands(Operator op, Side side, const Table& known, const Table& results, const Part& part,
                  Table& operands, Meter& meter);

struct Triple {
  Table::Index left;
  Table::Index right;
  Table::Index result;
};

/// Visits each way that `left op right` is one of `results`, which `part` admits. It walks the two
/// smaller tables and looks in the largest. None of them may grow afterwards.
void join(Operator op, const Table& left, const Table& right, const Table& results, const Part& part,
          Meter& meter, FunctionRef<void(Triple)> visit);

/// The steps that joining a split's operators takes.
std::uint64_t join_steps(const Split& split, const Table& left, const Table& right, const Table& results);

}  // namespace getting100
