// The numbers of a puzzle and its target, exact at any size.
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

  /// Reads `100`, `-500`, `7/2`, `3.5` or `(-7/2)`, also with look-alikes such as `−` and `４`. Throws
  /// InputError.
  static Number parse(std::string_view text);

  /// In lowest terms: `100`, `-500` or `7/2`.
  [[nodiscard]] const std::string& text() const { return text_; }
  /// As `text`, except that a fraction that was read as a decimal stays one: `0.5`.
  [[nodiscard]] std::string spelling() const;
  [[nodiscard]] bool is_whole() const;
  /// Whole and not negative.
  [[nodiscard]] bool is_natural() const;

  // By value: 0.5 is 1/2.
  bool operator==(const Number& other) const { return text_ == other.text_; }
  std::strong_ordering operator<=>(const Number& other) const;

 private:
  std::string text_;
  std::size_t decimal_places_ = 0;  // as it was read, less the zeros at the end
};

}  // namespace getting100
