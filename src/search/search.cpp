#include "search/search.hpp"

#include <ranges>
#include <vector>

#include "search/join.hpp"

namespace getting100 {
namespace {

/// Inquiries of one level are independent of each other, so threads can share them out.
class Jobs {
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

void pool(Inquiry& inquiry, Meter& meter) {
  for (const Inquiry::Request& request : inquiry.requests) {
    for (const Operator op : request.operators) {
      if (add_operands(op, request.side, *request.known, *request.results, *inquiry.part, inquiry.wanted,
                       meter))
        continue;
      inquiry.wants_everything = true;
      return;
    }
  }
}

bool is_open(const Inquiry& inquiry) {
  return !inquiry.part->is_tabled() && !inquiry.wanted.empty();
}

}  // namespace

Table filtered(const Table& table, Meter& meter, FunctionRef<bool(Table::Index)> keep) {
  meter.spend(table.size());
  Table kept(meter.budget());
  for (Table::Index i = 0; i < table.size(); ++i) {
    if (keep(i)) kept.insert(table[i]);
  }
  return kept;
}

Search::Search(std::span<Part* const> roots, const Table& wanted, Meter& meter)
    : meter_(&meter), nothing_(meter.budget()), levels_(&meter.budget()) {
  for (Part* root : roots) {
    if (root->is_tabled()) continue;
    Table admitted =
        filtered(wanted, meter, [&](Table::Index i) { return root->traits().domain.admits(wanted[i]); });
    if (admitted.empty()) continue;
    root->steps_untabled = saturating_sum(root->steps_untabled, admitted.size());
    inquiry_to(*root).wanted = std::move(admitted);
  }

  // Passing down adds only levels that come later in the map.
  for (auto& [size, level] : levels_) {
    table_where_cheaper(level);
    pool_requests(level);
    for (Inquiry& inquiry : level) {
      if (inquiry.wants_everything) inquiry.part->table_within(Domain::unbounded, meter);
      if (is_open(inquiry)) pass_down(inquiry);
    }
  }
  for (auto& [size, level] : levels_ | std::views::reverse) answer(level);
}

Inquiry& Search::inquiry_to(Part& part) {
  return part.inquiry != nullptr ? *part.inquiry
                                 : levels_[part.traits().size].emplace_back(part, meter_->budget());
}

void Search::table_where_cheaper(Level& level) {
  Jobs jobs;
  for (Inquiry& inquiry : level) {
    Part& part = *inquiry.part;
    if (!part.is_tabled() && part.can_table_within(part.steps_untabled, *meter_))
      jobs.add(inquiry, part.table_cost());
  }
  jobs.run(*meter_, [](Inquiry& inquiry, Meter& meter) { inquiry.part->build_table(meter); });
}

void Search::pool_requests(Level& level) {
  Jobs jobs;
  for (Inquiry& inquiry : level) {
    if (!inquiry.part->is_tabled() && !inquiry.requests.empty())
      jobs.add(inquiry, inquiry.part->steps_untabled);
  }
  jobs.run(*meter_, [](Inquiry& inquiry, Meter& meter) { pool(inquiry, meter); });
}

void Search::pass_down(Inquiry& inquiry) {
  for (const Split& split : inquiry.part->splits(*meter_)) {
    meter_->spend(1);
    const Part& known = table_cheaper_side(split, *meter_);
    const Side side = &known == split.left ? Side::left : Side::right;
    Part& other = side == Side::left ? *split.right : *split.left;
    if (known.table().empty() || other.table_within(tuning::steps_per_inquiry, *meter_)) continue;
    other.steps_untabled = saturating_sum(other.steps_untabled, split.steps(known.table(), inquiry.wanted));
    inquiry_to(other).requests.push_back({&inquiry.wanted, &known.table(), side, split.operators});
  }
}

void Search::answer(Level& level) {
  Jobs jobs;
  for (Inquiry& inquiry : level) {
    if (!is_open(inquiry)) continue;
    Part& part = *inquiry.part;
    std::uint64_t steps = 0;
    for (const Split& split : part.splits(*meter_)) {
      steps =
          saturating_sum(steps, join_steps(split, found(*split.left), found(*split.right), inquiry.wanted));
    }
    part.steps_untabled = saturating_sum(part.steps_untabled, steps / tuning::lookups_per_store);
    jobs.add(inquiry, steps);
  }
  jobs.run(*meter_, [&](Inquiry& inquiry, Meter& meter) {
    inquiry.part->traits().counted ? count_wanted(inquiry, meter) : find_wanted(inquiry, meter);
    inquiry.wanted = Table(meter.budget());
  });
}

void Search::find_wanted(Inquiry& inquiry, Meter& meter) const {
  Part& part = *inquiry.part;
  Table& wanted = inquiry.wanted;
  if (const Value number = part.number(); wanted.contains(number)) inquiry.found.insert(number);
  Table::Index found_and_dropped = 0;
  for (const Split& split : part.splits(meter)) {
    const Table& left = found(*split.left);
    const Table& right = found(*split.right);
    if (left.empty() || right.empty() || wanted.empty()) continue;
    for (const Operator op : split.operators)
      join(op, left, right, wanted, part, meter,
           [&](Triple way) { inquiry.found.insert(wanted[way.result]); });
    // One way to a value is enough, and fewer wanted values make the other joins cheaper.
    if (inquiry.found.size() - found_and_dropped > wanted.size() / 4) {
      found_and_dropped = inquiry.found.size();
      wanted = filtered(wanted, meter, [&](Table::Index i) { return !inquiry.found.contains(wanted[i]); });
    }
  }
}

void Search::count_wanted(Inquiry& inquiry, Meter& meter) const {
  Part& part = *inquiry.part;
  const Table& wanted = inquiry.wanted;
  std::pmr::vector<Value> counts(wanted.size(), &meter.budget());
  if (const Table::Index i = wanted.find(part.number()); i != Table::absent) counts[i] = 1;
  for (const Split& split : part.splits(meter)) {
    const Table& left = found(*split.left);
    const Table& right = found(*split.right);
    for (const Operator op : split.operators) {
      join(op, left, right, wanted, part, meter, [&](Triple way) {
        counts[way.result] = counts[way.result] + left.count(way.left) * right.count(way.right);
      });
    }
  }
  meter.spend(wanted.size());
  for (Table::Index i = 0; i < wanted.size(); ++i) {
    if (!counts[i].is_zero()) inquiry.found.insert_counted(wanted[i], counts[i]);
  }
}

}  // namespace getting100
