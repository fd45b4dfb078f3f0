#include "core/search/closure.hpp"

#include "core/math/inverse.hpp"

namespace getting100 {
namespace {

template <class Apply>
void close_under(const Part& part, Table& values, Table::Index first, Meter& meter, Apply step) {
  const OperatorSet unary = part.traits().unary;
  assert(unary.empty() || !part.traits().counted);
  for (Table::Index i = first; i < values.size() && !unary.empty(); ++i) {
    for (const Operator op : unary) {
      const Value next = step(op, values[i]);
      meter.spend(1 + values[i].heap_bytes() + next.heap_bytes() +
                  (next.is_too_large() ? magnitude(part.traits().max_power_digits) : 0));
      if (part.traits().domain.admits(next)) values.insert(next);
    }
  }
}

}  // namespace

void add_unary_results(const Part& part, Table& values, Meter& meter, Table::Index first,
                       const Table* among) {
  close_under(part, values, first, meter, [&](Operator op, const Value& operand) {
    Value result = apply(op, operand, part.arithmetic());
    return among == nullptr || among->contains(result) ? std::move(result) : Value::undefined();
  });
}

void add_unary_operands(const Part& part, Table& wanted, Meter& meter) {
  close_under(part, wanted, 0, meter,
              [&](Operator op, const Value& result) { return operand_of(op, result, part.arithmetic()); });
}

}  // namespace getting100
