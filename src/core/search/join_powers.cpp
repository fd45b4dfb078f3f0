#include "core/search/join_powers.hpp"

#include <numeric>

namespace getting100 {
namespace {

using Index = Table::Index;
using OnPower = FunctionRef<void(Index, Index, const Value&)>;

/// 0, 1 and -1. As a base or a result, each of them fits endlessly many exponents.
bool is_trivial(const Value& value) {
  return value.height() <= 2;
}

/// Whether it is a fraction that may serve as the exponent of a base other than 0 and 1.
bool is_fractional_exponent(const Value& value) {
  return value.is_small() && !value.is_word();
}

/// Each way to write one of a table's fractions as a power, kept with the table.
struct Roots : Table::View {
  struct Root {
    Value base;
    Value reciprocal;
    std::int64_t exponent;
    Index power;
    std::uint64_t hash = base.hash();
  };

  Roots(const Table& table, Meter& meter, bool of_surds = false) : all(&meter.budget()) {
    constexpr std::size_t steps_each = 32;
    for (Index i = 0; i < table.size(); ++i) {
      meter.spend(1);
      if (is_trivial(table[i]) || table[i].is_surd() != of_surds) continue;
      meter.spend(steps_each * (1 + table[i].heap_bytes()));
      each_root(table[i], [&](const Value& base, std::int64_t exponent) {
        all.push_back({base, 1 / base, exponent, i});
        highest_exponent = std::max(highest_exponent, exponent);
      });
    }
    std::ranges::sort(all, {}, &Root::hash);
  }

  /// Visits each value of `table` that is a whole power of `root.base`, with that exponent. This view is
  /// `table`'s.
  void each_power_of(const Root& root, const Table& table, auto visit) const {
    for (const int sign : {1, -1}) {
      const Value& base = sign == 1 ? root.base : root.reciprocal;
      if (const Index i = table.find(base); i != Table::absent) visit(sign, i);
      for (const Root& own : std::ranges::equal_range(all, base.hash(), {}, &Root::hash)) {
        if (own.base == base) visit(sign * own.exponent, own.power);
      }
    }
  }

