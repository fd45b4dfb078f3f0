#include "math/value.hpp"

#include <algorithm>
#include <charconv>

#include "math/big.hpp"

namespace getting100 {

Value Value::from_limbs(bool negative, std::span<const Limb> numerator, std::span<const Limb> denominator) {
  if (numerator.empty()) return 0;
  constexpr Limb largest = std::numeric_limits<std::int64_t>::max();
  if (numerator.size() == 1 && denominator.size() == 1 && numerator[0] <= largest + (negative ? 1 : 0) &&
      denominator[0] <= largest) {
    return {static_cast<std::int64_t>(negative ? 0 - numerator[0] : numerator[0]),
            static_cast<std::int64_t>(denominator[0])};
  }
  const std::size_t size = header + numerator.size() + denominator.size();
  Limb* limbs = new Limb[size];
  limbs[sign_at] = negative ? 1 : 0;
  limbs[numerator_size_at] = numerator.size();
  limbs[denominator_size_at] = denominator.size();
  std::ranges::copy(denominator, std::ranges::copy(numerator, limbs + header).out);
  limbs[hash_at] = 0;
  for (std::size_t i = sign_at; i < size; ++i) limbs[hash_at] = mix(limbs[i], std::rotl(limbs[hash_at], 32));
  return {std::bit_cast<std::int64_t>(limbs), big_tag};
}

Value Value::parse(std::string_view text) {
  std::int64_t word = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), word);
  return error == std::errc() && end == text.end() ? word : big::parse(text);
}

std::string Value::text() const {
  if (is_word()) return std::to_string(top_);
  if (is_small()) return std::to_string(top_) + '/' + std::to_string(bottom_);
  if (is_big()) return big::text(*this);
  return is_too_large() ? "too large" : "undefined";
}

std::strong_ordering Value::operator<=>(const Value& other) const {
  if (is_big() || other.is_big()) return big::compare(*this, other) <=> 0;
  return __int128_t{top_} * other.bottom_ <=> __int128_t{other.top_} * bottom_;
}

std::int64_t Value::cloned() const {
  Limb* limbs = new Limb[heap_size()];
  std::copy_n(heap(), heap_size(), limbs);
  return std::bit_cast<std::int64_t>(limbs);
}

bool Value::has_limbs_of(const Value& other) const {
  return std::ranges::equal(std::span(heap(), heap_size()), std::span(other.heap(), other.heap_size()));
}

}  // namespace getting100
