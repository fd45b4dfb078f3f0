// The inner loops: one operator over whole tables. `left op right = result` ties three tables
// together, and any two of them determine the third.
#pragma once

#include "core/math/inverse.hpp"
#include "core/search/part.hpp"

namespace getting100 {

/// Adds each `left op right` that `part` admits to `results`. It may leave out what the part's unary
/// operators make of the others.
void add_results(Operator op, const Table& left, const Table& right, const Part& part, Table& results,
                 Meter& meter);

/// Adds to `operands` each value that `part` admits and that gives one of `results` with one of `known`,
/// which stands on `side`. Where that absorbs, as in `0 * x = 0`, the operands are left to the caller.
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
