// Reading numbers and targets.
#include "getting100/number.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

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
  int sign = 1;
  for (const std::string_view prefix : {"-", "−", "–", "+"}) {
    if (!text.starts_with(prefix)) continue;
    text.remove_prefix(prefix.size());
    sign = prefix == "+" ? 1 : -1;
    break;
  }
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
  const std::optional<Value> value = read_value(trimmed(text));
  if (!value) {
    throw InputError(fmt::format("{} is not a number: expected one such as 100, -500, 7/2 or 3.5{}",
                                 quote(text), advice_on(text)));
  }
  if (!value->exists())
    throw InputError(fmt::format("{} divides by zero: expected another denominator", quote(text)));
  Number number;
  number.text_ = value->text();
  return number;
}

bool Number::is_whole() const {
  return text_.find('/') == std::string::npos;
}

std::strong_ordering Number::operator<=>(const Number& other) const {
  return Value::parse(text_) <=> Value::parse(other.text_);
}

Targets::Targets(const Number& only) : first_(only), last_(only), kind_(Kind::single) {}

Targets::Targets(std::int64_t only) : Targets(Number(only)) {}

Targets::Targets(Number first, Number last) : Targets(std::move(first), std::move(last), Kind::closed) {}

Targets::Targets(Number first, Number last, Kind kind)
    : first_(std::move(first)), last_(std::move(last)), kind_(kind) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError(fmt::format("the range {} {}", quote(text()), cause));
  };
  if (!first_.is_whole() || !last_.is_whole()) refuse("has a fraction at one end: expected whole numbers");
  const Value span = Value::parse(last_.text()) - Value::parse(first_.text());
  if (span.is_negative()) refuse("descends: expected the lower end first");
  if (span >= limits::targets) refuse(fmt::format("is too long: the limit is {} targets", limits::targets));
}

Targets Targets::parse(std::string_view text) {
  if (std::ranges::equal(trimmed(text), std::string_view("all"), {}, lower_case)) return {0, 0, Kind::all};
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) return Number::parse(text);
  const std::string_view first = trimmed(text.substr(0, dots));
  const std::string_view last = trimmed(text.substr(dots + 2));
  if (read_value(first) && last.empty()) return {Number::parse(first), Number::parse(first), Kind::open};
  if (!read_value(first) || !read_value(last) || last.starts_with('.')) {
    throw InputError(
        fmt::format("{} is not a range: expected whole numbers, as in 1..100 or 1..", quote(text)));
  }
  return {Number::parse(first), Number::parse(last)};
}

std::string Targets::text() const {
  if (is_all()) return "all";
  return first_.text() + (is_range() ? ".." : "") + (kind_ == Kind::closed ? last_.text() : "");
}

}  // namespace getting100
