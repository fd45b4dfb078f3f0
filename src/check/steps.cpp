// A step can be read in several ways. After `8 / 3 = 8/3`, the `8/3` of the next step may be that result, or
// another 8 divided by another 3, or a given fraction. The answer is right if any reading is.
//
// All readings are followed side by side, node by node, as in a breadth-first search. A reading is known by
// what it has left to use: the given numbers and the earlier results. Two readings that have the same left
// over will succeed or fail together, so only one of them is kept. That is dynamic programming, and it keeps
// the readings few where trying each combination would take exponential time.
#include "check/steps.hpp"

#include <algorithm>
#include <map>

#include "check/readings.hpp"
#include "check/tuning.hpp"
#include "check/usage.hpp"
#include "core/expression/evaluate.hpp"

namespace getting100 {
namespace {

using Index = Expression::Index;

constexpr std::size_t unset = std::numeric_limits<std::size_t>::max();

class Tracer {
 public:
  Tracer(std::span<const WrittenEquation> steps, const Hand& hand, const Notation& notation,
         std::size_t& work)
      : steps_(steps), hand_(&hand), notation_(&notation), work_(&work) {}

  TracedSteps trace(std::span<const Value> results) {
    for (step_ = 0; step_ < steps_.size(); ++step_) {
      if (!read_step()) return {Verdict::numbers, fault_};
      if (*work_ > check_tuning::most_readings)
        return {Verdict::unreadable, "it has too many steps to follow"};
      keep_result(results[step_]);
    }
    std::erase_if(readings_, [&](const Reading& reading) {
      return !passes(reading.uses.check_all_used(*hand_)) ||
             (hand_->use_all && reading.results.size() > 1 && !passes("leaves a result unused"));
    });
    if (readings_.empty()) return {Verdict::numbers, fault_};
    const Reading& best = *std::ranges::min_element(readings_, {}, &Reading::forbidden);
    if (best.forbidden) return {Verdict::operators, not_allowed(*best.forbidden)};
    return write_out(best);
  }

 private:
  struct Result {
    std::size_t value;  // the first step that states it
    std::size_t step;
  };
  struct Reading {
    std::optional<Operator> forbidden{};  // the first operator that it uses against the rules
    Index nodes_left = 0;  // unread nodes of the current step, which is read from its root down
    NumberUses uses{};
    std::vector<Result> results{};  // those not used up, by value
    std::size_t last_link = unset;  // in `links_`: the last of a chain of its choices
  };
  /// One reading's choice that a node is an earlier result, or a given number that is not natural.
  struct Link {
    std::size_t step;
    Index node;
    std::size_t source;  // the step of that result; else unset
    std::size_t previous;
  };

  static bool precedes(const Reading& a, const Reading& b) {
    const auto key = [](const Reading& reading) {
      return std::tuple(reading.forbidden.has_value(), reading.nodes_left, reading.uses);
    };
    return key(a) != key(b) ? key(a) < key(b)
                            : std::ranges::lexicographical_compare(a.results, b.results, {}, &Result::value,
                                                                   &Result::value);
  }

  /// Sorts the readings, and keeps one of those that leave the same things to use. The order is total, so the
  /// one that is kept does not depend on the standard library's sort.
  static void drop_repeats(std::vector<Reading>& readings) {
    std::ranges::sort(readings, [](const Reading& a, const Reading& b) {
      return precedes(a, b) ||
             (!precedes(b, a) && std::tie(a.last_link, a.forbidden) < std::tie(b.last_link, b.forbidden));
    });
    const auto repeats =
        std::ranges::unique(readings, [](const Reading& a, const Reading& b) { return !precedes(a, b); });
    readings.erase(repeats.begin(), repeats.end());
  }

  /// Whether there is no fault. A fault is noted, in case every reading fails.
  bool passes(Fault fault) {
    if (!fault) return true;
    fault_ = std::move(fault);
    return false;
  }

  /// The first step that states the value, if any does.
  [[nodiscard]] std::size_t first_step_with(const std::optional<Value>& value) const {
    const auto known = value && value->exists() ? first_step_.find(*value) : first_step_.end();
    return known == first_step_.end() ? unset : known->second;
  }

  /// Adds the reading in which the node is one given number, if that is left.
  void read_as_number(Reading reading, Index node, const Value& number, std::vector<Reading>& next) {
    if (!passes(reading.uses.take_one(number, *hand_))) return;
    links_.push_back({step_, node, unset, std::exchange(reading.last_link, links_.size())});
    reading.nodes_left = steps_[step_].expression().first(node);
    next.push_back(std::move(reading));
  }

  /// Reads the node as an earlier result with that value, if the reading has one left.
  bool take_result(Reading& reading, std::size_t value, Index node) {
    std::size_t source = hand_->reuse ? cheapest_[value].second : unset;
    if (hand_->reuse && !passes(reading.uses.add_to_total(cheapest_[value].first))) return false;
    if (!hand_->reuse) {
      const auto left = std::ranges::find(reading.results, value, &Result::value);
      if (left == reading.results.end()) return false;
      source = left->step;
      reading.results.erase(left);
    }
    links_.push_back({step_, node, source, std::exchange(reading.last_link, links_.size())});
    return true;
  }

