// The equations without parentheses. For one way to cut the digits the text has a fixed layout, so
// the next equation only patches the operators that changed and reworks the value from there on.
#include <algorithm>
#include <string>
#include <vector>

#include "digits/walk.hpp"

namespace getting100 {
namespace {

class PlacementWalk {
 public:
  PlacementWalk(const DigitLine& line, Meter& meter, OnEquation visit)
      : line_(&line),
        meter_(&meter),
        visit_(visit),
        reckoning_{line.rules().max_power_digits},
        steps_each_(steps_per_equation(line)) {}

  /// All equations with `cuts` operators between numbers, after a leading minus or not.
  void walk(int cuts, bool leading_minus) {
    if (cuts < line_->fewest_cuts(0, line_->size()) || cuts >= line_->size()) return;
    operators_ = {leading_minus ? Operator::minus : Operator::plus};
    OperatorCounts counts = line_->operator_counts();
    if (leading_minus) --counts[index_of(Operator::minus)];
    if (line_->rules().any) {
      counts = {};
      if (cuts > 0) counts[index_of(*line_->operators())] = cuts;
    }
    for (const Operator op : OperatorSet::all())
      operators_.insert(operators_.end(), static_cast<std::size_t>(counts[index_of(op)]), op);
    places_.resize(operators_.size() + 1);
    text_ = leading_minus ? "-" : "";
    cut_from(0, 0);
  }

 private:
  /// A number, and the value of all before it: finished terms, and the term under way.
  struct Place {
    Value number;
    Value sum;
    Value term;
    std::size_t symbol_at = 0;
  };

  /// Lets the number at `place` begin with token `first`, and end wherever it can.
  void cut_from(std::size_t place, int first) {
    const int size = line_->size();
    const int cuts_left = static_cast<int>(operators_.size() - 1 - place);
    const std::size_t text_size = text_.size();
    for (int last = cuts_left == 0 ? size : first + 1;
         last <= size - cuts_left && line_->fewest_cuts(first, last) == 0; ++last) {
      if (cuts_left > 0 && line_->fewest_cuts(last, size) >= cuts_left) continue;
      text_.resize(text_size);
      set_number(place, line_->digits(first, last));
      if (cuts_left > 0) {
        cut_from(place + 1, last);
      } else {
        walk_operators();
      }
    }
  }

  void set_number(std::size_t place, std::string_view digits) {
    places_[place].symbol_at = text_.size() + 1;
    text_.append(place == 0 ? "" : " ? ").append(digits);
    places_[place].number = Value::parse(digits);
  }

  void walk_operators() {
    std::size_t changed = 0;
    do {
      meter_->spend(steps_each_);
      const Value value = rework_from(changed);
      visit_(text_, value);
      changed = line_->rules().any ? next_choice() : next_permutation();
    } while (changed != 0);
  }

  Value rework_from(std::size_t changed) {
    const std::size_t count = operators_.size();
    const Operator* const op = operators_.data();
    Place* const places = places_.data();
    char* const text = text_.data();
    for (std::size_t i = std::max<std::size_t>(changed, 1); i < count; ++i)
      text[places[i].symbol_at] = facts(op[i]).symbol;

    // A tower of powers is one factor, so the work starts again at its foot.
    std::size_t i = changed;
    if (i > 0 && line_->operators().has(Operator::power)) {
      for (--i; op[i] == Operator::power;) --i;
    }
    while (i < count) {
      std::size_t next = i + 1;
      while (next < count && op[next] == Operator::power) ++next;
      if (next == i + 1) {
        take_factor(places[i], op[i], places[i].number, places[next]);
      } else {
        take_factor(places[i], op[i], tower(i, next), places[next]);
      }
      i = next;
    }
    return places[count].sum + places[count].term;
  }

  [[gnu::always_inline]] void take_factor(const Place& before, Operator op, const Value& factor,
                                          Place& after) const {
    if (facts(op).direct == Operator::plus) {
      after.sum = before.sum + before.term;
      after.term = op == Operator::plus ? factor : -factor;
    } else {
      after.sum = before.sum;
      after.term = apply(op, before.term, factor, reckoning_);
    }
  }

  [[nodiscard]] Value tower(std::size_t first, std::size_t last) const {
    Value value = places_[last - 1].number;
    for (std::size_t i = last - 1; i-- > first;)
      value = power(places_[i].number, value, reckoning_.max_power_digits);
    return value;
  }

  // These two return the first place that changed, or 0 once they are back at the start.

  std::size_t next_permutation() {
    std::size_t pivot = operators_.size() - 1;
    while (pivot > 1 && operators_[pivot - 1] >= operators_[pivot]) --pivot;
    pivot = std::max<std::size_t>(pivot, 1) - 1;
    std::next_permutation(operators_.begin() + static_cast<std::ptrdiff_t>(std::max<std::size_t>(pivot, 1)),
                          operators_.end());
    return pivot;
  }

  std::size_t next_choice() {
    std::size_t place = operators_.size() - 1;
    for (; place > 0; --place) {
      const OperatorSet later = line_->operators().where([&](Operator op) { return op > operators_[place]; });
      operators_[place] = later.empty() ? *line_->operators() : *later;
      if (!later.empty()) break;
    }
    return place;
  }

  const DigitLine* line_;
  Meter* meter_;
  OnEquation visit_;
  Reckoning reckoning_;
  std::size_t steps_each_;
  std::vector<Operator> operators_;  // the one before each number; the first is only a sign
  std::vector<Place> places_;        // one for each number, and one for the end
  std::string text_;
};

}  // namespace

void walk_placements(const DigitLine& line, Meter& meter, OnEquation visit) {
  PlacementWalk walk(line, meter, visit);
  for (int signs = 0; signs <= (line.rules().leading_minus ? 1 : 0); ++signs) {
    if (line.rules().any) {
      const int most = line.operators().empty() ? 0 : line.size() - 1;
      for (int cuts = 0; cuts <= most; ++cuts) walk.walk(cuts, signs == 1);
    } else {
      walk.walk(total_of(line.operator_counts()) - signs, signs == 1);
    }
  }
}

}  // namespace getting100
