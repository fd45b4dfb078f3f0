#include "core/template/pool.hpp"

#include <algorithm>
#include <map>

#include "core/puzzle/number_list.hpp"
#include "core/runtime/text.hpp"

namespace getting100::templates {
namespace {

constexpr std::int64_t most_items = 10'000;
/// So that the difference of any two fits in a word.
constexpr std::int64_t largest_item = 999'999'999'999'999'999;

/// Counts the items of `0,2,4..7`, `1-9` or `-5..5,10`, or the digits of `123456789`.
void read_list(std::string_view typed, bool is_digit_list, std::map<std::int64_t, int>& copies) {
  const std::string name = is_digit_list ? "digits" : "from";
  const std::string expected = is_digit_list
                                   ? ": expected digits, such as 1..9 or 0,2,4..7"
                                   : ": expected whole numbers of up to 18 digits, such as 1..16 or -5..5,10";
  std::vector<ListedRange> ranges = read_number_list(typed);
  if (ranges.empty()) throw RuleError{"", name, " is empty" + expected};
  if (is_digit_list && ranges.size() == 1 && is_digits(ranges[0].text)) {
    const std::string digits = std::move(ranges[0].text);
    ranges.clear();
    for (const char digit : digits) ranges.push_back({{digit}, digit - '0', digit - '0'});
  }
  std::int64_t total = 0;
  for (const ListedRange& range : ranges) {
    if (!range.is_readable() || range.last < range.first ||
        range.first < (is_digit_list ? 0 : -largest_item) || range.last > (is_digit_list ? 9 : largest_item))
      throw RuleError{"", name, (" has " + quote(range.text)).append(expected)};
    total += range.last.numerator() - range.first.numerator() + 1;
    if (total > most_items)
      throw RuleError{"", name, " is past the limit of " + std::to_string(most_items) + " items"};
    for (std::int64_t value = range.first.numerator(); value <= range.last.numerator(); ++value)
      ++copies[value];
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
