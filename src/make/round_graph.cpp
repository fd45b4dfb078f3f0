#include "make/round_graph.hpp"

#include <charconv>

namespace getting100 {

bool RoundGraph::explain(const Draw& draw, const Number& target) {
  // Multiplied by five cards, a target still fits a word.
  constexpr std::size_t longest_target = 6;
  const std::string& digits = target.text();
  if (draw.size > Cards::most || digits.size() > longest_target) return false;
  std::from_chars(digits.data(), digits.data() + digits.size(), target_);

  const Cards cards(std::span(draw.faces).first(draw.size));
  for (unsigned mask = 1; mask <= cards.all(); ++mask) {
    const bool is_tabled = cards.size_of(mask) <= DeckTables::most_cards;
    selections_[mask] = is_tabled ? &tables_->selection(cards.key_of(mask)) : nullptr;
    if (is_tabled || !cards.is_first(mask)) continue;
    splits_[mask].clear();
    cards.each_split(mask, [&](unsigned large, unsigned small) { splits_[mask].push_back({large, small}); });
  }
  // `derive` cannot list the ways to 0, which are `0 * x` for every x. Only these targets would ask it to.
  if (target_ == 0) return false;
  different_cards_ = 0;
  for (unsigned card = 1; card <= cards.all(); card *= 2) {
    if (value_of(selections_[card]->first) == target_) return false;
    different_cards_ += cards.is_first(card) ? 1 : 0;
  }

  ++round_;
  entries_.clear();
  steps_.clear();
  pending_.clear();
  roots_.clear();
  for (unsigned mask = use_all_ ? cards.all() : 1; mask <= cards.all(); ++mask) {
    if (!cards.is_first(mask)) continue;
    if (const Id id = find(mask, target_); id != DeckTables::none)
      roots_.push_back({id, cards.size_of(mask)});
  }
  return true;
}

RoundGraph::Id RoundGraph::find(unsigned mask, std::int64_t value) {
  const DeckTables::Selection* const tabled = selections_[mask];
  return tabled == nullptr ? derive(mask, value) : tables_->find(*tabled, magnitude(value));
}

RoundGraph::Id RoundGraph::derive(unsigned mask, std::int64_t value) {
  const std::size_t first = pending_.size();
  for (const Split split : splits_[mask]) {
    const DeckTables::Selection* const large = selections_[split.large];
    const DeckTables::Selection& small = *selections_[split.small];
    for (Id known = small.first; known < small.end; ++known) {
      const std::int64_t y = tables_->value_of(known);
      const auto ask = [&](std::int64_t x, Operator op, bool y_leads) {
        if (large != nullptr && !large->may_have(magnitude(x))) [[likely]]
          return;
        // With the same cards on both sides, each pair comes twice.
        if (large == &small && (y_leads || (x < y && !is_inverse(op)))) return;
        const Id id = find(split.large, x);
        if (id == DeckTables::none) return;
        pending_.push_back(y_leads ? Step::of(known, op, id, y, x, value)
                                   : Step::of(id, op, known, x, y, value));
      };
      ask(value + y, Operator::minus, false);
      if (y <= value) ask(value - y, Operator::plus, false);
      if (y >= value) ask(y - value, Operator::minus, true);
      if (y == 0) continue;
      ask(value * y, Operator::divide, false);
      if (y <= value && value % y == 0) ask(value / y, Operator::times, false);
      if (y >= value && y % value == 0) ask(y / value, Operator::divide, true);
    }
  }
  if (pending_.size() == first) return DeckTables::none;
  entries_.push_back({value, steps_.size(), steps_.size() + pending_.size() - first});
  steps_.insert(steps_.end(), pending_.begin() + static_cast<std::ptrdiff_t>(first), pending_.end());
  pending_.resize(first);
  return tables_->end() + static_cast<Id>(entries_.size() - 1);
}

std::int64_t RoundGraph::value_of(Id id) const {
  return id < tables_->end() ? tables_->value_of(id) : entries_[id - tables_->end()].value;
}

std::span<const RoundGraph::Step> RoundGraph::steps_to(Id id) const {
  if (id < tables_->end()) return tables_->steps_to(id);
  const Entry& entry = entries_[id - tables_->end()];
  return std::span(steps_).subspan(entry.first_step, entry.end_of_steps - entry.first_step);
}

double RoundGraph::difficulty() {
  double weight = 0;
  for (const Root& root : roots_) weight += weigh(root.id);
  return Player::rating(weight, different_cards_);
}

inline double RoundGraph::weigh(Id id) {
  const Weighed& known = weighed_[id % weighed_.size()];
  return known.key == (round_ << 32 | id) ? known.weight : weigh_anew(id);
}

double RoundGraph::weigh_anew(Id id) {
  const std::span<const Step> steps = steps_to(id);
  double weight = 0;
  for (const Step& step : steps) weight += weigh(step.left) * weigh(step.right) * step.ease;
  weight = steps.empty() ? 1 : weight * Player::usual().appeal_of(value_of(id), target_);
  weighed_[id % weighed_.size()] = {round_ << 32 | id, weight};
  return weight;
}

}  // namespace getting100
