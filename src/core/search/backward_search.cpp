#include "core/search/backward_search.hpp"

#include <ranges>
#include <vector>

#include "core/runtime/test_probe.hpp"
#include "core/search/closure.hpp"
#include "core/search/join.hpp"
#include "core/search/join_powers.hpp"

namespace getting100 {
namespace {

/// The `known` operand, standing on `side` of `op`, gives `result` with any other operand.
struct Absorber {
  Operator op;
  Side side;
  int known;
  int result;

  bool operator==(const Absorber&) const = default;
};

constexpr auto total_absorbers = std::to_array<Absorber>({
    {Operator::times, Side::left, 0, 0},
    {Operator::times, Side::right, 0, 0},
    {Operator::power, Side::left, 1, 1},
    {Operator::power, Side::right, 0, 1},
});

/// Whether only working out `a op b` can tell if the rules allow it. Otherwise every pair has a value,
/// except for a division by zero.
bool may_forbid_results(Operator op, const Domain& domain) {
  return op == Operator::power || (domain.whole && !obeys(op, keeps_whole)) ||
         (domain.nonnegative && !obeys(op, keeps_nonnegative));
}

Value count_in(const Table& table, const Value& value) {
  const Table::Index at = table.find(value);
  return at == Table::absent ? 0 : table.count(at);
}

Value sum_of_counts(const Table& table, Meter& meter) {
  meter.spend(table.size());
  Value total;
  for (Table::Index i = 0; i < table.size(); ++i) total = total + table.count(i);
  return total;
}

}  // namespace

/// Inquiries of one level are independent of each other, so threads can share them out.
class BackwardSearch::Jobs {
 public:
  void add(Inquiry& inquiry, std::uint64_t steps) {
    inquiries_.push_back(&inquiry);
    steps_ = saturating_sum(steps_, steps);
  }
  void run(Meter& meter, FunctionRef<void(Inquiry&, Meter&)> work) {
    meter.budget().share_out(inquiries_.size(), steps_, meter,
                             [&](std::size_t i, Meter& own) { work(*inquiries_[i], own); });
  }

