#include "core/search/backward_search.hpp"

#include <ranges>
#include <vector>

#include "core/search/closure.hpp"
#include "core/search/exponents.hpp"
#include "core/search/join.hpp"

namespace getting100 {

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

  // Passing down adds only levels that come later in the map.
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
    if (inquiry.is_exponent_of_one) {
      for (Part* side : {split.left, split.right}) inquiry_to(*side).part->add_steps_asked(unlimited);
      continue;
    }
    const Part& known = table_cheaper_side(split, *meter_);
    const Side side = &known == split.left ? Side::left : Side::right;
    Part& other = side == Side::left ? *split.right : *split.left;
    if (known.table().empty() || other.table_within(tuning::steps_per_inquiry, *meter_)) continue;
    // Each question brings those for its square and so on.
    const std::uint64_t questions_each =
        other.traits().unary.has(Operator::sqrt) ? tuning::squares_per_value : 1;
    other.add_steps_asked(saturating_product(split.steps(known.table(), inquiry.wanted), questions_each));
    Inquiry& asked = inquiry_to(other);
    asked.requests.push_back({&inquiry.wanted, &known.table(), side, split.operators});
    ask_for_absorbed(asked.requests.back(), asked);
  }
}

/// Where any operand will do, asks for a witness or a count of exponents, or else has the part tabled.
void BackwardSearch::ask_for_absorbed(const Inquiry::Request& request, Inquiry& inquiry) {
  for (const int result : {0, 1, -1}) {
    if (!request.results->contains(result)) continue;
    for (const Operator op : request.operators) {
      for (const int known : {0, 1, -1}) {
        if (!absorbs(op, request.side, known, result) || !request.known->contains(known)) continue;
        const Part::Traits& traits = inquiry.part->traits();
        if (op == Operator::power && request.side == Side::left && known == 1 && traits.counted &&
            traits.surds == 0) {
          inquiry.is_exponent_of_one = true;
          inquiry.wanted.insert(1);  // so that the inquiry is answered
          continue;
        }
        const std::optional<Value> value = witness(op, request.side, known, result, *inquiry.part);
        if (!value) return inquiry.part->add_steps_asked(unlimited);
        inquiry.wanted.insert(*value);
        inquiry.wanted.insert(0);  // for `0 * 0`, which is also the other side's to absorb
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
  const Table& wanted = inquiry.wanted;
  std::pmr::vector<Value> counts(wanted.size(), &meter.budget());
  part.each_admitted_number(meter, [&](const Value& number, std::string_view) {
    if (const Table::Index i = wanted.find(number); i != Table::absent) counts[i] = counts[i] + 1;
  });
  for (const Split& split : part.splits(meter)) {
    const Table& left = found(*split.left);
    const Table& right = found(*split.right);
    for (const Operator op : split.operators) {
      // `1 ^ x` is counted for all x at once, and then left out of the join.
      const auto asked = op == Operator::power ? inquiries_.find(split.right) : inquiries_.end();
      const bool has_total = asked != inquiries_.end() && asked->second.expressions;
      const Table::Index one = has_total ? left.find(1) : Table::absent;
      if (const Table::Index i = wanted.find(1); one != Table::absent && i != Table::absent)
        counts[i] = counts[i] + left.count(one) * asked->second.expressions.value_or(0);
      join(op, left, right, wanted, part, meter, [&](Triple way) {
        if (way.left != one)
          counts[way.result] = counts[way.result] + left.count(way.left) * right.count(way.right);
      });
    }
  }
  if (inquiry.is_exponent_of_one) inquiry.expressions = count_expressions(part, meter);
  meter.spend(wanted.size());
  for (Table::Index i = 0; i < wanted.size(); ++i) {
    if (!counts[i].is_zero()) inquiry.found.insert_counted(wanted[i], counts[i]);
  }
}

}  // namespace getting100
