// The speed of these loops is the speed of the whole search, so each is compiled once for each operator.
#include "core/search/join.hpp"

#include <algorithm>
#include <vector>

#include "core/runtime/test_probe.hpp"
#include "core/search/join_powers.hpp"
#include "core/search/residues.hpp"

namespace getting100 {
namespace {

using Index = Table::Index;

static_assert(OperatorSet::binary().where([](Operator op) { return !obeys(op, regroups); }) ==
                  OperatorSet{Operator::power},
              "an operator that does not regroup needs loops of its own, as in join_powers.hpp");

/// Calls `visit(i, first, last)` for each `i` of `outer` and slices of `inner`, reading the clock between.
void each_slice(const Table& outer, const Table& inner, Meter& meter, auto visit) {
  const std::size_t steps_each = outer.weight() + inner.weight() - 1;
  const std::size_t stride = (Meter::steps_between_checks >> std::bit_width(steps_each)) + 1;
  for (Index i = 0; i < outer.size(); ++i) {
    for (Index first = 0; first < inner.size();) {
      const auto last = static_cast<Index>(std::min<std::size_t>(first + stride, inner.size()));
      meter.spend((last - first) * steps_each);
      visit(i, first, last);
      first = last;
    }
  }
}

/// Calls `visit(i, a[i], j, b[j])` for all pairs, with `b` in the inner loop.
template <class Visit>
[[gnu::flatten, gnu::noinline]] void each_pair_in_order(const Table& a, const Table& b, Meter& meter,
                                                        Visit visit) {
  each_slice(a, b, meter, [&](Index i, Index first, Index last) {
    const Value& outer = a[i];
    for (const Value* inner = &b[first]; first < last; ++first, ++inner) visit(i, outer, first, *inner);
  });
}

/// The same, in whichever order makes the inner loop the longer.
template <class Visit>
void each_pair(const Table& a, const Table& b, Meter& meter, Visit visit) {
  if (a.size() <= b.size()) return each_pair_in_order(a, b, meter, visit);
  each_pair_in_order(b, a, meter,
                     [&](Index j, const Value& y, Index i, const Value& x) { visit(i, x, j, y); });
}

/// Two surds have a sum only if they are like terms, which few pairs are. So a table's values are sorted by
/// `surd::sum_class`, and sums are tried only within a class. 0 is left out, since it adds to any value.
struct LikeTerms final : Table::View {
  struct Term {
    std::uint32_t sum_class;
    Index index;

    auto operator<=>(const Term&) const = default;
  };

  LikeTerms(const Table& table, Meter& meter) : terms(&meter.budget()) {
    terms.reserve(table.size());
    for (Index i = 0; i < table.size(); ++i) {
      meter.spend(tuning::lookups_per_store);
      if (!table[i].is_zero()) terms.push_back({surd::sum_class(table[i]), i});
    }
    std::ranges::sort(terms);
  }

