#include "cli/options/task.hpp"

#include <algorithm>
#include <charconv>

#include "support/text.hpp"

namespace getting100::cli {
namespace {

using Words = std::vector<std::string_view>;
using WordSpan = std::span<const std::string_view>;

[[noreturn]] void refuse_words(WordSpan words, std::string_view expected, std::string_view advice = "") {
  std::string given;
  for (const std::string_view word : words) given.append(given.empty() ? "" : " ").append(word);
  throw InputError("expected " + std::string(expected) + ", but got " +
                   (words.empty() ? "nothing" : quote(given)) + std::string(advice));
}

/// In `1,000` and `1 000`, the second number gives the separator away.
void refuse_leading_zero(std::string_view word, std::string_view name) {
  if (word.size() > 1 && word[0] == '0' && is_digit(word[1])) {
    throw InputError(std::string(name) + " is " + quote(word) +
                     ": expected no leading zero, and no thousands separator");
  }
}

/// Most words are a few digits, and need none of the library's general reading.
std::optional<std::uint32_t> small_number(std::string_view word) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

Number read_number(std::string_view word) {
  refuse_leading_zero(word, "NUMBER");
  if (const std::optional<std::uint32_t> number = small_number(word)) return *number;
  // Spreadsheets write 4 as `4.0`. But `4.000` may be four thousand.
  const std::size_t point = std::min(word.find('.'), word.size());
  if (!is_digits(word.substr(0, point)) ||
      (point < word.size() && word.substr(point) != ".0" && word.substr(point) != ".00")) {
    throw InputError("NUMBER is " + quote(word) + ": expected a whole number that is not negative");
  }
  return Number::parse(word);
}

void read_combine(WordSpan words, const CombineRules& rules, Puzzle& into) {
  if (words.size() < 2) refuse_words(words, "NUMBER... TARGET");
  if (!std::holds_alternative<CombinePuzzle>(into)) into = CombinePuzzle{{}, rules};
  std::vector<Number>& numbers = std::get<CombinePuzzle>(into).numbers;
  numbers.clear();
  for (const std::string_view word : words.first(words.size() - 1)) numbers.push_back(read_number(word));
  refuse_leading_zero(words.back(), "TARGET");
}

/// A word for each NUMBER, from `[50, 2, 8]`, `50,2,8` or `50, 2, 8`.
Words separate_numbers(Words typed) {
  const std::size_t kind = std::string_view("[({").find(typed.front().empty() ? ' ' : typed.front()[0]);
  if (kind != std::string_view::npos && typed.back().ends_with("])}"[kind])) {
    typed.front().remove_prefix(1);
    typed.back().remove_suffix(1);
    std::erase(typed, "");
  }
  if (typed.size() == 1) return pieces(typed[0], ", ");
  std::erase(typed, ",");
  for (std::string_view& number : typed) {
    number = trimmed(number, ", ");
    if (number.find_first_of(", ") != std::string_view::npos) {
      throw InputError("NUMBER is " + quote(number) +
                       ": expected a word for each number, without separators, or all in one word");
    }
  }
  return typed;
}

}  // namespace

void read_row_task(WordSpan words, const Options& options, Task& task) {
  const bool is_combine = options.command == Command::combine;
  if (is_combine) {
    read_combine(words, options.combine_rules, task.puzzle);
  } else {
    if (words.size() != 3) {
      const bool lacks_combine = options.batch && words.size() > 3 && std::ranges::all_of(words, is_digits);
      refuse_words(words, "DIGITS OPERATORS TARGET",
                   lacks_combine ? "; for numbers in any order, put combine first" : "");
    }
    task.puzzle = DigitPuzzle{std::string(words[0]), std::string(words[1]), options.digit_rules};
  }
  const std::optional<std::uint32_t> target = small_number(words.back());
  task.targets = target ? Targets(*target) : Targets::parse(words.back());
  const bool lists = !is_combine && !task.targets.is_range() && !options.batch;
  task.question = options.question.value_or(lists ? Question::list : Question::best);
}

Task read_task(const std::vector<std::string>& words, const Options& options) {
  Words plain(words.begin(), words.end());
  if (plain.size() > 2 && plain[plain.size() - 2] == "=") plain.erase(plain.end() - 2);
  if (options.command == Command::combine && plain.size() > 1) {
    plain.pop_back();
    plain = separate_numbers(plain);
    plain.emplace_back(words.back());
  }
  Task task{{}, 0, Question::best, options.check.value_or("")};
  read_row_task(plain, options, task);
  return task;
}

}  // namespace getting100::cli
