// Reading the values of options.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "core/puzzle/number_list.hpp"
#include "core/runtime/text.hpp"
#include "options/options.hpp"

namespace getting100 {
namespace {

/// The decimal that `text` starts with, or 0, and the rest in lower case.
std::pair<double, std::string> amount_and_unit(const std::string& text) {
  const auto digits_at = [&](std::size_t at) {
    return text.substr(at, text.find_first_not_of("0123456789", at) - at);
  };
  const std::string whole = digits_at(0);
  const bool has_point = text[whole.size()] == '.';
  const std::string decimals = has_point ? digits_at(whole.size() + 1) : "";
  if (whole.empty() && decimals.empty()) return {0, text};
  // `2.5` is read as `25e-1`, because strtod takes its decimal point from the locale, which a host program
  // may have set. libc++ has no std::from_chars for a double before version 20.
  const double amount =
      std::strtod(fmt::format("{}{}e-{}", whole, decimals, decimals.size()).c_str(), nullptr);
  std::string unit = text.substr(whole.size() + (has_point ? 1 : 0) + decimals.size());
  for (char& c : unit) c = lower_case(c);
  return {amount, unit};
}

/// Those of `3..5`, or twice `4`.
std::pair<std::string_view, std::string_view> ends_of(std::string_view range) {
  const std::size_t dots = range.find("..");
  return {range.substr(0, dots), dots == std::string_view::npos ? range : range.substr(dots + 2)};
}

}  // namespace

void OptionValue::refuse(const std::string& expected) const {
  throw InputError(name + " is " + quote(text) + ": expected " + expected);
}

std::uint64_t OptionValue::whole_number(std::uint64_t least, std::uint64_t most) const {
  std::uint64_t number = 0;
  const bool fits = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
  if (!is_digits(text) || !fits || number < least || number > most)
    refuse("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  return number;
}

std::uint64_t OptionValue::whole_number(std::uint64_t least) const {
  std::uint64_t number = UINT64_MAX;
  std::from_chars(text.data(), text.data() + text.size(), number);
  if (!is_digits(text) || number < least) refuse("a whole number from " + std::to_string(least) + " up");
  return number;
}

std::pair<std::uint64_t, std::uint64_t> OptionValue::range(std::uint64_t least, std::uint64_t most) const {
  const auto [first, last] = ends_of(text);
  if (!is_digits(first) || !is_digits(last)) refuse("a whole number, or a range such as 3..5");
  const std::pair ends(OptionValue{name, std::string(first)}.whole_number(least, most),
                       OptionValue{name, std::string(last)}.whole_number(least, most));
  if (ends.first > ends.second) refuse("the lower end first");
  return ends;
}

std::optional<Deal::Band> OptionValue::band() const {
  const auto [first, last] = ends_of(text);
  const auto [lowest, after_lowest] = amount_and_unit(std::string(first));
  const auto [highest, after_highest] = amount_and_unit(std::string(last));
  if (first == text || first.empty() || last.empty() || last[0] == '.' || !after_lowest.empty() ||
      !after_highest.empty())
    return std::nullopt;
  if (lowest > highest) refuse("the lower end first");
  return Deal::Band{lowest, highest};
}

std::vector<Targets> OptionValue::numbers() const {
  const std::vector<ListedRange> ranges = read_number_list(text);
  const auto is_natural = [](const ListedRange& each) {
    return each.is_readable() && !each.first.is_negative();
  };
  if (ranges.empty() || !std::ranges::all_of(ranges, is_natural))
    refuse("whole numbers and ranges such as 1..10,25,50, with no thousands separator");
  std::vector<Targets> found;
  for (const ListedRange& each : ranges) {
    const Number first = Number::parse(each.first.text());
    found.push_back(each.first == each.last ? Targets(first)
                                            : Targets(first, Number::parse(each.last.text())));
  }
  return found;
}

std::chrono::duration<double> OptionValue::seconds() const {
  const auto [amount, unit] = amount_and_unit(text);
  if (amount <= 0 || (!unit.empty() && unit != "s")) refuse("seconds above zero, such as 10 or 0.5");
  return std::chrono::duration<double>(amount);
}

std::size_t OptionValue::bytes() const {
  constexpr double beyond_any_machine = 1e18;
  auto [amount, unit] = amount_and_unit(text);
  if (const std::size_t prefix = unit.empty() ? std::string::npos : std::string_view("kmgt").find(unit[0]);
      prefix != std::string::npos) {
    amount = std::ldexp(amount, 10 * static_cast<int>(prefix + 1));
    unit.erase(0, unit.substr(1).starts_with('i') ? 2 : 1);
  }
  if (amount < 1 || (!unit.empty() && unit != "b")) refuse("a size such as 512M or 4G");
  return static_cast<std::size_t>(std::min(amount, beyond_any_machine));
}

std::size_t OptionValue::place(std::string_view other) const {
  const auto found = std::ranges::find(choices, text);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  Suggestion suggestion(text);
  for (const std::string_view choice : choices) suggestion.consider(choice);
  refuse(alternatives(choices) + (other.empty() ? "" : ", or ") + std::string(other) + suggestion.text());
}

}  // namespace getting100
