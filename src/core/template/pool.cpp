#include "core/template/pool.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100::templates {
namespace {

constexpr std::int64_t most_items = 10'000;
/// So that the difference of any two fits in a word.
constexpr std::int64_t largest_item = 999'999'999'999'999'999;

std::optional<std::int64_t> read_item(std::string_view text, bool is_digit_list) {
  std::int64_t value = 0;
  const auto [end, error] =
      std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), value);
  if (error != std::errc() || end != std::to_address(text.end()) || magnitude(value) > largest_item ||
      (is_digit_list && text.size() > 1))
    return std::nullopt;
  return value;
}

/// Counts the items of `0,2,4..7`, `1-9` or `-5..5,10`, or the digits of `123456789`.
void read_list(std::string_view typed, bool is_digit_list, std::map<std::int64_t, int>& copies) {
  const std::string name = is_digit_list ? "digits" : "from";
  const std::string expected = is_digit_list
                                   ? ": expected digits, such as 1..9 or 0,2,4..7"
                                   : ": expected whole numbers of up to 18 digits, such as 1..16 or -5..5,10";
  std::string room;
  const std::string_view list = without_space(with_plain_characters(typed, room));
  std::vector<std::string_view> items = pieces(list, ", ");
  if (items.empty()) throw RuleError{"", name, " is empty" + expected};
  if (is_digit_list && is_digits(list)) {
    items.clear();
    for (const char& digit : list) items.emplace_back(&digit, 1);
  }
  std::int64_t total = 0;
  for (const std::string_view item : items) {
    const std::size_t dots = item.find("..");
    const std::size_t cut = dots != std::string_view::npos ? dots : item.find('-', 1);
    const std::optional<std::int64_t> low = read_item(item.substr(0, cut), is_digit_list);
    const std::optional<std::int64_t> high =
        cut == std::string_view::npos ? low
                                      : read_item(item.substr(cut + (cut == dots ? 2 : 1)), is_digit_list);
    if (!low || !high || *high < *low) throw RuleError{"", name, (" has " + quote(item)).append(expected)};
    total += *high - *low + 1;
    if (total > most_items)
      throw RuleError{"", name, " is past the limit of " + std::to_string(most_items) + " items"};
    for (std::int64_t value = *low; value <= *high; ++value) ++copies[value];
  }
}

}  // namespace

Pool::Pool(const FillRules& rules) {
  if (rules.from.empty()) {
    values = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    copies.resize(values.size(), rules.digits.empty() ? 1 : 0);
  }
  std::map<std::int64_t, int> items;
  if (!rules.from.empty() || !rules.digits.empty())
    read_list(rules.from.empty() ? rules.digits : rules.from, rules.from.empty(), items);
  for (const auto& [value, count] : items) {
    if (!rules.from.empty()) values.push_back(value);
    copies.resize(values.size());
    copies[item_from(value)] = count;
  }
  listed.resize((values.size() + 63) / 64);
  for (std::size_t item = 0; item < values.size(); ++item)
    listed[item / 64] |= std::uint64_t{is_listed(item) ? 1U : 0U} << item % 64;
}

std::size_t Pool::item_from(std::int64_t value) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(values, value) - values.begin());
}

}  // namespace getting100::templates
