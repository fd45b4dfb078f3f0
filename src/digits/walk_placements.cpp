// The equations without parentheses. For one way to cut and spell the numbers the text has a fixed layout,
// so the next equation only patches the operators that changed, and reworks the value from there on.
#include <algorithm>
#include <string>
#include <vector>

#include "digits/operator_orders.hpp"
#include "digits/spellings.hpp"
#include "digits/walk.hpp"
#include "math/numeral.hpp"

namespace getting100 {
namespace {

/// The equations with a given count of numbers, after a leading minus or not.
class PlacementWalk {
 public:
  PlacementWalk(const DigitLine& line, std::size_t numbers, bool leading_minus, Meter& meter)
      : line_(&line),
        meter_(&meter),
        orders_(line, numbers, leading_minus, largest_group(line)),
        cuts_(numbers),
        places_(numbers + 1),
        text_start_(leading_minus ? 0 : 1) {}

  void walk(WantsGroup wants, OnEquation visit) {
    while (next_cutting()) {
      do {
        meter_->spend(cuts_.size());
        if (wants(orders_.group_size())) walk_group(visit);
      } while (orders_.next_group());
    }
  }

 private:
  using Order = std::span<const Operator>;

  /// Which tokens a number has, and how it is written. One with no tokens has yet to be chosen.
  struct Cut {
    int first = 0;
    int last = 0;
    std::size_t spelling = 0;
    std::size_t spellings = 0;
  };

  /// A number, and the value of all before it: the finished terms, and the term under way.
  struct Place {
    Value number;
    std::size_t symbol_at = 0;
    Value sum;
    Value term;
    std::int64_t word_sum = 0;  // the same two as numerators, where they cannot leave a word
    std::int64_t word_term = 0;
    std::int64_t denominator = 1;
  };

  /// An odometer, with the last number turning fastest.
  bool next_cutting() {
    for (;;) {
      if (!next_number(turning_)) {
        if (turning_ == 0) return false;
        --turning_;
        continue;
      }
      laid_out_ = std::min(laid_out_, turning_);
      if (turning_ + 1 == cuts_.size()) return true;
      const int rest = cuts_[turning_].last;
      cuts_[++turning_] = {rest, rest};
    }
  }

  /// The next spelling, or else the next longer number that leaves the right tokens for those after it.
  bool next_number(std::size_t place) {
    Cut& cut = cuts_[place];
    if (++cut.spelling < cut.spellings) return true;
    const int size = line_->size();
    const int numbers_left = static_cast<int>(cuts_.size() - 1 - place);
    for (cut.last = std::max(cut.last + 1, numbers_left == 0 ? size : 0);
         cut.last <= size - numbers_left && line_->fewest_cuts(cut.first, cut.last) == 0; ++cut.last) {
      if (numbers_left > 0 && line_->fewest_cuts(cut.last, size) >= numbers_left) continue;
      meter_->spend(steps_to_spell(*line_, cut.first, cut.last));
      cut.spelling = 0;
      cut.spellings = count_spellings(*line_, cut.first, cut.last);
      return true;
    }
    return false;
  }

  /// Brings the text and the numbers up to date with the cuts.
  void lay_out() {
    for (; laid_out_ < cuts_.size(); ++laid_out_) {
      const Cut& cut = cuts_[laid_out_];
      meter_->spend(steps_to_spell(*line_, cut.first, cut.last));
      const std::string numeral = spelling(*line_, cut.first, cut.last, cut.spelling);
      text_.resize(laid_out_ == 0 ? 0 : places_[laid_out_].symbol_at - 1);
      text_.append(laid_out_ == 0 ? "?" : " ? ").append(numeral);
      places_[laid_out_].number = numeral_value(numeral);
      places_[laid_out_ + 1].symbol_at = text_.size() + 1;
    }
  }

