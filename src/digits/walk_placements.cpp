// The equations without parentheses. For one way to cut the digits the text has a fixed layout, so
// the next equation only patches the operators that changed, and reworks the value from there on.
#include <algorithm>
#include <string>
#include <vector>

#include "digits/operator_orders.hpp"
#include "digits/walk.hpp"

namespace getting100 {
namespace {

/// The equations with a given count of numbers, after a leading minus or not.
class PlacementWalk {
 public:
  PlacementWalk(const DigitLine& line, std::size_t numbers, bool leading_minus, Meter& meter,
                OnEquation visit)
      : line_(&line),
        meter_(&meter),
        visit_(visit),
        orders_(line, numbers, leading_minus),
        places_(numbers + 1),
        text_start_(leading_minus ? 0 : 1) {}

  /// Lets the number at `place` begin with token `first`, and end wherever it can.
  void cut_from(std::size_t place, int first) {
    const int size = line_->size();
    const int cuts_left = static_cast<int>(places_.size() - 2 - place);
    const std::size_t text_size = text_.size();
    for (int last = cuts_left == 0 ? size : first + 1;
         last <= size - cuts_left && line_->fewest_cuts(first, last) == 0; ++last) {
      const int rest = last;
      if (cuts_left > 0 && line_->fewest_cuts(rest, size) >= cuts_left) continue;
      text_.resize(text_size);
      set_number(place, line_->digits(first, last));
      if (cuts_left > 0) {
        cut_from(place + 1, rest);
      } else {
        walk_operators();
      }
    }
  }

 private:
  using Order = std::span<const Operator>;

  /// A number, and the value of all before it: the finished terms, and the term under way.
  struct Place {
    Value number;
    std::size_t symbol_at = 0;
    Value sum;
    Value term;
    std::int64_t word_sum = 0;  // the same two, where they cannot leave a word
    std::int64_t word_term = 0;
  };

  void set_number(std::size_t place, std::string_view digits) {
    places_[place].symbol_at = place == 0 ? 0 : text_.size() + 1;
    text_.append(place == 0 ? "?" : " ? ").append(digits);
    places_[place].number = Value::parse(digits);
  }

  [[gnu::noinline]] void walk_operators() {
    // Sums and products of so few digits cannot leave a word.
    const bool stays_in_word =
        line_->digits(0, line_->size()).size() <= std::numeric_limits<std::int64_t>::digits10 &&
        !line_->operators().has(Operator::divide) && !line_->operators().has(Operator::power);
    const std::size_t steps = steps_per_equation(*line_);
    const std::string_view text = std::string_view(text_).substr(text_start_);

    orders_.each([&](Order order, std::size_t changed) {
      meter_->spend(steps);
      visit_(text, stays_in_word ? rework_in_words(order, changed) : rework_exactly(order, changed));
    });
  }

  std::int64_t rework_in_words(Order order, std::size_t changed) {
    char* const text = text_.data();
    Place* place = &places_[changed];
    std::int64_t sum = place->word_sum;
    std::int64_t term = place->word_term;
    for (const Operator op : order.subspan(changed)) {
      text[place->symbol_at] = facts(op).symbol;
      // Arithmetic in place of a choice, which the processor would often guess wrong.
      const std::int64_t sign = int{op == Operator::plus} - int{op == Operator::minus};
      const std::int64_t continued = term & -std::int64_t{op == Operator::times};
      sum += term - continued;
      term = (continued + sign) * place->number.numerator();
      ++place;
      place->word_sum = sum;
      place->word_term = term;
    }
    return sum + term;
  }

  Value rework_exactly(Order order, std::size_t changed) {
    for (std::size_t i = changed; i < order.size(); ++i) text_[places_[i].symbol_at] = facts(order[i]).symbol;
    // A tower of powers is one factor, so if one may have grown or shrunk, start again at its foot.
    std::size_t i = changed;
    if (i > 0 && line_->operators().has(Operator::power)) {
      for (--i; order[i] == Operator::power;) --i;
    }
    for (std::size_t next = i + 1; i < order.size(); i = next++) {
      while (next < order.size() && order[next] == Operator::power) ++next;
      const Place& before = places_[i];
      const bool starts_term = facts(order[i]).direct == Operator::plus;
      places_[next].sum = starts_term ? before.sum + before.term : before.sum;
      places_[next].term = apply(order[i], starts_term ? 0 : before.term, tower(i, next), {});
    }
    return places_.back().sum + places_.back().term;
  }

  [[nodiscard]] Value tower(std::size_t first, std::size_t last) const {
    Value value = places_[last - 1].number;
    for (std::size_t i = last - 1; i-- > first;)
      value = power(places_[i].number, value, line_->rules().max_power_digits);
    return value;
  }

  const DigitLine* line_;
  Meter* meter_;
  OnEquation visit_;
  OperatorOrders orders_;
  std::vector<Place> places_;  // one for each number, and one for the end

  std::string text_;  // the sign of the first number too, shown or not
  std::size_t text_start_;
};

}  // namespace

void walk_placements(const DigitLine& line, Meter& meter, OnEquation visit) {
  for (int signs = 0; signs <= (line.rules().leading_minus ? 1 : 0); ++signs) {
    const int given = total_of(line.operator_counts()) - signs;
    const int most =
        line.rules().any && !line.operators().empty() ? line.size() - 1 : std::min(given, line.size() - 1);
    for (int cuts = std::max(line.rules().any ? 0 : given, line.fewest_cuts(0, line.size())); cuts <= most;
         ++cuts) {
      PlacementWalk(line, static_cast<std::size_t>(cuts) + 1, signs == 1, meter, visit).cut_from(0, 0);
    }
  }
}

}  // namespace getting100
