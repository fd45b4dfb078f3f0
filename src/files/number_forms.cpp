#include "files/number_forms.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "files/field_map.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

/// A double holds any decimal of this many digits without loss.
constexpr int exact_digits = 15;

/// Writes out scientific notation where no digit can have been lost, and says whether it did. That holds
/// for R's `1e+05`, and for NumPy's `2.400000000000000000e+01`, whose last places are zeros to spare.
/// A spreadsheet's `1E+11` or `1.2e+11` may be rounded, so it stays as it is and is refused later.
bool write_out_exponent(std::string_view& word, Row& row) {
  constexpr std::size_t exponent_size = std::string_view("e+05").size();
  if (word.size() <= exponent_size || word[word.size() - exponent_size] != 'e') return false;
  const std::string_view sign = word.substr(0, word[0] == '-' ? 1 : 0);
  const std::string_view mantissa = word.substr(sign.size(), word.size() - exponent_size - sign.size());
  const std::string_view power = word.substr(word.size() - exponent_size + 1);
  if ((power[0] != '+' && power[0] != '-') || !is_digits(power.substr(1))) return false;
  int exponent = 0;
  std::from_chars(power.data() + (power[0] == '+' ? 1 : 0), power.data() + power.size(), exponent);

  std::string digits(mantissa);
  if (digits.size() > 2 && digits[1] == '.') digits.erase(1, 1);
  if (!is_digits(digits)) return false;
  const std::ptrdiff_t shown = std::ssize(digits);
  digits.resize(std::max<std::size_t>(digits.find_last_not_of('0') + 1, 1));
  const std::ptrdiff_t needed = std::max<std::ptrdiff_t>(std::ssize(digits), exponent + 1);
  const bool is_from_r = mantissa.size() == 1 && exponent >= 0;
  const bool is_in_full = shown < std::ssize(mantissa) && needed <= exact_digits && shown >= needed + 3;
  if (!is_from_r && !is_in_full) return false;

  if (exponent < 0) digits.insert(0, static_cast<std::size_t>(-exponent), '0');
  const auto point = static_cast<std::size_t>(std::max(exponent, 0)) + 1;
  if (digits.size() > point) digits.insert(point, 1, '.');
  if (digits.size() < point) digits.resize(point, '0');
  word = row.rewritten.emplace_front(sign).append(digits);
  return true;
}

/// NumPy prints the float 4 as `4.`.
void drop_bare_point(std::string_view& word) {
  if (word.size() > 1 && word.ends_with('.') && is_digit(word[word.size() - 2]) &&
      word.find('.') == word.size() - 1)
    word.remove_suffix(1);
}

/// `024` is how a display of three places shows 24.
void drop_leading_zeros(std::string_view& word) {
  if (is_digits(word)) word.remove_prefix(std::min(word.find_first_not_of('0'), word.size() - 1));
}

/// In a table of hands of several sizes, `NA` fills up the shorter ones: `4 6 NA 24`. Anywhere else a
/// number is missing, so the word stays and is refused later.
void drop_padding(Row& row) {
  const auto end = row.arguments.end() - (row.target == Row::Target::absent ? 0 : 1);
  auto padding = end;
  while (padding - row.arguments.begin() > 1 && is_missing_value(padding[-1])) --padding;
  if (padding == end) return;
  row.arguments.erase(padding, end);
  if (row.target == Row::Target::unmarked) row.target = Row::Target::marked;
}

}  // namespace

bool is_missing_value(std::string_view word) {
  constexpr auto spellings = std::to_array<std::string_view>({"NA", "NaN", "<NA>"});
  return word.size() > 1 && !is_digit(word[0]) && word[0] != '#' && is_any_of(word, spellings);
}

void respell_numbers(const Layout& layout, const JsonTree* json, Row& row) {
  if (layout.is_fill() || row.arguments.empty()) return;
  // Nearly every word is a small whole number, which needs nothing.
  const auto is_small = [](std::string_view word) {
    return !word.empty() && word.size() <= 4 && word[0] != '0' && is_digit(word.back());
  };
  if (layout.is_combine() && std::ranges::all_of(row.arguments, is_small)) return;

  const bool has_target = row.target != Row::Target::absent;
  if (layout.is_combine()) {
    drop_padding(row);
    // A point after only the first number, as in `1.;4;6;24`, numbers the row.
    const std::span numbers = std::span(row.arguments).first(row.arguments.size() - (has_target ? 1 : 0));
    if (std::ranges::all_of(numbers, [](std::string_view word) { return word.find('.') != npos; }))
      std::ranges::for_each(numbers, drop_bare_point);
    if (has_target) drop_leading_zeros(row.arguments.back());
  }
  if (has_target) drop_bare_point(row.arguments.back());
  for (std::string_view& word : row.arguments) {
    if (write_out_exponent(word, row)) continue;
    if (layout.has_cards && word.size() == 1 && !is_digit(word[0])) word = card_number(word).value_or(word);
    const bool is_target = &word == &row.arguments.back() &&
                           (row.target == Row::Target::marked ||
                            (row.target == Row::Target::unmarked && !layout.has_default_target));
    if (word.size() > 4 && layout.is_combine() && !is_target && (json == nullptr || !json->has_number(word)))
      refuse_point_in_thousands(word);
  }
  // Spreadsheets write 123 as `123.0`.
  if (!layout.is_combine() && row.arguments[0].ends_with(".0")) row.arguments[0].remove_suffix(2);
}

}  // namespace getting100::files
