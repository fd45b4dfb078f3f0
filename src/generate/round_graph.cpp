#include "generate/round_graph.hpp"

#include <charconv>
#include <unordered_map>

#include "core/search/simplest.hpp"
#include "solve/combine/arrange.hpp"

namespace getting100 {

bool RoundGraph::explain(const Draw& draw, const Number& target) {
  // Multiplied by five cards, a target still fits a word.
  constexpr std::size_t longest_target = 6;
  const std::string& digits = target.text();
  if (draw.size <= DeckTables::most_cards || draw.size > Cards::most || digits.size() > longest_target)
    return false;
  std::from_chars(digits.data(), digits.data() + digits.size(), target_);

  const Cards cards(std::span(draw.faces).first(draw.size));
  for (unsigned mask = 1; mask <= cards.all(); ++mask) {
    const bool is_tabled = cards.size_of(mask) <= DeckTables::most_cards;
    selections_[mask] = is_tabled ? &tables_->selection(cards.key_of(mask)) : nullptr;
    if (is_tabled) selections_[mask]->prefetch();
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
  lacks_.clear();
  pending_.clear();
  roots_.clear();
  for (unsigned mask = rules_.use_all ? cards.all() : 1; mask <= cards.all(); ++mask) {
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
  // All lacks are listed before any is looked up, so that memory can fetch them together.
  const std::size_t first_lack = lacks_.size();
  for (const Split split : splits_[mask]) add_lacks(split, value);
  const std::size_t first = pending_.size();
  for (std::size_t i = first_lack; i < lacks_.size(); ++i) {
    const auto [x, large, known, op, known_leads] = lacks_[i];
    const Id id = find(large, x);
    if (id == DeckTables::none) continue;
    __builtin_prefetch(steps_to(id).data());
    const std::int64_t y = tables_->value_of(known);
    pending_.push_back(known_leads ? Step::of(known, op, id, y, x, value)
                                   : Step::of(id, op, known, x, y, value));
  }
  lacks_.resize(first_lack);
  if (pending_.size() == first) return DeckTables::none;
  entries_.push_back({value, steps_.size(), steps_.size() + pending_.size() - first});
  steps_.insert(steps_.end(), pending_.begin() + static_cast<std::ptrdiff_t>(first), pending_.end());
  pending_.resize(first);
  return tables_->end() + static_cast<Id>(entries_.size() - 1);
}

void RoundGraph::add_lacks(Split split, std::int64_t value) {
  const DeckTables::Selection* const large = selections_[split.large];
  const DeckTables::Selection& small = *selections_[split.small];
  for (Id known = small.first; known < small.end; ++known) {
    const std::int64_t y = tables_->value_of(known);
    const auto ask = [&](std::int64_t x, Operator op, bool y_leads) {
      if (large != nullptr && !large->may_have(static_cast<std::uint64_t>(x))) [[likely]]
        return;
      // With the same cards on both sides, each pair comes twice.
      if (large == &small && (y_leads || (x < y && !is_inverse(op)))) return;
      if (large != nullptr) tables_->prefetch(*large, static_cast<std::uint64_t>(x));
      lacks_.push_back({x, split.large, known, op, y_leads});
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

/// Some of the graph in the form that the solver chooses the simplest from.
class RoundGraph::Nodes {
 public:
  explicit Nodes(const RoundGraph& graph) : graph_(&graph) {}

  [[nodiscard]] std::size_t size() const { return made_.size(); }

  const Node* node_for(Id id) {
    if (const auto known = made_.find(id); known != made_.end()) return &known->second.node;
    Made& made = made_.try_emplace(id, graph_->value_of(id), size(), &arena_).first->second;
    const std::span<const Step> steps = graph_->steps_to(id);
    if (steps.empty()) made.node.numerals.emplace_back(made.numeral = made.value.text());
    made.node.ways.reserve(steps.size());
    for (const Step& step : steps)
      made.node.ways.push_back({node_for(step.left), node_for(step.right), static_cast<Operator>(step.op)});
    return &made.node;
  }

 private:
  struct Made {
    Made(std::int64_t number, std::size_t index, std::pmr::memory_resource* arena)
        : value(number),
          node{nullptr, &value, index, std::pmr::vector<std::string_view>(arena),
               std::pmr::vector<Way>(arena)} {}

    Value value;
    std::string numeral;
    Node node;
  };

  const RoundGraph* graph_;
  std::pmr::monotonic_buffer_resource arena_{1 << 14};
  std::pmr::unordered_map<Id, Made> made_{64, &arena_};
};

Expression RoundGraph::best() const {
  const std::size_t fewest = std::ranges::min(roots_, {}, &Root::cards).cards;
  Nodes nodes(*this);
  std::vector<const Node*> shortest;
  for (const Root& root : roots_) {
    if (root.cards == fewest) shortest.push_back(nodes.node_for(root.id));
  }
  Budget budget({.jobs = 1, .max_memory = unlimited});  // six cards have too few ways to meet a limit
  Meter meter(budget);
  const Expression tree = SimplestTrees(shortest, nodes.size(), meter).tree(shortest);
  return arranged(tree, rules_, Arrangement::small_steps);
}

}  // namespace getting100
