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

}  // namespace getting100
