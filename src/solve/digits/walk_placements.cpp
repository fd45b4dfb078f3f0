// The walk for equations without parentheses. The outer loop cuts the digits into numbers, and the inner loop
// steps through the orders of the operators (operator_orders.hpp):
//
//   1 - 23 + 4    1 + 23 - 4    then the next cut:    12 - 3 + 4    12 + 3 - 4
//
// For one cut the text has a fixed layout. So the next equation only overwrites the operators that changed,
// and works the value out again from the first of them. Most steps change only the last operator or two,
// so a long equation takes little more arithmetic than a short one.
#include <algorithm>
#include <string>
#include <vector>

#include "core/math/numeral.hpp"
#include "solve/digits/operator_orders.hpp"
#include "solve/digits/spellings.hpp"
#include "solve/digits/walk.hpp"

namespace getting100 {
namespace {

/// For a denominator from 0 up. The denominators here are products of a few digits, so a remainder or two
/// and a table find the common factor, without the long loop of a general gcd.
Value reduced_fraction(std::int64_t numerator, std::int64_t denominator) {
  constexpr std::uint64_t table_size = 128;
  static constexpr auto gcd_table = [] {
    std::array<std::array<std::uint8_t, table_size>, table_size> table{};
    for (std::uint8_t a = 1; a < table_size; ++a) {
      for (std::uint8_t b = 0; b < a; ++b) table[a][b] = b == 0 ? a : table[b][a % b];
    }
    return table;
  }();
  if (denominator == 0) return Value::undefined();
  std::uint64_t larger = magnitude(denominator);
  std::uint64_t smaller = magnitude(numerator) % larger;
  while (larger >= table_size && smaller != 0) smaller = std::exchange(larger, smaller) % smaller;
  const auto common = static_cast<std::int64_t>(larger < table_size ? gcd_table[larger][smaller] : larger);
  return Value::fraction(numerator / common, denominator / common);
}

/// The equations with a given count of numbers, after a leading minus or not.
class PlacementWalk {
 public:
  PlacementWalk(const DigitLine& line, std::size_t numbers, bool leading_minus, Meter& meter)
      : line_(&line),
        meter_(&meter),
        orders_(line, numbers, leading_minus, largest_group(line)),
        numerals_(numbers),
        places_(numbers + 1),
        text_start_(leading_minus ? 0 : 1) {}

  void walk(WantsGroup wants, OnEquation visit) {
    while (next_cutting()) {
      do {
        meter_->spend(numerals_.size());
        if (wants(orders_.group_size())) walk_group(visit);
      } while (orders_.next_group());
    }
  }

 private:
  /// Which tokens a number has, and how it is written. One with no tokens has yet to be chosen.
  struct Numeral {
    int first = 0;
    int last = 0;
    std::size_t spelling = 0;
    std::size_t spellings = 0;
  };

  /// A number, and the value of all before it: the finished terms, and the term under way.
  struct Place {
    Value number;
    Operator op = Operator::plus;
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
      if (turning_ + 1 == numerals_.size()) return true;
      const int rest = numerals_[turning_].last;
      numerals_[++turning_] = {rest, rest};
    }
  }

  /// Steps the number at `place` to its next spelling, such as `1.2` after `12`. After its last spelling,
  /// makes it longer, as long as enough tokens remain for the numbers after it.
  bool next_number(std::size_t place) {
    Numeral& number = numerals_[place];
    if (++number.spelling < number.spellings) return true;
    const int size = line_->size();
    const int numbers_left = static_cast<int>(numerals_.size() - 1 - place);
    for (number.last = std::max(number.last + 1, numbers_left == 0 ? size : 0);
         number.last <= size - numbers_left && line_->fewest_cuts(number.first, number.last) == 0;
         ++number.last) {
      if (numbers_left > 0 && line_->fewest_cuts(number.last, size) >= numbers_left) continue;
      meter_->spend(steps_to_spell(*line_, number.first, number.last));
      number.spelling = 0;
      number.spellings = count_spellings(*line_, number.first, number.last);
      return true;
    }
    return false;
  }

  /// Brings the text and the places up to date with the numerals.
  void lay_out() {
    for (; laid_out_ < numerals_.size(); ++laid_out_) {
      const Numeral& number = numerals_[laid_out_];
      meter_->spend(steps_to_spell(*line_, number.first, number.last));
      const std::string numeral = spelling(*line_, number.first, number.last, number.spelling);
      text_.resize(laid_out_ == 0 ? 0 : places_[laid_out_].symbol_at - 1);
      text_.append(laid_out_ == 0 ? "?" : " ? ").append(numeral);
      places_[laid_out_].number = numeral_value(numeral);
      places_[laid_out_ + 1].symbol_at = text_.size() + 1;
    }
  }

