// Reads the arguments of a puzzle, NUMBERs, TARGET and COUNT, as people and spreadsheets write them.
#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"
#include "options/options.hpp"

namespace getting100 {
namespace {

/// In `1,000` and `1 000`, the second number gives the separator away.
void refuse_leading_zero(std::string_view word, std::string_view name) {
  if (word.size() > 1 && word[0] == '0' && is_digit(word[1])) {
    throw InputError(std::string(name) + " is " + quote(word) +
                     ": expected no leading zero, and no thousands separator");
  }
}

/// Most words are a few digits without a leading zero, and need none of the general reading. Else -1.
std::int64_t small_number(std::string_view word) {
  if (word.empty() || word.size() > 9 || word[0] == '0') return -1;
  std::int64_t number = 0;
  for (const char c : word) {
    if (!is_digit(c)) return -1;
    number = 10 * number + (c - '0');
  }
  return number;
}

}  // namespace

std::vector<std::string_view> separate_numbers(std::vector<std::string_view> words) {
  if (words.empty()) return words;
  const std::size_t kind = std::string_view("[({").find(words.front().empty() ? ' ' : words.front()[0]);
  // The first bracket of `(-7) 2 (1/2)` belongs to its number.
  const std::size_t closing = words.front().find(')');
  const bool is_numbers_own = kind == 1 && !words.front().starts_with("((") &&
                              closing != std::string_view::npos &&
                              (words.size() > 1 || closing + 1 < words.front().size());
  if (kind != std::string_view::npos && !is_numbers_own && words.back().ends_with("])}"[kind])) {
    words.front().remove_prefix(1);
    words.back().remove_suffix(1);
    std::erase(words, "");
  }
  if (words.size() == 1) return pieces(words[0], ", ");
  std::erase(words, ",");
  for (std::string_view& number : words) {
    number = trimmed(number, ", ");
    if (number.find_first_of(", ") != std::string_view::npos) {
      throw InputError("NUMBER is " + quote(number) +
                       ": expected a word for each number, without separators, or all in one word");
    }
  }
  return words;
}

Number read_number(std::string_view word, const Setup& setup) {
  if (const std::int64_t number = small_number(word); number > 0) return number;
  refuse_leading_zero(word, "NUMBER");
  const std::optional<std::string_view> card = card_number(word);
  if (card && setup.check_options.cards) return Number::parse(*card);
  if (!std::ranges::any_of(word, is_digit) && std::ranges::all_of(word, is_ascii))
    throw InputError("NUMBER is " + quote(word) + ": expected one such as 25, -7, 1/2 or 0.5" +
                     (card ? "; cards are for --game 24" : ""));
  // Nobody writes four as `4.000`, but some write four thousand so.
  if (const std::size_t point = word.find('.');
      point != 0 && point <= 3 && word.size() == point + 4 && word[0] != '0' && word.ends_with('0'))
    throw InputError("NUMBER is " + quote(word) +
                     ": expected no thousands separator, and no zero at the end of a decimal");
  return Number::parse(word);
}

Targets read_targets(std::string_view word, const Setup& setup) {
  if (const std::int64_t target = small_number(word); target > 0) return target;
  if (setup.command == Command::combine) refuse_leading_zero(word, "TARGET");
  return Targets::parse(word);
}

std::uint64_t read_count(std::string_view word) {
  return OptionValue{"COUNT", std::string(word)}.whole_number(0, limits::puzzles_to_deal);
}

}  // namespace getting100
