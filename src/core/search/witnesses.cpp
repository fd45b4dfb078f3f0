#include "core/search/witnesses.hpp"

#include <vector>

#include "core/search/join.hpp"

namespace getting100 {
namespace {

constexpr Table::Index most_samples = 6;
constexpr std::size_t splits_sampled = 2;

std::vector<Split> first_splits(Part& part) {
  std::vector<Split> splits;
  part.generate_splits([&](const Split& split) {
    splits.push_back(split);
    return splits.size() < splits_sampled;
  });
  return splits;
}

}  // namespace

std::optional<Value> Witnesses::find(Operator op, Side side, const Value& known, const Value& result,
                                     Part& part) {
  for (const Value& sample : samples_of(part)) {
    const Value& left = side == Side::left ? known : sample;
    const Value& right = side == Side::left ? sample : known;
    if (apply(op, left, right, part.arithmetic()) == result) return sample;
  }
  return std::nullopt;
}

/// A few values of the part, made from a few of each side of its first splits.
const Table& Witnesses::samples_of(Part& root) {
  for (std::vector<Part*> path{&root}; !samples_.contains(&root);) {
    Part& part = *path.back();
    const std::vector<Split> splits = first_splits(part);
    meter_->spend(tuning::steps_per_inquiry);
    for (const Split& split : splits) {
      for (auto* side : {split.left, split.right}) {
        if (path.back() == &part && !samples_.contains(side)) path.push_back(side);
      }
    }
    if (path.back() != &part) continue;

    Table values(meter_->budget());
    if (part.numbers() <= tuning::steps_per_inquiry)
      part.each_admitted_number(*meter_, [&](const Value& value, std::string_view) { values.insert(value); });
    for (const Split& split : splits) {
      for (const Operator op : split.operators)
        add_results(op, samples_.at(split.left), samples_.at(split.right), part, values, *meter_);
    }
    samples_.emplace(&part, filtered(values, *meter_, [](Table::Index i) { return i < most_samples; }));
    path.pop_back();
  }
  return samples_.at(&root);
}

}  // namespace getting100