 private:
  std::vector<Inquiry*> inquiries_;
  std::uint64_t steps_ = 0;
};

BackwardSearch::BackwardSearch(std::span<Part* const> roots, const Table& wanted, Need need, Meter& meter)
    : need_(need),
      meter_(&meter),
      nothing_(meter.budget()),
      witnesses_(meter),
      inquiries_(&meter.budget()),
      levels_(&meter.budget()) {
  for (Part* root : roots) {
    if (root->is_tabled()) continue;
    Table admitted =
        filtered(wanted, meter, [&](Table::Index i) { return root->traits().domain.admits(wanted[i]); });
    if (admitted.empty()) continue;
    root->add_steps_asked(admitted.size());
    inquiry_to(*root).wanted = std::move(admitted);
  }

  // Going down, from the largest parts. This only adds levels of smaller parts, which the loop has yet to
  // reach.
  for (const auto& [size, level] : levels_) {
    table_where_cheaper(level);
    pool_requests(level);
    for (Inquiry* inquiry : level) {
      if (is_open(*inquiry)) pass_down(*inquiry);
    }
  }
  for (const auto& [size, level] : std::views::reverse(levels_)) answer(level);
}

std::optional<Value> BackwardSearch::witness(Operator op, Side side, const Value& known, const Value& result,
                                             Part& part) {
  return need_ == Need::one_way ? witnesses_.find(op, side, known, result, part) : std::nullopt;
}

BackwardSearch::Inquiry& BackwardSearch::inquiry_to(Part& part) {
  const auto [entry, is_new] = inquiries_.try_emplace(&part, part, meter_->budget());
  if (is_new) levels_[part.traits().size].push_back(&entry->second);
  return entry->second;
}

void BackwardSearch::table_where_cheaper(const Level& level) {
  Jobs jobs;
  for (Inquiry* inquiry : level) {
    Part& part = *inquiry->part;
    if (!part.is_tabled() && part.can_table_within(part.steps_asked(), *meter_))
      jobs.add(*inquiry, part.table_cost());
  }
  jobs.run(*meter_, [](Inquiry& inquiry, Meter& meter) { inquiry.part->build_table(meter); });
}

void BackwardSearch::pool_requests(const Level& level) {
  Jobs jobs;
  for (Inquiry* inquiry : level) {
    if (!inquiry->part->is_tabled()) jobs.add(*inquiry, inquiry->part->steps_asked());
  }
  jobs.run(*meter_, [](Inquiry& inquiry, Meter& meter) {
    for (const Inquiry::Request& request : inquiry.requests) {
      for (const Operator op : request.operators)
        add_operands(op, request.side, *request.known, *request.results, *inquiry.part, inquiry.wanted,
                     meter);
    }
    add_unary_operands(*inquiry.part, inquiry.wanted, meter);
  });
}

void BackwardSearch::pass_down(Inquiry& inquiry) {
  for (const Split& split : inquiry.part->splits(*meter_)) {
    meter_->spend(1);
    if (inquiry.wants_total) ask_for_totals(split, *inquiry.part);
    if (inquiry.wanted.empty()) continue;
    const Part& known = table_cheaper_side(split, *meter_);
    const Side side = &known == split.left ? Side::left : Side::right;
    Part& other = side == Side::left ? *split.right : *split.left;
    if (known.table().empty() || other.table_within(tuning::steps_per_inquiry, *meter_)) continue;
    // Under a square root, a question for 3 brings questions for 9, 81 and so on.
    const std::uint64_t questions_each =
        other.traits().unary.has(Operator::sqrt) ? tuning::squares_per_value : 1;
    other.add_steps_asked(saturating_product(split.steps(known.table(), inquiry.wanted), questions_each));
    Inquiry& asked = inquiry_to(other);
    asked.requests.push_back({&inquiry.wanted, &known.table(), side, split.operators});
    ask_for_absorbed(asked.requests.back(), asked);
  }
}

/// Asks the sides of a split for what it takes to count all of the split's expressions.
void BackwardSearch::ask_for_totals(const Split& split, const Part& part) {
  for (const Operator op : split.operators) {
    for (Part* side : {split.left, split.right}) {
      inquiry_to(*side).wants_total = true;
      if (may_forbid_results(op, part.traits().domain)) side->add_steps_asked(unlimited);
    }
    if (op == Operator::divide) inquiry_to(*split.right).wanted.insert(0);
  }
}

/// Where any operand will do, asks for one witness or for the number of operands, or else has the part
/// tabled.
void BackwardSearch::ask_for_absorbed(const Inquiry::Request& request, Inquiry& inquiry) {
  for (const int result : {0, 1, -1}) {
    if (!request.results->contains(result)) continue;
    for (const Operator op : request.operators) {
      for (const int known : {0, 1, -1}) {
        if (!absorbs(op, request.side, known, result) || !request.known->contains(known)) continue;
        const Part::Traits& traits = inquiry.part->traits();
        if (traits.counted && traits.surds == 0 &&
            std::ranges::count(total_absorbers, Absorber{op, request.side, known, result}) > 0) {
          inquiry.wants_total = true;
          continue;
        }
        const std::optional<Value> value = witness(op, request.side, known, result, *inquiry.part);
        if (!value) return inquiry.part->add_steps_asked(unlimited);
        inquiry.wanted.insert(*value);
        inquiry.wanted.insert(0);  // in `0 * 0`, either side may be the one that absorbs
      }
    }
  }
}

void BackwardSearch::answer(const Level& level) {
  Jobs jobs;
  for (Inquiry* inquiry : level) {
    if (!is_open(*inquiry)) continue;
    Part& part = *inquiry->part;
    std::uint64_t steps = 0;
    for (const Split& split : part.splits(*meter_))
      steps =
          saturating_sum(steps, join_steps(split, found(*split.left), found(*split.right), inquiry->wanted));
    part.add_steps_asked(steps / tuning::lookups_per_store);
    jobs.add(*inquiry, steps);
  }
  jobs.run(*meter_, [&](Inquiry& inquiry, Meter& meter) {
    if (inquiry.part->traits().counted) {
      count_wanted(inquiry, meter);
    } else {
      find_wanted(inquiry, meter);
    }
    inquiry.wanted = Table(meter.budget());
  });
}

void BackwardSearch::find_wanted(Inquiry& inquiry, Meter& meter) const {
  Part& part = *inquiry.part;
  Table& wanted = inquiry.wanted;
  part.each_admitted_number(meter, [&](const Value& number, std::string_view) {
    if (wanted.contains(number)) inquiry.found.insert(number);
  });
  Table::Index closed = 0;
  for (const Split& split : part.splits(meter)) {
    const Table& left = found(*split.left);
    const Table& right = found(*split.right);
    if (left.empty() || right.empty()) continue;
    for (const Operator op : split.operators)
      join(op, left, right, wanted, part, meter,
           [&](Triple way) { inquiry.found.insert(wanted[way.result]); });
    // One way to a value is enough, and fewer wanted values make the other joins cheaper.
    if (inquiry.found.size() - closed > wanted.size() / 4) {
      add_unary_results(part, inquiry.found, meter, closed, &wanted);
      closed = inquiry.found.size();
      wanted = filtered(wanted, meter, [&](Table::Index i) { return !inquiry.found.contains(wanted[i]); });
    }
  }
  add_unary_results(part, inquiry.found, meter, closed, &wanted);
}

void BackwardSearch::count_wanted(Inquiry& inquiry, Meter& meter) const {
  assert(need_ == Need::every_way);
  Part& part = *inquiry.part;
  if (inquiry.wants_total) inquiry.total = count_expressions(part, meter);
  const Table& wanted = inquiry.wanted;
  if (wanted.empty()) return;
  std::pmr::vector<Value> counts(wanted.size(), &meter.budget());
  part.each_admitted_number(meter, [&](const Value& number, std::string_view) {
    if (const Table::Index i = wanted.find(number); i != Table::absent) counts[i] = counts[i] + 1;
  });
  for (const Split& split : part.splits(meter)) {
    const Table& left = found(*split.left);
    const Table& right = found(*split.right);
    for (const Operator op : split.operators) {
      const Triple absorbing = count_absorbed(split, op, wanted, counts, meter);
      join(op, left, right, wanted, part, meter, [&](Triple way) {
        if (way.left != absorbing.left && way.right != absorbing.right)
          counts[way.result] = counts[way.result] + left.count(way.left) * right.count(way.right);
      });
    }
  }
  meter.spend(wanted.size());
  for (Table::Index i = 0; i < wanted.size(); ++i) {
    if (!counts[i].is_zero()) inquiry.found.insert_counted(wanted[i], counts[i]);
  }
}

/// Adds `0 * x` and its like to the `counts` of the `wanted` values, for all x at once. Returns where the 0
/// stands in the table of its side, so that the join can leave those expressions out.
Triple BackwardSearch::count_absorbed(const Split& split, Operator op, const Table& wanted,
                                      std::span<Value> counts, Meter& meter) const {
  Triple absorbing{Table::absent, Table::absent, Table::absent};
  for (const Absorber& absorber : total_absorbers) {
    const bool is_left = absorber.side == Side::left;
    const Part& other = is_left ? *split.right : *split.left;
    if (absorber.op != op || !has_total(other)) continue;
    const Table& own = found(is_left ? *split.left : *split.right);
    const Table::Index known = own.find(absorber.known);
    const Table::Index result = wanted.find(absorber.result);
    if (known == Table::absent || result == Table::absent) continue;
    counts[result] = counts[result] + own.count(known) * total_of(other, meter);
    (is_left ? absorbing.left : absorbing.right) = known;
  }
  return absorbing;
}

/// How many of the part's expressions have a value, from the totals of its smaller parts.
Value BackwardSearch::count_expressions(Part& part, Meter& meter) const {
  note(Shortcut::totals);
  Value total;
  part.each_admitted_number(meter, [&](const Value&, std::string_view) { total = total + 1; });
  for (const Split& split : part.splits(meter)) {
    for (const Operator op : split.operators) total = total + total_of(split, op, part, meter);
  }
  return total;
}

/// Whether the search counted the part's expressions in place of tabling them. That holds for at most one
/// side of a split that was asked for a value, since its other side is tabled.
bool BackwardSearch::has_total(const Part& part) const {
  const auto inquiry = inquiries_.find(&part);
  return !part.is_tabled() && inquiry != inquiries_.end() && inquiry->second.wants_total;
}

Value BackwardSearch::total_of(const Part& part, Meter& meter) const {
  return part.is_tabled() ? sum_of_counts(part.table(), meter) : inquiries_.at(&part).total;
}

/// How many of the expressions `left op right` have a value.
Value BackwardSearch::total_of(const Split& split, Operator op, const Part& part, Meter& meter) const {
  const Domain& domain = part.traits().domain;
  const Table& left = found(*split.left);
  const Table& right = found(*split.right);
  if (!may_forbid_results(op, domain)) {
    const Value zero_divisors = op == Operator::divide ? count_in(right, 0) : 0;
    return total_of(*split.left, meter) * (total_of(*split.right, meter) - zero_divisors);
  }
  if (op != Operator::power) {
    Table results(meter.budget());
    add_results(op, left, right, part, results, meter);
    return sum_of_counts(results, meter);
  }
  Value total;
  each_power(left, right, part, meter, [&](Table::Index i, Table::Index j, const Value& value) {
    if (domain.admits(value)) total = total + left.count(i) * right.count(j);
  });
  return total;
}

}  // namespace getting100
