#include "cli/option_values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "cli/suggestion.hpp"
#include "getting100/error.hpp"
#include "support/text.hpp"

namespace getting100::cli {
namespace {

/// The decimal that `text` starts with, or 0, and the rest in lower case.
std::pair<double, std::string> amount_and_unit(const std::string& text) {
  const std::string digits = text.substr(0, text.find_first_not_of("0123456789."));
  char* end = nullptr;
  const double amount = std::strtod(digits.c_str(), &end);
  std::string unit = text.substr(static_cast<std::size_t>(end - digits.c_str()));
  for (char& c : unit) c = lower_case(c);
  return {amount, unit};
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

std::size_t OptionValue::place() const {
  const auto found = std::ranges::find(choices, text);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  Suggestion suggestion(text);
  for (const std::string_view choice : choices) suggestion.consider(choice);
  refuse(alternatives({choices.begin(), choices.end()}) + suggestion.text());
}

}  // namespace getting100::cli
