// Speed here is the speed of the whole search. Each loop is compiled once for each operator.
#include "search/join.hpp"

#include <algorithm>

namespace getting100 {
namespace {

using Index = Table::Index;

/// Calls `visit(i, a[i], j, b[j])` for all pairs, with `b` in the inner loop.
template <class Visit>
[[gnu::flatten, gnu::noinline]] void each_pair(const Table& a, const Table& b, std::size_t steps_each,
                                               Meter& meter, Visit visit) {
  const std::size_t stride = (tuning::steps_between_checks >> std::bit_width(steps_each)) + 1;
  for (Index i = 0; i < a.size(); ++i) {
    for (Index first = 0; first < b.size();) {
      const auto last = static_cast<Index>(std::min<std::size_t>(first + stride, b.size()));
      meter.spend((last - first) * steps_each);
      const Value& outer = a[i];
      for (const Value* inner = &b[first]; first < last; ++first, ++inner) visit(i, outer, first, *inner);
    }
  }
}

/// The same, in whichever order makes the inner loop the longer.
template <class Visit>
void each_pair(Operator op, const Table& a, const Table& b, const Part& part, Meter& meter, Visit visit) {
  const int power_steps = op == Operator::power ? part.traits().max_power_digits : 0;
  const std::size_t steps_each = a.weight() + b.weight() - 1 + static_cast<std::size_t>(power_steps);
  if (a.size() <= b.size()) return each_pair(a, b, steps_each, meter, visit);
  each_pair(b, a, steps_each, meter,
            [&](Index j, const Value& y, Index i, const Value& x) { visit(i, x, j, y); });
}

/// Visits the pairs of `known` and `results` in which the other operand makes no difference.
template <class Visit>
void each_absorbing_pair(Operator op, Side side, const Table& known, const Table& results, Visit visit) {
  if (facts(op).precedence == facts(Operator::plus).precedence) return;
  for (const int result : {0, 1, -1}) {
    if ((result != 0 && op != Operator::power) || !results.contains(result)) continue;
    for (const int operand : {0, 1, -1}) {
      if (absorbs(op, side, operand, result) && known.contains(operand))
        visit(known.find(operand), results.find(result));
    }
  }
}

template <Operator op>
void join_forward(const Table& left, const Table& right, const Table& results, const Part& part, Meter& meter,
                  FunctionRef<void(Triple)> visit) {
  const ArithmeticRules arithmetic = part.arithmetic();
  each_pair(op, left, right, part, meter, [&](Index i, const Value& a, Index j, const Value& b) {
    if (const Index k = results.find(apply(op, a, b, arithmetic)); k != Table::absent) visit({i, j, k});
  });
}

template <Operator op, Side side>
void join_backward(const Table& known, const Table& other, const Table& results, const Part& part,
                   Meter& meter, FunctionRef<void(Triple)> visit) {
  // The operands of a part with whole values are whole too.
  const ArithmeticRules arithmetic = part.arithmetic();
  const auto found = [&](Index i, Index j, Index k) {
    visit(side == Side::left ? Triple{i, j, k} : Triple{j, i, k});
  };
  each_pair(op, known, results, part, meter,
            [&](Index i, const Value& operand, Index k, const Value& result) {
              each_other_operand(op, side, operand, result, arithmetic, [&](const Value& needed) {
                if (const Index j = other.find(needed); j != Table::absent) found(i, j, k);
              });
            });
  each_absorbing_pair(op, side, known, results, [&](Index i, Index k) {
    for (Index j = 0; j < other.size(); ++j) {
      meter.spend(1);
      const Value value = side == Side::left ? apply(op, known[i], other[j], arithmetic)
                                             : apply(op, other[j], known[i], arithmetic);
      if (value == results[k]) found(i, j, k);
    }
  });
}

}  // namespace

void add_results(Operator op, const Table& left, const Table& right, const Part& part, Table& results,
                 Meter& meter) {
  const ArithmeticRules arithmetic = part.arithmetic();
  const Part::Traits traits = part.traits();
  with_constant(op, [&](auto constant) {
    each_pair(op, left, right, part, meter, [&](Index i, const Value& a, Index j, const Value& b) {
      const Value value = apply(constant, a, b, arithmetic);
      if (!traits.domain.admits(value)) return;
      if (traits.counted) return results.insert_counted(value, left.count(i) * right.count(j));
      results.insert(value);
    });
  });
}

bool add_operands(Operator op, Side side, const Table& known, const Table& results, const Part& part,
                  Table& operands, Meter& meter) {
  bool endless = false;
  each_absorbing_pair(op, side, known, results, [&](Index, Index) { endless = true; });
  if (endless) return false;
  const ArithmeticRules arithmetic = part.arithmetic();
  const Domain domain = part.traits().domain;
  with_constant(op, [&](auto constant) {
    each_pair(op, known, results, part, meter, [&](Index, const Value& operand, Index, const Value& result) {
      each_other_operand(constant, side, operand, result, arithmetic, [&](const Value& needed) {
        if (domain.admits(needed)) operands.insert(needed);
      });
    });
  });
  return true;
}

void join(Operator op, const Table& left, const Table& right, const Table& results, const Part& part,
          Meter& meter, FunctionRef<void(Triple)> visit) {
  with_constant(op, [&](auto constant) {
    if (results.size() >= std::max(left.size(), right.size())) {
      join_forward<constant()>(left, right, results, part, meter, visit);
    } else if (right.size() >= left.size()) {
      join_backward<constant(), Side::left>(left, right, results, part, meter, visit);
    } else {
      join_backward<constant(), Side::right>(right, left, results, part, meter, visit);
    }
  });
}

std::uint64_t join_steps(const Split& split, const Table& left, const Table& right, const Table& results) {
  const std::uint64_t a = left.size();
  const std::uint64_t b = right.size();
  const std::uint64_t c = results.size();
  return saturating_product(std::min({a * b, a * c, b * c}), split.operators.size());
}

}  // namespace getting100