  /// Takes every reading through the current step. False if none survives.
  bool read_step() {
    const Expression& tree = steps_[step_].expression();
    for (Reading& reading : readings_) reading.nodes_left = tree.size();
    is_turned_.assign(tree.size(), false);
    for (Index node = tree.size();
         node-- > 0 && !readings_.empty() && *work_ <= check_tuning::most_readings;) {
      const std::optional<Value> spelled = spelled_value(tree, node, *notation_);
      const std::size_t value = first_step_with(spelled);
      const bool is_given = spelled && (spelled->is_negative() || !spelled->is_whole()) &&
                            std::ranges::count(hand_->numbers, *spelled) > 0;
      if (const std::optional<Index> minus = opening_minus(tree, node, *hand_))
        is_turned_[node] = is_turned_[*minus] = true;
      std::vector<Reading> next;
      for (Reading& reading : readings_) {
        if (reading.nodes_left <= node) {
          next.push_back(std::move(reading));
        } else {
          if (is_given) read_as_number(reading, node, spelled.value_or(0), next);
          read_node(std::move(reading), node, value, next);
        }
      }
      drop_repeats(next);
      *work_ += next.size() * static_cast<std::size_t>(std::bit_width(next.size()));
      readings_ = std::move(next);
    }
    return !readings_.empty();
  }

  /// Adds up to two readings: the node as an earlier result, and the node as it is written.
  void read_node(Reading reading, Index node, std::size_t value, std::vector<Reading>& next) {
    const Expression& tree = steps_[step_].expression();
    const std::optional<Operator> op = tree.op(node);
    if (Reading as_result = value == unset ? Reading() : reading;
        value != unset && take_result(as_result, value, node)) {
      as_result.nodes_left = tree.first(node);
      next.push_back(std::move(as_result));
      // A given 3 can do all that a result of 3 can, and it may also join digits. So spend the result first.
      const bool is_given_as_such =
          !op && oddness_of(tree.numeral(node)) == 0 && (!hand_->join || tree.numeral(node).size() == 1);
      if (is_given_as_such && !hand_->reuse) return;
    }
    reading.nodes_left = node;
    if (op && !is_turned_[node] && !reading.forbidden && !(hand_->operators | hand_->unary).has(*op))
      reading.forbidden = op;
    if (op || passes(reading.uses.take(tree.numeral(node), *hand_))) {
      next.push_back(std::move(reading));
    } else if (value != unset && !hand_->reuse) {
      fault_ = "uses " + shortened(tree.numeral(node)) + " more often than it is given or made";
    }
  }

  void keep_result(const Value& result) {
    const std::size_t value = result.exists() ? first_step_.try_emplace(result, step_).first->second : step_;
    if (!hand_->reuse) {
      for (Reading& reading : readings_)
        reading.results.insert(std::ranges::upper_bound(reading.results, value, {}, &Result::value),
                               {value, step_});
      return;
    }
    // Nothing is used up, so the first reading, with the fewest uses, is the best from here on.
    readings_.resize(1);
    cheapest_.resize(step_ + 1, {unset, unset});
    cheapest_[value] = std::min(cheapest_[value], {std::exchange(readings_[0].uses, {}).total(), step_});
  }

  /// The last step, with each result that the reading uses replaced by the step that made it.
  [[nodiscard]] TracedSteps write_out(const Reading& reading) const {
    // The links, by their step and the first of the nodes that they replace.
    std::map<std::pair<std::size_t, Index>, const Link*> links;
    for (std::size_t i = reading.last_link; i != unset; i = links_[i].previous)
      links[{links_[i].step, steps_[links_[i].step].expression().first(links_[i].node)}] = &links_[i];
    TracedSteps traced;
    std::size_t visits = 0;
    for (std::vector<std::pair<std::size_t, Index>> path{{steps_.size() - 1, 0}}; !path.empty();) {
      const auto [step, node] = path.back();
      if (++visits > check_tuning::most_readings)
        return {Verdict::unreadable, "it has too many steps to follow"};
      if (node == steps_[step].expression().size()) {
        path.pop_back();
      } else if (const auto link = links.find({step, node}); link != links.end()) {
        path.back().second = link->second->node + 1;
        if (link->second->source != unset) {
          path.emplace_back(link->second->source, 0);
        } else {
          traced.expression.push(
              hand_->numeral(evaluate(part_of(steps_[step].expression(), link->second->node), {})));
        }
      } else {
        traced.expression.push(steps_[step].expression(), path.back().second++);
      }
    }
    traced.expression = with_added_terms_first(std::move(traced.expression), *hand_);
    // In `-2 + 5` with a given -2, nothing was turned round, so the `+` must itself be allowed.
    if (Fault fault = check_operators(traced.expression, {}, *hand_))
      return {Verdict::operators, std::move(fault)};
    return traced;
  }

  std::span<const WrittenEquation> steps_;
  const Hand* hand_;
  const Notation* notation_;
  std::size_t* work_;
  std::size_t step_ = 0;
  std::vector<Reading> readings_ = std::vector<Reading>(1);
  std::vector<bool> is_turned_;  // by node of this step: the `-` and `+` of `-2 + 5`, which become one `-`
  std::vector<Link> links_;
  std::map<Value, std::size_t> first_step_;
  std::vector<std::pair<std::size_t, std::size_t>>
      cheapest_;  // under reuse, by value: its fewest uses, and the step
  Fault fault_;   // why the last reading failed
};

}  // namespace

TracedSteps trace_steps(std::span<const WrittenEquation> steps, std::span<const Value> results,
                        const Hand& hand, const Notation& notation, std::size_t& work) {
  return Tracer(steps, hand, notation, work).trace(results);
}

}  // namespace getting100