  void walk_group(OnEquation visit) {
    lay_out();
    const bool stays_in_word =
        line_->digits(0, line_->size()).size() <= std::numeric_limits<std::int64_t>::digits10 &&
        !line_->operators().has(Operator::power) && !line_->numerals().points;
    const std::string_view text = std::string_view(text_).substr(text_start_);
    const Order order = orders_.order();
    meter_->spend(orders_.group_size() * steps_per_equation(*line_));
    std::size_t changed = 0;
    do {
      visit(text, stays_in_word ? rework_in_words(order, changed) : rework_exactly(order, changed));
      changed = orders_.next_in_group();
    } while (changed != 0);
  }

  /// The value is (sum + term) / denominator, and is reduced only at the end. `1 + 2 / 3 - 4` passes through
  /// (0 + 1) / 1, (1 + 2) / 1, (3 + 2) / 3 and (5 - 12) / 3. A number of n digits makes neither |sum| +
  /// |term| nor the denominator more than 10^n times the larger of the two, so 18 digits cannot overflow.
  Value rework_in_words(Order order, std::size_t changed) {
    char* const text = text_.data();
    Place* place = &places_[changed];
    std::int64_t sum = place->word_sum;
    std::int64_t term = place->word_term;
    std::int64_t denominator = place->denominator;
    for (const Operator op : order.subspan(changed)) {
      text[place->symbol_at] = facts(op).symbol;
      // Arithmetic in place of choices, which the processor would often guess wrong.
      const std::int64_t sign = int{op == Operator::plus} - int{op == Operator::minus};
      const std::int64_t continued = term & -std::int64_t{sign == 0};
      const std::int64_t number = place->number.numerator();
      const std::int64_t divisor = 1 + ((number - 1) & -std::int64_t{op == Operator::divide});
      sum = (sum + term - continued) * divisor;
      term = (continued + sign * denominator) * (number + 1 - divisor);
      denominator *= divisor;
      ++place;
      place->word_sum = sum;
      place->word_term = term;
      place->denominator = denominator;
    }
    return denominator == 1 ? sum + term : Value(sum + term) / denominator;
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
      Place& after = places_[next];
      const bool starts_term = facts(order[i]).direct == Operator::plus;
      after.sum = starts_term ? before.sum + before.term : before.sum;
      after.term = apply(order[i], starts_term ? 0 : before.term, tower(i, next), {});
      meter_->spend(after.sum.heap_bytes() + after.term.heap_bytes());
    }
    return places_.back().sum + places_.back().term;
  }

  [[nodiscard]] Value tower(std::size_t first, std::size_t last) const {
    Value value = places_[last - 1].number;
    for (std::size_t i = last - 1; i-- > first;) {
      value = power(places_[i].number, value, line_->rules().max_power_digits);
      meter_->spend(value.heap_bytes());
    }
    return value;
  }

  const DigitLine* line_;
  Meter* meter_;
  OperatorOrders orders_;
  std::vector<Cut> cuts_;  // one for each number
  std::size_t turning_ = 0;
  std::vector<Place> places_;  // one for each number, and one for the end
  std::size_t laid_out_ = 0;   // how many of them agree with their cuts

  std::string text_;  // the sign of the first number too, shown or not
  std::size_t text_start_;
};

}  // namespace

void walk_placements(const DigitLine& line, Meter& meter, WantsGroup wants, OnEquation visit) {
  for (int signs = 0; signs <= (line.rules().leading_minus ? 1 : 0); ++signs) {
    const int given = total_of(line.operator_counts()) - signs;
    const int most =
        line.rules().any && !line.operators().empty() ? line.size() - 1 : std::min(given, line.size() - 1);
    for (int cuts = std::max(line.rules().any ? 0 : given, line.fewest_cuts(0, line.size())); cuts <= most;
         ++cuts) {
      PlacementWalk(line, static_cast<std::size_t>(cuts) + 1, signs == 1, meter).walk(wants, visit);
    }
  }
}

}  // namespace getting100