  std::pmr::vector<Term> terms;
};

/// Visits the indices of all pairs that have a sum, and of a few others.
void each_like_pair(const Table& a, const Table& b, Meter& meter, FunctionRef<void(Index, Index)> visit) {
  const auto try_pair = [&, steps = a.weight() + b.weight() - 1](Index i, Index j) {
    meter.spend(steps);
    visit(i, j);
  };
  const Index a_zero = a.find(0);
  const Index b_zero = b.find(0);
  for (Index j = 0; j < b.size() && a_zero != Table::absent; ++j) try_pair(a_zero, j);
  const std::span<const LikeTerms::Term> others = b.view<LikeTerms>(meter).terms;
  auto first = others.begin();
  for (const LikeTerms::Term& term : a.view<LikeTerms>(meter).terms) {
    if (b_zero != Table::absent) try_pair(term.index, b_zero);
    while (first != others.end() && first->sum_class < term.sum_class) ++first;
    for (auto other = first; other != others.end() && other->sum_class == term.sum_class; ++other)
      try_pair(term.index, other->index);
  }
  meter.spend(a.size() + b.size());
}

/// As `each_pair`, but for a sum or difference of surds it skips most pairs that are not like terms.
template <class Visit>
void each_pair(Operator op, const Table& a, const Table& b, const Part& part, Meter& meter, Visit visit) {
  if (facts(op).direct != Operator::plus || part.traits().surds == 0) return each_pair(a, b, meter, visit);
  each_like_pair(a, b, meter, [&](Index i, Index j) { visit(i, a[i], j, b[j]); });
}

const Residues& residues_of(const Table& table, const Part& part, Meter& meter) {
  if (part.traits().surds != 0) return table.view<ResiduesOfSurds>(meter);
  return table.view<Residues>(meter);
}

/// One operand of a sum or product. If `inverted`, it is subtracted or divided by.
struct Operand {
  const Table* table;
  bool inverted = false;
};

/// Whether there are enough pairs to pay for working out the residues, and the prime divides none of the
/// values.
bool residues_pay(const Table& a, const Table& b, const Table& sought, const Part& part, Meter& meter) {
  const std::array tables{&a, &b, &sought};
  bool all_are_words = part.traits().domain.whole;
  std::uint64_t to_prepare = 0;
  for (const Table* table : tables) {
    all_are_words = all_are_words && table->weight() == 1;
    if (table->find_view<Residues>() == nullptr && table->find_view<ResiduesOfSurds>() == nullptr)
      to_prepare += table->size() + tuning::pairs_worth_residues;
  }
  const std::uint64_t steps_each = part.traits().surds != 0 ? tuning::steps_for_surds : 1;
  return !all_are_words && to_prepare <= steps_each * a.size() * b.size() &&
         std::ranges::all_of(
             tables, [&](const Table* table) { return residues_of(*table, part, meter).is_usable(); });
}

/// Visits the pairs whose sum or product, by its residue, may be in `sought`.
void each_likely_pair(bool is_sum, Operand a, Operand b, const Table& sought, const Part& part, Meter& meter,
                      FunctionRef<void(Index, Index)> visit) {
  note(Shortcut::residues);
  using Word = Residues::Word;
  constexpr Word prime = Residues::prime;
  const bool swaps = a.table->size() > b.table->size();
  if (swaps) std::swap(a, b);
  const auto visit_unswapped = [&](Index i, Index j) { visit(swaps ? j : i, swaps ? i : j); };
  const auto residues = [&](Operand operand) {
    const auto& all = residues_of(*operand.table, part, meter);
    return operand.inverted && !is_sum ? all.reciprocals() : all.values();
  };
  const auto run = [&, outer = residues(a), inner = residues(b)](auto is_likely) {
    each_slice(*a.table, *b.table, meter, [&](Index i, Index first, Index last) {
      const Word x = is_sum && a.inverted ? (prime - outer[i]) % prime : outer[i];
      for (Index j = first; j < last; ++j) {
        if (is_likely(x, inner[j])) [[unlikely]]
          visit_unswapped(i, j);
      }
    });
  };
  const auto may_hold = residues_of(sought, part, meter).filter();
  // Reduces a number below twice the prime. If it is below the prime, `n - prime` wraps round and is larger.
  const auto reduced = [](Word n) { return std::min(n, n - prime); };
  if (is_sum && part.traits().surds != 0) {
    each_like_pair(*a.table, *b.table, meter,
                   [&, outer = residues(a), inner = residues(b)](Index i, Index j) {
                     const Word x = outer[i];
                     if (may_hold(reduced(x + inner[j])) || may_hold(reduced(x + prime - inner[j])))
                       visit_unswapped(i, j);
                   });
  } else if (!is_sum) {
    run([=](Word x, Word y) { return may_hold(x * y % prime); });
  } else if (b.inverted) {
    run([=](Word x, Word y) { return may_hold(reduced(x + prime - y)); });
  } else {
    run([=](Word x, Word y) { return may_hold(reduced(x + y)); });
  }
}

/// Visits each pair for which `calculate` gives a value of `sought`. `calculate` must be the sum or product
/// that `a` and `b` describe, since the filter of residues goes by those.
template <Operator op, class Calculate, class Visit>
void each_hit(Operand a, Operand b, const Table& sought, const Part& part, Meter& meter, Calculate calculate,
              Visit visit) {
  const auto test = [&](Index i, const Value& x, Index j, const Value& y) {
    if (const Index k = sought.find(calculate(x, y)); k != Table::absent) visit(i, j, k);
  };
  const auto test_likely = [&](Index i, Index j) { test(i, (*a.table)[i], j, (*b.table)[j]); };
  const bool are_few = std::uint64_t{a.table->size()} * b.table->size() < tuning::pairs_worth_residues;
  if (are_few || !residues_pay(*a.table, *b.table, sought, part, meter))
    return each_pair(op, *a.table, *b.table, part, meter, test);
  each_likely_pair(facts(op).direct == Operator::plus, a, b, sought, part, meter, test_likely);
}

template <Operator op>
void join_forward(const Table& left, const Table& right, const Table& results, const Part& part, Meter& meter,
                  FunctionRef<void(Triple)> visit) {
  const ArithmeticRules arithmetic = part.arithmetic();
  each_hit<op>(
      {&left}, {&right, is_inverse(op)}, results, part, meter,
      [&](const Value& a, const Value& b) { return apply(Constant<op>(), a, b, arithmetic); },
      [&](Index i, Index j, Index k) { visit({i, j, k}); });
}

template <Operator op, Side side>
void join_backward(const Table& known, const Table& other, const Table& results, const Part& part,
                   Meter& meter, FunctionRef<void(Triple)> visit) {
  // The operands of a part with whole values are whole too.
  const ArithmeticRules arithmetic = part.arithmetic();
  const auto found = [&](Index i, Index k, Index j) {
    visit(side == Side::left ? Triple{i, j, k} : Triple{j, i, k});
  };
  // The other operand is `result - known` for a plus, and `known - result` or `result + known` for a minus.
  each_hit<op>(
      {&known, !is_inverse(op)}, {&results, is_inverse(op) && side == Side::left}, other, part, meter,
      [&](const Value& operand, const Value& result) {
        return other_operand(Constant<op>(), side, operand, result, arithmetic);
      },
      found);
  if (facts(op).direct != Operator::times || !results.contains(0) || !absorbs(op, side, 0, 0) ||
      !known.contains(0))
    return;
  for (Index j = 0; j < other.size(); ++j) {
    meter.spend(1);
    if (op != Operator::divide || !other[j].is_zero()) found(known.find(0), results.find(0), j);
  }
}

/// For each of the table's values, whether it is the square root of another one there.
std::vector<bool> roots_within(const Table& table, const Part& part, Meter& meter) {
  std::vector<bool> is_root;
  for (const Value& value : table) {
    meter.spend(1 + value.heap_bytes());
    is_root.push_back(value.is_surd() &&
                      table.contains(operand_of(Operator::sqrt, value, part.arithmetic())));
  }
  return is_root;
}

}  // namespace

void add_results(Operator op, const Table& left, const Table& right, const Part& part, Table& results,
                 Meter& meter) {
  const ArithmeticRules arithmetic = part.arithmetic();
  const Part::Traits& traits = part.traits();
  const auto add = [&](Index i, Index j, const Value& value) {
    if (!traits.domain.admits(value)) return;
    if (traits.counted) return results.insert_counted(value, left.count(i) * right.count(j));
    results.insert(value);
  };
  if (op == Operator::power) return each_power(left, right, part, meter, add);
  if (facts(op).direct == Operator::times && traits.surds != 0 && traits.unary.has(Operator::sqrt)) {
    // `sqrt(x) * sqrt(y)` is `sqrt(x * y)`, which the closure adds for far less. Pairs of simple roots are
    // still multiplied, since the fraction `x * y` may have too many digits for the closure to take its root.
    const std::vector<bool> left_roots = roots_within(left, part, meter);
    const std::vector<bool> right_roots = roots_within(right, part, meter);
    const bool is_symmetric = &left == &right && obeys(op, commutes);
    return each_pair(left, right, meter, [&](Index i, const Value& a, Index j, const Value& b) {
      const bool is_root = left_roots[i] && right_roots[j] && a.roots() + b.roots() > 2;
      if (!is_root && (!is_symmetric || i <= j)) add(i, j, apply(op, a, b, arithmetic));
    });
  }
  with_constant(op, [&](auto constant) {
    each_pair(op, left, right, part, meter, [&](Index i, const Value& a, Index j, const Value& b) {
      add(i, j, apply(constant, a, b, arithmetic));
    });
  });
}

void add_operands(Operator op, Side side, const Table& known, const Table& results, const Part& part,
                  Table& operands, Meter& meter) {
  const ArithmeticRules arithmetic = part.arithmetic();
  const Domain& domain = part.traits().domain;
  const auto add = [&](const Value& needed) {
    if (domain.admits(needed)) operands.insert(needed);
  };
  if (op == Operator::power) return each_power_operand(side, known, results, part, meter, add);
  with_constant(op, [&](auto constant) {
    each_pair(op, known, results, part, meter, [&](Index, const Value& operand, Index, const Value& result) {
      add(other_operand(constant, side, operand, result, arithmetic));
    });
  });
}

void join(Operator op, const Table& left, const Table& right, const Table& results, const Part& part,
          Meter& meter, FunctionRef<void(Triple)> visit) {
  if (left.empty() || right.empty() || results.empty()) return;
  if (op == Operator::power) return join_powers(left, right, results, part, meter, visit);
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
