#include "cli/task.hpp"

#include "support/text.hpp"

namespace getting100::cli {
namespace {

[[noreturn]] void refuse_words(const std::vector<std::string>& words, std::string_view expected) {
  std::string given;
  for (const std::string& word : words) given += (given.empty() ? "" : " ") + word;
  throw InputError("expected " + std::string(expected) + ", but got " +
                   (words.empty() ? "nothing" : quote(given)));
}

/// In `1,000` and `1 000`, the second number gives the separator away.
void refuse_leading_zero(std::string_view word, std::string_view name) {
  if (word.size() > 1 && word[0] == '0' && is_digit(word[1])) {
    throw InputError(std::string(name) + " is " + quote(word) +
                     ": expected no leading zero, and no thousands separator");
  }
}

Number read_number(std::string_view word) {
  // Spreadsheets write 4 as `4.0`. But `4.000` may be four thousand.
  const std::size_t point = std::min(word.find('.'), word.size());
  if (!is_digits(word.substr(0, point)) ||
      (point < word.size() && word.substr(point) != ".0" && word.substr(point) != ".00")) {
    throw InputError("NUMBER is " + quote(word) + ": expected a whole number that is not negative");
  }
  refuse_leading_zero(word, "NUMBER");
  return Number::parse(word);
}

CombinePuzzle read_combine(const std::vector<std::string>& words, const CombineRules& rules) {
  if (words.size() < 2) refuse_words(words, "NUMBER... TARGET");
  CombinePuzzle puzzle{{}, rules};
  puzzle.numbers.reserve(words.size());
  if (words.size() == 2) {
    for (const std::string_view number : pieces(words[0], ", "))
      puzzle.numbers.push_back(read_number(number));
  } else {
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
      if (words[i] == ",") continue;
      const std::string_view number = trimmed(words[i], ", ");
      if (number.find_first_of(", ") != std::string_view::npos) {
        throw InputError("NUMBER is " + quote(number) +
                         ": expected a word for each number, without separators, or all in one word");
      }
      puzzle.numbers.push_back(read_number(number));
    }
  }
  refuse_leading_zero(words.back(), "TARGET");
  return puzzle;
}

DigitPuzzle read_digits(const std::vector<std::string>& words, const DigitRules& rules) {
  if (words.size() != 3) refuse_words(words, "DIGITS OPERATORS TARGET");
  return {words[0], words[1], rules};
}

}  // namespace

Task read_task(const std::vector<std::string>& words, const Options& options) {
  Puzzle puzzle = options.is_combine ? Puzzle(read_combine(words, options.combine_rules))
                                     : read_digits(words, options.digit_rules);
  Targets targets = Targets::parse(words.back());
  const bool lists = !options.is_combine && !targets.is_range() && !options.batch;
  return {std::move(puzzle), std::move(targets),
          options.question.value_or(lists ? Question::list : Question::best)};
}

}  // namespace getting100::cli
