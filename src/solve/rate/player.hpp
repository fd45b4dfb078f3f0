// The model behind a rating: a player who tries steps, and is likelier to try the inviting ones. Each step
// has a weight, and a way to the target has the product of its steps' weights. The more all ways weigh
// together, the sooner the player finds one, and the lower the rating.
//
// A step's weight is its ease times the appeal of its result. For the target 5, `2 + 3` has the ease 3^-0.8
// and the appeal 0.2 * 2.5, since 5 divides the target. rate.cpp and word_weights.cpp add up the ways.
// docs/making-puzzles.md lists the constants, and says how they were fitted.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "core/math/operators.hpp"

namespace getting100 {

class Player {
 public:
  static const Player& usual() {
    static const Player player;
    return player;
  }

  /// The factor of a step's weight that its operands decide.
  [[nodiscard]] double ease_of(Operator op, const Value& left, const Value& right,
                               const Value& result) const {
    // People find `a - b = v` as easy as `b + v`, and `a / b = v` as easy as `b * v`.
    const double smaller = std::min(size_as_operand(is_inverse(op) ? result : left), size_as_operand(right));
    return (facts(op).direct == Operator::plus ? sum_ : product_)(smaller) *
           (left == right ? equal_operands : 1);
  }

  /// The other factor, which is the same for every step with this result.
  [[nodiscard]] double appeal_of(const Value& result, const Value& target) const {
    return any_step * distance_(size_of(result - target)) *
           (result.is_whole() && !result.is_negative() ? 1 : unnatural_result) *
           (divides(result, target) ? factor_of_target : 1) * (divides(10, result) ? multiple_of_ten : 1);
  }

  /// The rating, from 0 up and rounded to tenths, for the weight of all ways together.
  static double rating(double weight, std::size_t different_numbers) {
    return std::round(10 * std::log1p(std::pow(different_numbers, distraction) / weight)) / 10;
  }

 private:
  /// Every step is one more chance to go astray.
  static constexpr double any_step = 0.2;

  // A step's weight falls as these powers of...
  static constexpr double sum_effort = 0.8;       // its smaller operand, when it adds or subtracts
  static constexpr double product_effort = 1.15;  // its smaller operand, when it multiplies or divides
  static constexpr double distance_effort = 0.4;  // its result's distance from the target

  // It is multiplied by these, for...
  static constexpr double unnatural_result = 0.02;  // a fraction or a negative number
  static constexpr double factor_of_target = 2.5;
  static constexpr double multiple_of_ten = 2;
  static constexpr double equal_operands = 1.8;

  /// The steps that lead nowhere grow as this power of how many different numbers there are.
  static constexpr double distraction = 1.65;

  /// All sizes past this count as this size. That also keeps a product of weights above zero.
  static constexpr double huge = 1e15;

  /// `size ^ -effort`, from a table for the small whole sizes that nearly all steps have.
  class Falloff {
   public:
    explicit Falloff(double effort) : effort_(effort) {
      for (std::size_t size = 1; size < known_.size(); ++size) known_[size] = std::pow(size, -effort);
    }
    double operator()(double size) const {
      const auto whole = static_cast<std::int64_t>(size);
      return whole < std::ssize(known_) && static_cast<double>(whole) == size ? known_[magnitude(whole)]
                                                                              : std::pow(size, -effort_);
    }

   private:
    double effort_;
    std::array<double, 2048> known_{};
  };

  /// One more than the absolute value, so that it is never 0.
  static double size_of(const Value& value) {
    if (value.is_big()) return huge;
    const double top = std::abs(static_cast<double>(value.numerator()));
    return std::min(huge, 1 + (value.is_word() ? top : top / static_cast<double>(value.denominator())));
  }

  /// To calculate with 300 is no harder than with 3.
  static double size_as_operand(const Value& value) {
    if (!value.is_word()) return size_of(value);
    std::int64_t digits = value.numerator();
    while (digits % 100 == 0 && digits != 0) digits /= 100;
    return size_of(digits);
  }

  static bool divides(const Value& divisor, const Value& value) {
    return divisor.is_whole() && divide_for_whole(value, divisor).is_whole();
  }

  Falloff sum_{sum_effort};
  Falloff product_{product_effort};
  Falloff distance_{distance_effort};
};

}  // namespace getting100
