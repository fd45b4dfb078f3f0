#include "core/search/exponents.hpp"

#include "core/runtime/test_probe.hpp"
#include "core/search/join_powers.hpp"

namespace getting100 {
namespace {

Value total_count(const Table& table, Meter& meter) {
  meter.spend(table.size());
  Value total;
  for (Table::Index i = 0; i < table.size(); ++i) total = total + table.count(i);
  return total;
}

Value count_results(Operator op, const Table& left, const Table& right, const Part& part, Meter& meter) {
  const Domain& domain = part.traits().domain;
  if (op == Operator::power) {
    Value total;
    each_power(left, right, part, meter, [&](Table::Index i, Table::Index j, const Value& value) {
      if (domain.admits(value)) total = total + left.count(i) * right.count(j);
    });
    return total;
  }
  // Where the rules forbid some results, they have to be worked out.
  if ((domain.whole && !obeys(op, keeps_whole)) || (domain.nonnegative && !obeys(op, keeps_nonnegative))) {
    Table results(meter.budget());
    add_results(op, left, right, part, results, meter);
    return total_count(results, meter);
  }
  const Value zero_divisors = op == Operator::divide && right.contains(0) ? right.count(right.find(0)) : 0;
  return total_count(left, meter) * (total_count(right, meter) - zero_divisors);
}

}  // namespace

Value count_expressions(Part& part, Meter& meter) {
  note(Shortcut::exponents);
  Value total;
  part.each_admitted_number(meter, [&](const Value&, std::string_view) { total = total + 1; });
  for (const Split& split : part.splits(meter)) {
    for (const Operator op : split.operators)
      total = total + count_results(op, split.left->table(), split.right->table(), part, meter);
  }
  return total;
}

}  // namespace getting100
