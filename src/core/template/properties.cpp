#include "core/template/properties.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/math/big.hpp"
#include "core/math/primes.hpp"
#include "core/math/real.hpp"

namespace getting100::templates {
namespace {

/// Nothing if neither answer can be proved.
using Proved = std::optional<bool>;

Proved test_whole(const Value& subject, const Value& /*object*/) {
  return subject.is_whole();
}

template <bool wants_even>
Proved test_parity(const Value& subject, const Value& /*object*/) {
  return subject.is_whole() && divide_for_whole(subject, 2).is_whole() == wants_even;
}

Proved test_prime(const Value& subject, const Value& /*object*/) {
  return subject.is_whole() ? is_prime(subject) : false;
}

Proved test_square(const Value& subject, const Value& /*object*/) {
  return subject.is_whole() && square_root(subject, std::numeric_limits<int>::max()).exists();
}

Proved test_cube(const Value& subject, const Value& /*object*/) {
  return subject.is_whole() && big::root(subject, 3).exists();
}

/// 0 is a multiple of everything, and the only multiple of 0.
Proved test_multiple(const Value& subject, const Value& object) {
  if (subject.is_zero() || object.is_zero()) return subject.is_zero();
  if (subject.is_rational() && object.is_rational()) return divide_for_whole(subject, object).is_whole();
  const Value quotient = real::divide(subject, object, widest_arithmetic);
  return quotient.exists() ? Proved(quotient.is_whole()) : std::nullopt;
}

Proved test_anagram(const Value& subject, const Value& object) {
  if (!subject.is_whole() || !object.is_whole() || subject.is_negative() || object.is_negative())
    return false;
  std::array<int, 10> surplus{};
  for (const char digit : subject.text()) ++surplus[static_cast<std::size_t>(digit - '0')];
  for (const char digit : object.text()) --surplus[static_cast<std::size_t>(digit - '0')];
  return surplus == std::array<int, 10>{};
}

bool may_be_whole(const Enclosure& subject, const Enclosure& /*object*/) {
  return !subject.whole_numbers().is_empty();
}

bool may_be_square(const Enclosure& subject, const Enclosure& object) {
  return may_be_whole(enclose(Operator::sqrt, subject, subject), object);
}

bool may_be_cube(const Enclosure& subject, const Enclosure& object) {
  if (subject.low < 0) return true;
  return may_be_whole(enclose(Operator::power, subject, Enclosure::of(Value::fraction(1, 3))), object);
}

bool may_be_multiple(const Enclosure& subject, const Enclosure& object) {
  return (subject.low <= 0 && subject.high >= 0) ||
         may_be_whole(enclose(Operator::divide, subject, object), object);
}

constexpr auto property_table = std::to_array<Property>({
    {"whole", test_whole, may_be_whole},
    {"odd", test_parity<false>, nullptr},
    {"even", test_parity<true>, nullptr},
    {"prime", test_prime, nullptr},
    {"square", test_square, may_be_square},
    {"cube", test_cube, may_be_cube},
    {"a multiple of", test_multiple, may_be_multiple},
    {"an anagram of", test_anagram, nullptr},
});

}  // namespace

std::span<const Property> properties() {
  return property_table;
}

std::optional<bool> Condition::holds(const Value& subject, const Value& object) const {
  const Proved has_it = property->test(subject, object);
  return has_it ? Proved(*has_it != is_negated) : std::nullopt;
}

bool Condition::may_hold(const Enclosure& subject, const Enclosure& object) const {
  return !is_sparse() || property->may_pass(subject, object);
}

std::string Condition::words() const {
  return property == nullptr ? "" : fmt::format("is {}{}", is_negated ? "not " : "", property->words);
}

}  // namespace getting100::templates
