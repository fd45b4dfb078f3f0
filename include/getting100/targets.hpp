#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "getting100/number.hpp"

namespace getting100 {

/// One target, an inclusive range of whole ones, or a range whose extent the puzzle decides.
class Targets {
 public:
  Targets(const Number& only);
  Targets(std::int64_t only = 0);
  /// Throws InputError if the range descends, is too long or has an end that is not whole.
  Targets(Number first, Number last);

  /// Reads a number, a range such as `1..100`, `1..` or `all`. Throws InputError.
  static Targets parse(std::string_view text);

  [[nodiscard]] const Number& first() const { return first_; }
  [[nodiscard]] const Number& last() const { return last_; }
  /// Also for `1..` and `all`.
  [[nodiscard]] bool is_range() const { return kind_ != Kind::single; }
  /// `1..`: the whole numbers from `first()` on, as long as they have a solution. `last()` is `first()`.
  [[nodiscard]] bool is_open() const { return kind_ == Kind::open; }
  /// `all`: every rational value that has a solution. `first()` and `last()` are 0.
  [[nodiscard]] bool is_all() const { return kind_ == Kind::all; }

  /// As `parse` reads it: `7/2`, `1..100`, `1..` or `all`.
  [[nodiscard]] std::string text() const;

 private:
  enum class Kind : std::uint8_t { single, closed, open, all };

  Targets(Number first, Number last, Kind kind);

  Number first_;
  Number last_;
  Kind kind_;
};

}  // namespace getting100
