// Reads and prints the Number of getting100/number.hpp. It holds its value as text, so that the public
// headers need no GMP.
#include "getting100/number.hpp"

#include <fmt/format.h>

#include <optional>

#include "core/expression/characters.hpp"
#include "core/math/arithmetic.hpp"
#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"

namespace getting100 {
namespace {

Value read_digits(std::string_view digits) {
  if (digits.size() > limits::digits) {
    throw InputError(
        fmt::format("{} has {} digits; the limit is {}", quote(digits), digits.size(), limits::digits));
  }
  return Value::parse(digits);
}

/// Nothing if the text is no number; undefined if it divides by zero.
std::optional<Value> read_value(std::string_view text) {
  const int sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (is_digits(text)) return sign * read_digits(text);
  const std::size_t mark = text.find_first_of("./");
  if (mark == std::string_view::npos) return std::nullopt;
  const std::string before(text.substr(0, mark));
  const std::string after(text.substr(mark + 1));
  if (!is_digits(after)) return std::nullopt;
  if (text[mark] == '/' && is_digits(before)) return sign * read_digits(before) / read_digits(after);
  if (text[mark] == '/' || !is_digits(before + after)) return std::nullopt;
  const Value scaled = read_digits(before + after);
  return sign * scaled / Value::parse('1' + std::string(after.size(), '0'));
}

/// `(-7)` and `(1/2)` are how a solution shows them. But an accountant's `(7)` is -7, so that stays no
/// number.
std::string_view without_parentheses(std::string_view text) {
  const bool is_enclosed = text.starts_with('(') && text.ends_with(')');
  return is_enclosed && text.find_first_of("-/") != std::string_view::npos ? text.substr(1, text.size() - 2)
                                                                           : text;
}

/// For what people and spreadsheets make of numbers: `1-100`, `1,500` and `1.2E+11`.
std::string advice_on(std::string_view text) {
  if (const std::size_t dash = text.find('-');
      dash != std::string_view::npos && is_digits(text.substr(0, dash)) && is_digits(text.substr(dash + 1)))
    return "; a range is written with two dots, as in 1..100";
  if (const std::size_t e = text.find_first_of("eE");
      e != std::string_view::npos && read_value(text.substr(0, e)) && read_value(text.substr(e + 1))) {
    return "; scientific notation may be rounded, so write all digits";
  }
  const std::size_t comma = text.rfind(',');
  if (comma == std::string_view::npos || text.size() - comma != 4) return "";
  std::string bare(text);
  std::erase(bare, ',');
  return read_value(bare) ? "; without a thousands separator it is " + quote(bare) : "";
}

}  // namespace

[[gnu::flatten]] Number::Number(std::int64_t whole) : text_(std::to_string(whole)) {}

Number Number::parse(std::string_view text) {
  std::string room;
  const std::string_view plain = without_parentheses(trimmed(with_plain_characters(text, room)));
  const std::optional<Value> value = read_value(plain);
  if (!value) {
    throw InputError(fmt::format("{} is not a number: expected one such as 100, -500, 7/2 or 3.5{}",
                                 quote(text), advice_on(plain)));
  }
  if (!value->exists())
    throw InputError(fmt::format("{} divides by zero: expected another denominator", quote(text)));
  Number number;
  number.text_ = value->text();
  if (const std::size_t point = plain.find('.'); point != std::string_view::npos)
    number.decimal_places_ = plain.find_last_not_of('0') - point;
  return number;
}

std::string Number::spelling() const {
  if (decimal_places_ == 0) return text_;
  const Value scaled = absolute(Value::parse(text_)) * Value::parse('1' + std::string(decimal_places_, '0'));
  std::string digits = fmt::format("{:0>{}}", scaled.text(), decimal_places_ + 1);
  return (text_[0] == '-' ? "-" : "") + digits.insert(digits.size() - decimal_places_, 1, '.');
}

bool Number::is_natural() const {
  return is_digits(text_);
}

bool Number::is_whole() const {
  return text_.find('/') == std::string::npos;
}

std::strong_ordering Number::operator<=>(const Number& other) const {
  return Value::parse(text_) <=> Value::parse(other.text_);
}

}  // namespace getting100