  std::pmr::vector<Root> all;  // by the hash of the base
  std::int64_t highest_exponent = 0;
};

/// The same for a table's surds. They are kept apart because they are many, and fractional exponents never
/// need them.
struct RootsOfSurds final : Roots {
  RootsOfSurds(const Table& table, Meter& meter) : Roots(table, meter, true) {}
};

/// Whether `test` holds for 2, 4, 8 ... times the exponent or its negative, with up to this many doublings.
bool holds_for_a_double(const auto& test, std::int64_t exponent, int doublings) {
  for (int i = 1; i <= doublings; ++i) {
    if (test(exponent << i) || test(-exponent << i)) return true;
  }
  return false;
}

/// Visits each base and whole exponent that gives one of `results`, other than 0, 1 and -1. With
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
    if (!holds_for_a_double(tries, exponent, traits.surds - base.roots())) return;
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
  const auto offer_roots = [&](const Roots& roots) {
    for (const Roots::Root& root : roots.all) {
      offer(root.base, root.exponent, root.power);
      offer(root.reciprocal, -root.exponent, root.power);
      if (has_surds) offer_surds(root.base, root.exponent, root.power);
    }
  };
  offer_roots(results.view<Roots>(meter));
  if (has_surds) offer_roots(results.view<RootsOfSurds>(meter));
}

/// Visits each fraction that raises one of `bases` to one of `results`, other than 0 and 1.
void each_fractional_exponent(const Table& bases, const Table& results, const Part& part, Meter& meter,
                              FunctionRef<void(Index base, const Value& exponent, Index result)> visit) {
  if (part.traits().domain.whole) return;
  for (const Roots::Root& root : bases.view<Roots>(meter).all) {
    meter.spend(tuning::lookups_per_store);
    if (root.base.is_negative()) continue;
    results.view<Roots>(meter).each_power_of(root, results, [&](std::int64_t times, Index k) {
      // An exponent that is not reduced comes again with a larger root.
      if (std::gcd(times, root.exponent) == 1 &&
          has_at_most_digits(results[k], part.traits().max_power_digits))
        visit(root.power, Value::fraction(part.traits().signless ? std::abs(times) : times, root.exponent),
              k);
    });
  }
}

/// Visits each base, other than 0 and 1, that `part` may have and that `exponent` raises to one of `results`.
void each_base_for_fraction(const Value& exponent, const Table& results, const Part& part, Meter& meter,
                            FunctionRef<void(const Value& base, Index result)> visit) {
  if (!is_fractional_exponent(exponent)) return;
  const int most_digits = part.most_digits();
  // Each multiplication adds a bit at least.
  if (exponent.denominator() / 4 > most_digits) return;
  const std::int64_t degree = exponent.is_negative() ? -exponent.denominator() : exponent.denominator();
  const auto offer = [&](const Value& root, Index k) {
    if (is_trivial(root) || root.is_negative() || root.is_surd() ||
        !has_at_most_digits(results[k], part.traits().max_power_digits))
      return;
    const Value base = power(root, degree, most_digits);
    meter.spend(1 + base.heap_bytes());
    if (!base.exists()) return;
    visit(base, k);
    if (part.traits().signless) visit(1 / base, k);
  };
  if (magnitude(exponent.numerator()) == 1) {
    meter.spend(results.size());
    for (Index k = 0; k < results.size(); ++k) offer(results[k], k);
    return;
  }
  const std::pmr::vector<Roots::Root>& roots = results.view<Roots>(meter).all;
  meter.spend(roots.size());
  for (const Roots::Root& root : roots) {
    if (magnitude(root.exponent) == magnitude(exponent.numerator())) offer(root.base, root.power);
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

/// Visits the powers of the bases 0, 1 and -1.
void each_trivial_power(const Table& bases, const Table& exponents, const Part& part, Meter& meter,
                        OnPower visit) {
  for (const int base : {0, 1, -1}) {
    const Index i = bases.find(base);
    for (Index j = 0; j < exponents.size() && i != Table::absent; ++j)
      raise(bases, i, exponents, j, part, meter, visit);
  }
}

/// Visits the powers of all other bases to one exponent.
void each_power_to(const Table& bases, const Table& exponents, Index j, const Part& part, Meter& meter,
                   OnPower visit) {
  for (Index i = 0; i < bases.size(); ++i) {
    if (!is_trivial(bases[i])) raise(bases, i, exponents, j, part, meter, visit);
  }
}

}  // namespace

void each_power(const Table& bases, const Table& exponents, const Part& part, Meter& meter, OnPower visit) {
  each_trivial_power(bases, exponents, part, meter, visit);
  // Any other base gains a digit in four multiplications, and a surd in twice as many for each of its roots.
  // So a higher exponent is too large for all of them.
  const std::uint64_t highest = 4 * magnitude(part.traits().max_power_digits) << part.traits().surds;
  meter.spend(exponents.size());
  for (Index j = 0; j < exponents.size(); ++j) {
    if (exponents[j].is_word() && exponents[j].height() <= highest)
      each_power_to(bases, exponents, j, part, meter, visit);
    if (!is_fractional_exponent(exponents[j])) continue;
    const auto& roots = bases.view<Roots>(meter);
    if (exponents[j].denominator() > roots.highest_exponent) continue;
    meter.spend(roots.all.size());
    for (const Roots::Root& root : roots.all) {
      if (root.exponent == exponents[j].denominator() && !root.base.is_negative())
        raise(bases, root.power, exponents, j, part, meter, visit);
    }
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
  if (side == Side::left)
    return each_fractional_exponent(known, results, part, meter,
                                    [&](Index, const Value& exponent, Index) { visit(exponent); });
  meter.spend(known.size());
  for (const Value& exponent : known)
    each_base_for_fraction(exponent, results, part, meter, [&](const Value& base, Index) { visit(base); });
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
  // Finding the powers among many bases takes longer than working back from a few exponents.
  if (std::uint64_t{exponents.size()} * results.size() > bases.size()) {
    return each_fractional_exponent(bases, results, part, meter,
                                    [&](Index i, const Value& exponent, Index k) {
                                      if (const Index j = exponents.find(exponent); j != Table::absent)
                                        visit({i, j, k});
                                    });
  }
  for (Index j = 0; j < exponents.size(); ++j) {
    each_base_for_fraction(exponents[j], results, part, meter, [&](const Value& base, Index k) {
      if (const Index i = bases.find(base); i != Table::absent) visit({i, j, k});
    });
  }
}

}  // namespace getting100
