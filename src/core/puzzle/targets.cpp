// Reads and checks the Targets of getting100/targets.hpp: `100`, `1..100`, `1..`, `all`, `max` and `min`.
#include "getting100/targets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/math/arithmetic.hpp"
#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"

namespace getting100 {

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
  const auto is = [&](std::string_view word) {
    return std::ranges::equal(trimmed(text), word, {}, lower_case);
  };
  if (is("all")) return {0, 0, Kind::all};
  if (is("max")) return max();
  if (is("min")) return min();
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) return Number::parse(text);
  const auto end_of = [&](std::string_view end) {
    try {
      if (!end.starts_with('.')) return Number::parse(end);
    } catch (const InputError&) {
      if (end.size() > limits::digits) throw;
    }
    throw InputError(
        fmt::format("{} is not a range: expected whole numbers, as in 1..100 or 1..", quote(text)));
  };
  const Number first = end_of(trimmed(text.substr(0, dots)));
  const std::string_view last = trimmed(text.substr(dots + 2));
  return last.empty() ? Targets(first, first, Kind::open) : Targets(first, end_of(last));
}

std::string Targets::text() const {
  if (is_all()) return "all";
  if (is_extreme()) return is_max() ? "max" : "min";
  return first_.text() + (is_range() ? ".." : "") + (kind_ == Kind::closed ? last_.text() : "");
}

}  // namespace getting100
