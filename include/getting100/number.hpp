#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "getting100/error.hpp"

namespace getting100 {

/// An exact whole number or fraction.
class Number {
 public:
  Number(std::int64_t whole = 0);

  /// Reads `100`, `-500`, `7/2` or `3.5`. Throws InputError.
  static Number parse(std::string_view text);

  /// In lowest terms: `100`, `-500` or `7/2`.
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool is_whole() const;

  bool operator==(const Number& other) const = default;
  std::strong_ordering operator<=>(const Number& other) const;

 private:
  std::string text_;
};

/// One target, or an inclusive range of whole ones.
class Targets {
 public:
  Targets(const Number& only);
  Targets(std::int64_t only);
  /// Throws InputError if the range descends, is too long or has an end that is not whole.
  Targets(Number first, Number last);

  /// Reads a number or a range such as `1..100`. Throws InputError.
  static Targets parse(std::string_view text);

  [[nodiscard]] const Number& first() const { return first_; }
  [[nodiscard]] const Number& last() const { return last_; }
  [[nodiscard]] bool is_range() const { return is_range_; }

 private:
  Number first_;
  Number last_;
  bool is_range_;
};

}  // namespace getting100
