#include "core/math/value.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/math/big.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {

Value Value::from_limbs(bool negative, std::span<const Limb> numerator, std::span<const Limb> denominator) {
  if (numerator.empty()) return 0;
  constexpr Limb largest = std::numeric_limits<std::int64_t>::max();
  if (numerator.size() == 1 && denominator.size() == 1 && numerator[0] <= largest + (negative ? 1 : 0) &&
      denominator[0] <= largest) {
    return {static_cast<std::int64_t>(negative ? 0 - numerator[0] : numerator[0]),
            static_cast<std::int64_t>(denominator[0])};
  }
  return on_heap(negative ? 1 : 0, numerator, denominator);
}

Value Value::surd(const Value& radicand, int roots) {
  const auto form = static_cast<Limb>(2 * roots) + (radicand.is_negative() ? 1 : 0);
  if (radicand.is_big()) return on_heap(form, radicand.numerator_limbs(), radicand.denominator_limbs());
  if (roots < root_counts && radicand.bottom_ < std::numeric_limits<std::int64_t>::max() / root_counts)
    return {radicand.top_, -(radicand.bottom_ * root_counts + roots)};
  return on_heap(form, std::array{magnitude(radicand.top_)}, std::array{magnitude(radicand.bottom_)});
}

Value Value::sum(std::span<const Value> terms, bool negative) {
  std::vector<Limb> packed;
  for (const Value& term : terms) {
    const Value small = term.is_big() ? 0 : term.radicand();
    const Value boxed =
        term.is_big() ? term
                      : on_heap(static_cast<Limb>(2 * term.roots()) + (term.is_negative() ? 1 : 0),
                                std::array{magnitude(small.top_)}, std::array{magnitude(small.bottom_)});
    packed.insert(packed.end(), boxed.heap() + form_at, boxed.heap() + boxed.heap_size());
  }
  return on_heap(Limb{2} * roots_of_a_sum + (negative ? 1 : 0), packed, {});
}

std::vector<Value> Value::terms() const {
  if (!is_sum()) return is_zero() ? std::vector<Value>() : std::vector{*this};
  std::vector<Value> all;
  for (std::span<const Limb> rest = numerator_limbs(); !rest.empty();) {
    const Limb form = rest[0];
    const std::span numerator = rest.subspan(header - form_at, rest[numerator_size_at - form_at]);
    const std::span denominator =
        rest.subspan(header - form_at + numerator.size(), rest[denominator_size_at - form_at]);
    const Value fraction = from_limbs(form % 2 != 0, numerator, denominator);
    all.push_back(form < 2 ? fraction : surd(fraction, static_cast<int>(form / 2)));
    rest = rest.subspan(header - form_at + numerator.size() + denominator.size());
  }
  return all;
}

Value Value::on_heap(Limb form, std::span<const Limb> numerator, std::span<const Limb> denominator) {
  const std::size_t size = header + numerator.size() + denominator.size();
  Limb* limbs = new Limb[size];
  limbs[form_at] = form;
  limbs[numerator_size_at] = numerator.size();
  limbs[denominator_size_at] = denominator.size();
  // They are few, so one loop is quicker than two calls to copy them and a pass for the hash.
  Limb hash = mix(form, numerator.size());
  std::size_t next = header;
  for (const std::span<const Limb> part : {numerator, denominator}) {
    for (const Limb limb : part) hash = mix(limbs[next++] = limb, std::rotl(hash, 32));
  }
  limbs[hash_at] = hash;
  return {std::bit_cast<std::int64_t>(limbs), big_tag};
}

Value Value::parse(std::string_view text) {
  std::int64_t word = 0;
  // Most numbers are a few digits, for which std::from_chars takes twice as long.
  std::size_t digits = 0;
  for (; digits < std::min<std::size_t>(text.size(), 18) && is_digit(text[digits]); ++digits)
    word = 10 * word + (text[digits] - '0');
  if (digits == text.size()) return word;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), word);
  return error == std::errc() && end == text.end() ? word : big::parse(text);
}

std::string Value::text() const {
  if (is_word()) return std::to_string(top_);
  if (is_small()) return std::to_string(top_) + '/' + std::to_string(bottom_);
  if (is_sum()) {
    std::string text;
    for (const Value& term : terms()) {
      const bool drops_minus = !text.empty() && term.is_negative();
      if (!text.empty()) text += drops_minus ? " - " : " + ";
      text.append(term.text(), drops_minus ? 1 : 0);
    }
    return text;
  }
  if (is_surd()) {
    std::string text = is_negative() ? "-" : "";
    for (int i = 0; i < roots(); ++i) text += "sqrt(";
    return text.append(radicand().text(), is_negative() ? 1 : 0)
        .append(static_cast<std::size_t>(roots()), ')');
  }
  if (is_big()) return big::text(*this);
  return is_undefined() ? "undefined" : is_too_large() ? "too large" : "out of reach";
}

std::strong_ordering Value::order_if_big(const Value& other) const {
  if (!is_surd() && !other.is_surd()) return big::compare(*this, other) <=> 0;
  if (is_negative() != other.is_negative())
    return is_negative() ? std::strong_ordering::less : std::strong_ordering::greater;
  if (roots() != other.roots()) return roots() <=> other.roots();
  if (is_sum()) return terms() <=> other.terms();
  return radicand() <=> other.radicand();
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
