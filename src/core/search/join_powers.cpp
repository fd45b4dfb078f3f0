#include "core/search/join_powers.hpp"

namespace getting100 {
namespace {

using Index = Table::Index;
using OnPower = FunctionRef<void(Index, Index, const Value&)>;

/// 0, 1 and -1: as bases or results, they go with endlessly many operands.
bool is_trivial(const Value& value) {
  return value.height() <= 2;
}

/// Those of a table's values that are powers, in each way.
struct Roots final : Table::View {
  static constexpr std::size_t slot = 1;

  struct Root {
    Value base;
    Value reciprocal;
    std::int64_t exponent;
    Index power;
  };

  Roots(const Table& table, Meter& meter) : all(&meter.budget()) {
    constexpr std::size_t steps_each = 32;
    for (Index i = 0; i < table.size(); ++i) {
      meter.spend(steps_each * (1 + table[i].heap_bytes()));
      if (is_trivial(table[i])) continue;
      each_root(table[i], [&](const Value& base, std::int64_t exponent) {
        all.push_back({base, 1 / base, exponent, i});
      });
    }
  }

  std::pmr::vector<Root> all;
};

/// Visits each base and exponent that gives one of `results`, other than 0, 1 and -1. With
/// `exponents`, it may skip those that are not among them.
template <class Visit>
void each_way(const Table& results, const Table* exponents, const Part& part, Meter& meter, Visit visit) {
  const Part::Traits& traits = part.traits();
  const auto as_tabled = [&](std::int64_t exponent) {
    return traits.signless ? std::abs(exponent) : exponent;
  };
  const auto offer = [&](const Value& base, std::int64_t exponent, Index k) {
    meter.spend(1 + base.heap_bytes());
    if (has_at_most_digits(results[k], traits.max_power_digits)) visit(base, as_tabled(exponent), k);
  };
  const auto tries = [&](std::int64_t exponent) {
    return exponents == nullptr || exponents->contains(as_tabled(exponent));
  };
  const auto offer_either_sign = [&](const Value& base, std::int64_t exponent, Index k) {
    offer(base, exponent, k);
    if (!traits.signless) offer(-base, exponent, k);
  };
  // Where surds are allowed, each further root of a base doubles its exponent.
  const auto offer_surds = [&](const Value& base, std::int64_t exponent, Index k) {
    for (Value root = surd::square_root(base, part.arithmetic()); root.is_surd();
         root = surd::square_root(root, part.arithmetic())) {
      exponent *= 2;
      if (tries(exponent)) offer_either_sign(root, exponent, k);
      if (tries(-exponent)) offer_either_sign(1 / root, -exponent, k);
    }
  };
  const bool tries_one = tries(1);
  const bool tries_minus_one = tries(-1);
  const bool has_surds = traits.surds != 0;
  for (Index k = 0; k < results.size() && (tries_one || tries_minus_one || has_surds); ++k) {
    if (is_trivial(results[k])) continue;
    if (tries_one) offer(results[k], 1, k);
    if (tries_minus_one) offer(1 / results[k], -1, k);
    if (has_surds) offer_surds(results[k], 1, k);
  }
  for (const Roots::Root& root : results.view<Roots>(meter).all) {
    offer(root.base, root.exponent, root.power);
    offer(root.reciprocal, -root.exponent, root.power);
    if (has_surds) offer_surds(root.base, root.exponent, root.power);
  }
}

void raise(const Table& bases, Index i, const Table& exponents, Index j, const Part& part, Meter& meter,
           OnPower visit) {
  const Value value = power(bases[i], exponents[j], part.traits().max_power_digits);
  meter.spend(1 + value.heap_bytes());
  if (!value.exists()) return;
  visit(i, j, value);
  if (part.traits().signless && !is_trivial(value)) visit(i, j, 1 / value);
}

/// Those of the bases 0, 1 and -1.
void each_trivial_power(const Table& bases, const Table& exponents, const Part& part, Meter& meter,
                        OnPower visit) {
  for (const int base : {0, 1, -1}) {
    const Index i = bases.find(base);
    for (Index j = 0; j < exponents.size() && i != Table::absent; ++j)
      raise(bases, i, exponents, j, part, meter, visit);
  }
}

/// Those of the other bases, with one exponent.
void each_power_to(const Table& bases, const Table& exponents, Index j, const Part& part, Meter& meter,
                   OnPower visit) {
  for (Index i = 0; i < bases.size(); ++i) {
    if (!is_trivial(bases[i])) raise(bases, i, exponents, j, part, meter, visit);
  }
}

}  // namespace

void each_power(const Table& bases, const Table& exponents, const Part& part, Meter& meter, OnPower visit) {
  each_trivial_power(bases, exponents, part, meter, visit);
  // Any other base gains a digit in four multiplications, or twice as many for each root.
  const std::uint64_t highest = 4 * magnitude(part.traits().max_power_digits) << part.traits().surds;
  meter.spend(exponents.size());
  for (Index j = 0; j < exponents.size(); ++j) {
    if (exponents[j].is_word() && exponents[j].height() <= highest)
      each_power_to(bases, exponents, j, part, meter, visit);
  }
}

void each_power_operand(Side side, const Table& known, const Table& results, const Part& part, Meter& meter,
                        FunctionRef<void(const Value&)> visit) {
  if (results.contains(0) || results.contains(1) || results.contains(-1)) {
    for (const int operand : {0, 1, -1}) visit(operand);
  }
  each_way(results, side == Side::right ? &known : nullptr, part, meter,
           [&](const Value& base, const Value& exponent, Index) {
             if (known.contains(side == Side::left ? base : exponent))
               visit(side == Side::left ? exponent : base);
           });
}

void join_powers(const Table& bases, const Table& exponents, const Table& results, const Part& part,
                 Meter& meter, FunctionRef<void(Triple)> visit) {
  const auto look_up = [&](Index i, Index j, const Value& value) {
    if (const Index k = results.find(value); k != Table::absent) visit({i, j, k});
  };
  if (std::uint64_t{bases.size()} * exponents.size() <= results.size())
    return each_power(bases, exponents, part, meter, look_up);

  if (results.contains(0) || results.contains(1) || results.contains(-1))
    each_trivial_power(bases, exponents, part, meter, look_up);
  if (results.contains(1) && exponents.contains(0))
    each_power_to(bases, exponents, exponents.find(0), part, meter, look_up);
  each_way(results, &exponents, part, meter, [&](const Value& base, const Value& exponent, Index k) {
    const Index i = bases.find(base);
    if (i != Table::absent && exponents.contains(exponent)) visit({i, exponents.find(exponent), k});
  });
}

}  // namespace getting100
