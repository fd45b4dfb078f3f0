// An exact number, in two machine words. Every search, table and verdict works with this one type.
//
//   kind                       example        stored as
//   small fraction             7/2            the numerator and the denominator
//   big fraction               2^100          a pointer to digits on the heap
//   surd (surd.hpp)            sqrt(8)        a fraction, and how many square roots stand over it
//   sum of surds (real.hpp)    1 + sqrt(5)    a pointer to its terms on the heap
//
// Every number has exactly one form, so equality and hashing only compare words. A Value can also say that
// there is no number, or that the number was dropped. The operations are in arithmetic.hpp.
#pragma once

#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace getting100 {

using Limb = unsigned long;  // GMP's own limb type, so that it reads stored digits in place
static_assert(sizeof(Limb) == 8, "getting100 needs a 64-bit system");

constexpr std::uint64_t magnitude(std::int64_t word) {
  return word < 0 ? 0 - static_cast<std::uint64_t>(word) : static_cast<std::uint64_t>(word);
}

class Value {
 public:
  Value(std::int64_t whole = 0) noexcept : top_(whole), bottom_(1) {}

  /// The caller has reduced it, and `denominator` is positive.
  static Value fraction(std::int64_t numerator, std::int64_t denominator) { return {numerator, denominator}; }
  /// The caller has reduced it, and neither part has a leading zero limb.
  static Value from_limbs(bool negative, std::span<const Limb> numerator, std::span<const Limb> denominator);
  /// The magnitude of `radicand`, which is no square, under one or more square roots, with its sign.
  static Value surd(const Value& radicand, int roots);
  /// Two or more unlike terms, in the order that real.cpp gives them. `negative` is the sign of their total.
  static Value sum(std::span<const Value> terms, bool negative);
  /// Reads well-formed `-?digits` or `-?digits/digits`.
  static Value parse(std::string_view text);

  // The three ways to hold no number. Arithmetic passes them on.
  /// There is no such number, as for `1 / 0`, or the rules forbid it.
  static Value undefined() { return {0, undefined_tag}; }
  /// The number was dropped, because it has more digits than the limit allows.
  static Value too_large() { return {0, too_large_tag}; }
  /// The number was dropped, because it is irrational and has no exact form here, like `2 ^ (1/3)`.
  static Value out_of_reach() { return {0, out_of_reach_tag}; }

  Value(const Value& other) : top_(other.is_big() ? other.cloned() : other.top_), bottom_(other.bottom_) {}
  Value(Value&& other) noexcept : top_(other.top_), bottom_(std::exchange(other.bottom_, 1)) {}
  Value& operator=(Value other) noexcept {
    std::swap(top_, other.top_);
    std::swap(bottom_, other.bottom_);
    return *this;
  }
  ~Value() {
    if (is_big()) [[unlikely]]
      delete[] heap();
  }

  [[nodiscard]] bool is_word() const { return bottom_ == 1; }
  [[nodiscard]] bool is_small() const { return bottom_ > 0; }
  [[nodiscard]] bool is_big() const { return bottom_ == big_tag; }
  /// Whether it holds a number.
  [[nodiscard]] bool exists() const { return bottom_ > undefined_tag || bottom_ < last_tag; }
  [[nodiscard]] bool is_undefined() const { return bottom_ == undefined_tag; }
  /// Too large or out of reach: see core/search/dropped_values.hpp.
  [[nodiscard]] bool is_dropped() const { return bottom_ == too_large_tag || bottom_ == out_of_reach_tag; }
  [[nodiscard]] bool is_too_large() const { return bottom_ == too_large_tag; }
  [[nodiscard]] bool is_zero() const { return top_ == 0 && is_word(); }
  [[nodiscard]] bool is_negative() const { return is_big() ? heap()[form_at] % 2 != 0 : top_ < 0; }
  [[nodiscard]] bool is_whole() const {
    return is_word() ||
           (is_big() && denominator_limbs().size() == 1 && denominator_limbs()[0] == 1 && !is_surd());
  }

  [[nodiscard]] bool is_rational() const { return is_small() || (is_big() && !is_surd()); }

  /// Whether it is irrational: a surd, or a sum of surds. Such a value is never small.
  [[nodiscard]] bool is_surd() const { return roots() != 0; }
  [[nodiscard]] bool is_sum() const { return roots() == roots_of_a_sum; }
  /// The fractions and surds that add up to the value, which must exist. 0 has none.
  [[nodiscard]] std::vector<Value> terms() const;