  void walk_group(OnEquation visit) {
    lay_out();
    const bool stays_in_word =
        line_->is_natural() &&
        line_->digits(0, line_->size()).size() <= std::numeric_limits<std::int64_t>::digits10 &&
        (line_->operators() | four_operators) == four_operators && !line_->numerals().points;
    meter_->spend(orders_.group_size() * steps_per_equation(*line_));
    const auto make_tree = [this] { return tree(); };
    const Solution equation{std::string_view(text_).substr(text_start_), make_tree, line_->arithmetic()};
    if (!stays_in_word) return walk_exactly(equation, visit);
    if (line_->operators().has(Operator::divide)) return walk_in_words<true>(equation, visit);
    walk_in_words<false>(equation, visit);
  }

  [[nodiscard]] Expression tree() const {
    Expression tree;
    std::vector<Operator> waiting;
    const auto release = [&](int needs) {
      for (; !waiting.empty() && facts(waiting.back()).precedence >= needs; waiting.pop_back())
        tree.push(waiting.back());
    };
    if (text_start_ == 0) waiting.push_back(Operator::negate);
    for (std::size_t i = 0; i < numerals_.size(); ++i) {
      if (i > 0) {
        release(facts(places_[i].op).left_needs);
        waiting.push_back(places_[i].op);
      }
      tree.push(spelling(*line_, numerals_[i].first, numerals_[i].last, numerals_[i].spelling));
    }
    release(0);
    return tree;
  }

  /// The value is (sum + term) / denominator, and is reduced only at the end. `1 + 2 / 3 - 4` passes through
  /// (0 + 1) / 1, (1 + 2) / 1, (3 + 2) / 3 and (5 - 12) / 3. A number of n digits makes neither |sum| +
  /// |term| nor the denominator more than 10^n times the larger of the two, so 18 digits cannot overflow.
  template <bool may_divide>
  [[gnu::noinline]] void walk_in_words(const Solution& equation, OnEquation visit) {
    char* const text = text_.data();
    Place* const places = places_.data();
    const std::size_t last = numerals_.size() - 1;
    for (const OperatorOrders::Placing placing : orders_.placings()) {
      Place* const place = places + placing.place;
      const Operator op = placing.op;
      place->op = op;
      text[place->symbol_at] = placing.symbol;
      // Arithmetic in place of choices, which the processor would often guess wrong.
      const std::int64_t sign = int{op == Operator::plus} - int{op == Operator::minus};
      const std::int64_t continued = place->word_term & -std::int64_t{sign == 0};
      const std::int64_t number = place->number.numerator();
      const std::int64_t divisor = 1 + ((number - 1) & -std::int64_t{may_divide && op == Operator::divide});
      const std::int64_t before = may_divide ? place->denominator : 1;
      const std::int64_t sum = (place->word_sum + place->word_term - continued) * divisor;
      const std::int64_t term = (continued + sign * before) * (number + 1 - divisor);
      if (placing.place == last) {
        visit(equation, may_divide ? reduced_fraction(sum + term, before * divisor) : sum + term);
      } else {
        place[1].word_sum = sum;
        place[1].word_term = term;
        place[1].denominator = before * divisor;
      }
    }
  }

  void walk_exactly(const Solution& equation, OnEquation visit) {
    std::size_t changed = 0;
    for (const OperatorOrders::Placing placing : orders_.placings()) {
      text_[places_[placing.place].symbol_at] = placing.symbol;
      places_[placing.place].op = placing.op;
      changed = std::min<std::size_t>(changed, placing.place);
      if (placing.place + 1U == numerals_.size())
        visit(equation, rework(std::exchange(changed, numerals_.size())));
    }
  }

  Value rework(std::size_t changed) {
    static_assert(OperatorSet::binary() == (four_operators | OperatorSet{Operator::power}),
                  "it knows sums, products and towers");
    // A tower of powers is one factor, so if one may have grown or shrunk, start again at its foot.
    std::size_t i = changed;
    if (i > 0 && line_->operators().has(Operator::power)) {
      for (--i; places_[i].op == Operator::power;) --i;
    }
    for (std::size_t next = i + 1; i < numerals_.size(); i = next++) {
      while (places_[next].op == Operator::power) ++next;
      const Place& before = places_[i];
      Place& after = places_[next];
      const bool starts_term = facts(before.op).direct == Operator::plus;
      after.sum = starts_term ? before.sum + before.term : before.sum;
      after.term = apply(before.op, starts_term ? 0 : before.term, tower(i, next), {});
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
  std::vector<Numeral> numerals_;  // one for each number
  std::size_t turning_ = 0;
  std::vector<Place> places_;  // one for each number, and one for the end
  std::size_t laid_out_ = 0;   // how many of them agree with their numerals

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
