// An extreme of a sum or a product comes from extremes of its operands, so a few values of each part nearly
// always settle it. The exception is a divisor: how near to 0 a difference can come takes a search. So each
// part has both values that it is known to reach and bounds on all the others. Only a root whose bound passes
// the best known value is searched.
#include "solve/extremes.hpp"

#include <algorithm>
#include <vector>

#include "solve/adjacent.hpp"
#include "solve/neighbourhood.hpp"
#include "solve/tuning.hpp"

namespace getting100 {
namespace {

/// Of the values added, the least and the greatest of each sign, and 0.
class Landmarks {
 public:
  void add(const Value& value) {
    if (!value.exists()) return;
    auto& [least, greatest] = by_sign_[value.is_negative() ? 0 : value.is_zero() ? 1 : 2];
    if (!least || value < *least) least = value;
    if (!greatest || value > *greatest) greatest = value;
  }

  /// Ascending, and perhaps twice.
  [[nodiscard]] std::vector<Value> values() const {
    std::vector<Value> all;
    for (const auto& [least, greatest] : by_sign_) {
      if (least) all.push_back(*least);
      if (greatest) all.push_back(*greatest);
    }
    return all;
  }

  void copy_to(Table& table) const {
    for (const Value& value : values()) table.insert(value);
  }

 private:
  std::array<std::array<std::optional<Value>, 2>, 3> by_sign_{};
};

struct Outline {
  explicit Outline(Budget& budget) : reached(budget), bounds(budget) {}

  Table reached;  // the landmarks of some of the part's values
  Table bounds;   // each of its values lies between two of these that have its sign
  // No value has a larger one.
  Value numerator = 0;
  Value denominator = 1;
};

class Outlines {
 public:
  explicit Outlines(Meter& meter) : meter_(&meter), outlines_(&meter.budget()) {}

  const Outline& of(Part& root) {
    // Smaller parts first, on a stack of our own: a line of digits may be thousands of parts deep.
    for (std::pmr::vector<Part*> path({&root}, &meter_->budget()); !path.empty();) {
      Part& part = *path.back();
      const std::size_t depth = path.size();
      if (!outlines_.contains(&part)) {
        const std::uint64_t allowance =
            has_basic_steps(part, *meter_) ? tuning::steps_per_outline : unlimited;
        if (!part.table_within(allowance, *meter_)) add_missing_sides(part, path);
        if (path.size() > depth) continue;
        outlines_.emplace(&part, make(part));
      }
      path.pop_back();
    }
    return outlines_.at(&root);
  }

 private:
  struct Draft {
    Landmarks reached;
    Landmarks bounds;
    Outline outline;
  };

  void add_missing_sides(Part& part, std::pmr::vector<Part*>& path) const {
    for (const Split& split : part.splits(*meter_)) {
      if (!outlines_.contains(split.left)) path.push_back(split.left);
      if (!outlines_.contains(split.right)) path.push_back(split.right);
    }
  }

  Outline make(Part& part) const {
    Draft draft{{}, {}, Outline(meter_->budget())};
    const auto add_value = [&](const Value& value, std::string_view /*numeral*/) {
      meter_->spend(tuning::lookups_per_store + value.heap_bytes());
      if (value.is_surd()) return;
      draft.reached.add(value);
      draft.bounds.add(value);
      widen(draft.outline, top_of(value), bottom_of(value));
    };
    if (part.is_tabled()) {
      for (const Value& value : part.table()) add_value(value, {});
    } else {
      part.each_admitted_number(*meter_, add_value);
      for (const Split& split : part.splits(*meter_)) {
        for (const Operator op : split.operators)
          add_step(outlines_.at(split.left), op, outlines_.at(split.right), part, draft);
      }
    }
    draft.reached.copy_to(draft.outline.reached);
    draft.bounds.copy_to(draft.outline.bounds);
    return std::move(draft.outline);
  }

  static void widen(Outline& outline, const Value& numerator, const Value& denominator) {
    outline.numerator = std::max(outline.numerator, numerator);
    outline.denominator = std::max(outline.denominator, denominator);
  }

