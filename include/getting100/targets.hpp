// What a puzzle is to make: one number, a range of whole numbers, every value, or the largest or smallest.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "getting100/number.hpp"

namespace getting100 {

/// One target, or an inclusive range of whole numbers. With `max`, `min`, `all` and `1..`, the puzzle itself
/// decides which numbers those are.
class Targets {
 public:
  Targets(const Number& only);
  Targets(std::int64_t only = 0);
  /// Throws InputError if the range descends, is too long or has an end that is not whole.
  Targets(Number first, Number last);

  /// The largest and the smallest rational value that has a solution.
  static Targets max() { return {0, 0, Kind::max}; }
  static Targets min() { return {0, 0, Kind::min}; }

  /// Reads a number, `max`, `min`, or a range such as `1..100`, `1..` or `all`. Throws InputError.
  static Targets parse(std::string_view text);

  [[nodiscard]] const Number& first() const { return first_; }
  [[nodiscard]] const Number& last() const { return last_; }
  /// Also for `1..` and `all`.
  [[nodiscard]] bool is_range() const { return kind_ == Kind::closed || is_open() || is_all(); }
  /// `1..`: the whole numbers from `first()` on, as long as they have a solution. `last()` is `first()`.
  [[nodiscard]] bool is_open() const { return kind_ == Kind::open; }
  /// `all`: every rational value that has a solution. `first()` and `last()` are 0.
  [[nodiscard]] bool is_all() const { return kind_ == Kind::all; }
  /// `max` or `min`. `first()` and `last()` are 0.
  [[nodiscard]] bool is_extreme() const { return is_max() || is_min(); }
  [[nodiscard]] bool is_max() const { return kind_ == Kind::max; }
  [[nodiscard]] bool is_min() const { return kind_ == Kind::min; }

  /// Whether `first()` and `last()` bound the targets: true for one number and for a range such as `1..100`.
  [[nodiscard]] bool has_two_ends() const { return kind_ == Kind::single || kind_ == Kind::closed; }

  /// As `parse` reads it: `7/2`, `max`, `1..100`, `1..` or `all`.
  [[nodiscard]] std::string text() const;

 private:
  enum class Kind : std::uint8_t { single, closed, open, all, max, min };

  Targets(Number first, Number last, Kind kind);

  Number first_;
  Number last_;
  Kind kind_;
};

}  // namespace getting100
