// The loops of join.hpp for `^`. Few values are powers, so going backwards starts from the results
// alone: 8 can only be 8 ^ 1, 2 ^ 3, (1/8) ^ -1 or (1/2) ^ -3. In a signless part an exponent may be
// negated, so a pair gives both its power and the reciprocal.
//
// `a ^ (p/q) = t` says that a and t are powers of one root r: a is r ^ q and t is r ^ p. So a fraction as
// the exponent needs a base that is a power, and a result that is one unless p is 1 or -1.
#pragma once

#include "core/search/join.hpp"

namespace getting100 {

/// Visits each power that exists.
void each_power(const Table& bases, const Table& exponents, const Part& part, Meter& meter,
                FunctionRef<void(Table::Index base, Table::Index exponent, const Value& power)> visit);

/// Visits each operand that gives one of `results` with one of `known` on `side`. It may also visit 0, 1 and
/// -1.
void each_power_operand(Side side, const Table& known, const Table& results, const Part& part, Meter& meter,
                        FunctionRef<void(const Value&)> visit);

void join_powers(const Table& bases, const Table& exponents, const Table& results, const Part& part,
                 Meter& meter, FunctionRef<void(Triple)> visit);

}  // namespace getting100
