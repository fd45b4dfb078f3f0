#include "core/search/like_terms.hpp"

#include "core/math/surd.hpp"

namespace getting100 {
namespace {

/// All values but 0, which adds to any.
struct LikeTerms final : Table::View {
  struct Term {
    std::uint32_t sum_class;
    Table::Index index;

    auto operator<=>(const Term&) const = default;
  };

  LikeTerms(const Table& table, Meter& meter) : terms(&meter.budget()) {
    terms.reserve(table.size());
    for (Table::Index i = 0; i < table.size(); ++i) {
      meter.spend(tuning::lookups_per_store);
      if (!table[i].is_zero()) terms.push_back({surd::sum_class(table[i]), i});
    }
    std::ranges::sort(terms);
  }

  std::pmr::vector<Term> terms;
};

}  // namespace

void each_like_pair(const Table& a, const Table& b, Meter& meter,
                    FunctionRef<void(Table::Index, Table::Index)> visit) {
  const auto try_pair = [&, steps = a.weight() + b.weight() - 1](Table::Index i, Table::Index j) {
    meter.spend(steps);
    visit(i, j);
  };
  const Table::Index a_zero = a.find(0);
  const Table::Index b_zero = b.find(0);
  for (Table::Index j = 0; j < b.size() && a_zero != Table::absent; ++j) try_pair(a_zero, j);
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

}  // namespace getting100
