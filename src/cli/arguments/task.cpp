#include "cli/arguments/task.hpp"

#include <algorithm>

#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

using WordSpan = std::span<const std::string_view>;

std::string with_spaces(WordSpan words) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

[[noreturn]] void refuse_words(WordSpan words, std::string_view expected, std::string_view advice = "") {
  throw InputError("expected " + std::string(expected) + ", but got " +
                   (words.empty() ? "nothing" : quote(with_spaces(words))) + std::string(advice));
}

void read_combine(WordSpan words, const Options& options, Puzzle& into) {
  if (words.size() < 2) refuse_words(words, "NUMBER... TARGET");
  if (!std::holds_alternative<CombinePuzzle>(into)) into = CombinePuzzle{{}, options.combine_rules};
  std::vector<Number>& numbers = std::get<CombinePuzzle>(into).numbers;
  numbers.clear();
  for (const std::string_view word : words.first(words.size() - 1))
    numbers.push_back(read_number(word, options));
}

void read_digits_puzzle(WordSpan words, const Options& options, Puzzle& into) {
  if (words.size() != 3) {
    const bool lacks_combine = options.batch && !options.names_command && words.size() > 3 &&
                               std::ranges::all_of(words, is_digits) &&
                               std::ranges::all_of(options.given, [](const GivenOption& given) {
                                 return given.option->is_for(Command::combine);
                               });
    refuse_words(words, "DIGITS OPERATORS TARGET",
                 lacks_combine ? "; for numbers in any order, put combine first" : "");
  }
  into = DigitPuzzle{std::string(words[0]), std::string(words[1]), options.digit_rules};
}

}  // namespace

void read_row_task(WordSpan words, const Options& options, Task& task) {
  if (options.command == Command::fill) {
    if (words.empty()) refuse_words(words, "a TEMPLATE such as '8 _ 4 _ 2 = 4'");
    task.puzzle = FillPuzzle{with_spaces(words), options.fill_rules};
    task.question = options.question.value_or(Question::solutions);
    return;
  }
  const bool is_combine = options.command == Command::combine;
  (is_combine ? read_combine : read_digits_puzzle)(words, options, task.puzzle);
  task.targets = read_targets(words.back(), options);
  const bool lists = !is_combine && !task.targets.is_range() && !options.batch &&
                     !has_unary_rule(options.digit_rules.extras);
  task.question = options.question.value_or(lists ? Question::list : Question::best);
}

Task read_task(const std::vector<std::string>& words, const Options& options) {
  std::vector<std::string_view> plain(words.begin(), words.end());
  if (options.target) plain.emplace_back(*options.target);
  if (options.command != Command::fill && plain.size() > 2 && plain[plain.size() - 2] == "=")
    plain.erase(plain.end() - 2);
  if (options.command == Command::combine && plain.size() > 1) {
    const std::string_view target = plain.back();
    plain = separate_numbers({plain.begin(), plain.end() - 1});
    plain.push_back(target);
  }
  Task task{{}, 0, Question::best, options.check.value_or("")};
  read_row_task(plain, options, task);
  return task;
}

}  // namespace getting100::cli