  void add_step(const Outline& a, Operator op, const Outline& b, const Part& part, Draft& draft) const {
    const Domain& domain = part.traits().domain;
    meter_->spend(tuning::steps_per_outline * (a.bounds.weight() + b.bounds.weight()));
    for (const Value& x : a.reached) {
      for (const Value& y : b.reached) {
        if (const Value result = apply(op, x, y, part.arithmetic()); domain.admits(result))
          draft.reached.add(result);
      }
    }

    // As on paper, before anything cancels.
    const bool is_sum = facts(op).direct == Operator::plus;
    const Value& top = op == Operator::divide ? b.denominator : b.numerator;
    const Value& bottom = op == Operator::divide ? b.numerator : b.denominator;
    const Value denominator = domain.whole || bottom.is_zero() ? 1 : a.denominator * bottom;
    widen(draft.outline, is_sum ? a.numerator * bottom + top * a.denominator : a.numerator * top,
          denominator);

    // Over intervals that each keep their sign, a result is at its extremes in the corners.
    Landmarks corners;
    for (const Value& x : a.bounds) {
      for (const Value& y : b.bounds) corners.add(apply(op, x, y, {}));
    }
    std::vector<Value> bounds = corners.values();
    const Value grain = 1 / denominator;  // only 0 is nearer to 0
    if (is_sum && !bounds.empty() && bounds.front() <= 0 && bounds.back() >= 0) {
      const std::array crossing{bounds.front() < 0 ? -grain : 0, Value(0), bounds.back() > 0 ? grain : 0};
      bounds.insert(bounds.end(), crossing.begin(), crossing.end());
    }
    for (const Value& bound : bounds) {
      if (bound > 0) draft.bounds.add(std::max(bound, grain));
      if (bound == 0) draft.bounds.add(bound);
      if (bound < 0 && !domain.nonnegative) draft.bounds.add(std::min(bound, -grain));
    }
  }

  Meter* meter_;
  std::pmr::unordered_map<const Part*, Outline> outlines_;
};

/// The rules of the first root, which are the widest. The default has none.
Part::Traits widest_traits(PuzzleSearch& search) {
  Part::Traits traits;
  search.each_root([&](Part& root) {
    traits = root.traits();
    return false;
  });
  return traits;
}

/// The search for whole numbers is the quicker, but it looks only so far.
std::optional<Value> nearest_whole(PuzzleSearch& search, const Value& target, Budget& budget) {
  Neighbourhood neighbourhood(search, budget);
  neighbourhood.learn(table_of(target, budget), [](Table::Index) { return false; });
  return neighbourhood.nearest_to(target);
}

}  // namespace

std::optional<Value> extreme_value(PuzzleSearch& search, End end, Budget& budget) {
  const Part::Traits widest = widest_traits(search);
  if (end == End::smallest && widest.domain.whole && widest.domain.nonnegative && !widest.signless) {
    if (std::optional<Value> smallest = nearest_whole(search, -1, budget)) return smallest;
  }

  const auto widened = [&](Adjacent ends, const Table& values) {
    for (const Value& value : values) {
      ends.add(value);
      if (widest.signless) ends.add(-value);
    }
    return ends;
  };
  const auto extreme = end == End::largest ? &Adjacent::before : &Adjacent::after;
  Meter meter(budget);
  Outlines outlines(meter);
  Adjacent ends;
  search.each_root([&](Part& root) {
    ends = widened(ends, outlines.of(root).reached);
    return true;
  });
  add_adjacent_values(search, ends, meter, [&](Part& root) {
    return widened(ends, outlines.of(root).bounds).*extreme != ends.*extreme;
  });
  return (ends.*extreme).exists() ? std::optional(ends.*extreme) : std::nullopt;
}

std::optional<Value> nearest_value(PuzzleSearch& search, const Value& target, Budget& budget) {
  if (widest_traits(search).domain.whole) {
    if (std::optional<Value> nearest = nearest_whole(search, target, budget)) return nearest;
  }
  Meter meter(budget);
  Adjacent found{target};
  add_adjacent_values(search, found, meter, [](Part&) { return true; });
  if (!found.before.exists()) return std::nullopt;
  return absolute(found.before - target) <= absolute(found.after - target) ? found.before : found.after;
}

}  // namespace getting100