  // For a value that is no sum.
  /// How many square roots stand over the radicand.
  [[nodiscard]] int roots() const {
    if (bottom_ < last_tag) return static_cast<int>(-bottom_ % root_counts);
    return is_big() ? static_cast<int>(heap()[form_at] / 2) : 0;
  }
  /// The fraction under the roots, with the sign. A fraction is its own.
  [[nodiscard]] Value radicand() const {
    if (bottom_ < last_tag) return {top_, -bottom_ / root_counts};
    return is_surd() ? from_limbs(is_negative(), numerator_limbs(), denominator_limbs()) : *this;
  }

  // For small values.
  [[nodiscard]] std::int64_t numerator() const { return top_; }
  [[nodiscard]] std::int64_t denominator() const { return bottom_; }

  // For big values.
  [[nodiscard]] std::span<const Limb> numerator_limbs() const {
    return {heap() + header, heap()[numerator_size_at]};
  }
  [[nodiscard]] std::span<const Limb> denominator_limbs() const {
    return {heap() + header + heap()[numerator_size_at], heap()[denominator_size_at]};
  }
  [[nodiscard]] std::size_t heap_bytes() const { return is_big() ? heap_size() * sizeof(Limb) : 0; }

  /// |numerator| + denominator, or the largest word if it is not small. A sum, difference, product or
  /// quotient is never higher than the product of its operands' heights.
  [[nodiscard]] std::uint64_t height() const {
    return is_small() ? magnitude(top_) + magnitude(bottom_) : std::numeric_limits<std::uint64_t>::max();
  }

  /// The high bits are the well-mixed ones.
  [[nodiscard]] std::uint64_t hash() const {
    if (is_big()) [[unlikely]]
      return heap()[hash_at];
    return mix(static_cast<std::uint64_t>(top_), static_cast<std::uint64_t>(bottom_));
  }

  /// `7`, `7/2`, `-sqrt(sqrt(2/3))`, `1 + sqrt(5)`, `undefined`, `too large` or `out of reach`.
  [[nodiscard]] std::string text() const;

  bool operator==(const Value& other) const {
    return bottom_ == other.bottom_ && (is_big() ? has_limbs_of(other) : top_ == other.top_);
  }
  /// Both must exist. Fractions are ordered by size. Surds only get some fixed order: see real::compare.
  std::strong_ordering operator<=>(const Value& other) const {
    if (!is_small() || !other.is_small()) return order_if_big(other);
    return __int128_t{top_} * other.bottom_ <=> __int128_t{other.top_} * bottom_;
  }

 private:
  static constexpr std::int64_t big_tag = 0;
  static constexpr std::int64_t undefined_tag = -1;
  static constexpr std::int64_t too_large_tag = -2;
  static constexpr std::int64_t out_of_reach_tag = -3;
  static constexpr std::int64_t last_tag = out_of_reach_tag;
  static constexpr std::int64_t root_counts = 16;  // a surd with this many roots goes on the heap
  static constexpr int roots_of_a_sum = 1 << 20;   // more than any surd has
  // The limbs on the heap open with this header. The form is twice the roots, plus 1 for a negative value.
  // A sum has its terms in place of a numerator, each with such a header but for the hash.
  enum HeapLayout : std::uint8_t { hash_at, form_at, numerator_size_at, denominator_size_at, header };

  Value(std::int64_t top, std::int64_t bottom) : top_(top), bottom_(bottom) {}
  [[nodiscard]] std::strong_ordering order_if_big(const Value& other) const;
  static Value on_heap(Limb form, std::span<const Limb> numerator, std::span<const Limb> denominator);

  static std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
    return (a ^ (b * 0xC2B2AE3D27D4EB4F)) * 0x9E3779B97F4A7C15;
  }
  [[nodiscard]] const Limb* heap() const { return std::bit_cast<const Limb*>(top_); }
  [[nodiscard]] std::size_t heap_size() const {
    return header + heap()[numerator_size_at] + heap()[denominator_size_at];
  }
  [[nodiscard]] std::int64_t cloned() const;
  [[nodiscard]] bool has_limbs_of(const Value& other) const;

  std::int64_t top_;     // the numerator, or the address of a big value's limbs
  std::int64_t bottom_;  // the denominator, or a tag, or for a surd -(denominator * root_counts + roots)
};

}  // namespace getting100
