#include "cli/arguments/task.hpp"

#include <unistd.h>

#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/puzzle/operator_counts.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

using WordSpan = std::span<const std::string_view>;

[[noreturn]] void refuse_words(WordSpan words, std::string_view expected, std::string_view advice = "") {
  throw InputError("expected " + std::string(expected) + ", but got " +
                   (words.empty() ? "nothing" : quote(separated(words, " "))) + std::string(advice));
}

void read_combine(WordSpan words, const Options& options, Puzzle& into) {
  if (words.size() < 2) refuse_words(words, "NUMBER... TARGET");
  if (!std::holds_alternative<CombinePuzzle>(into)) into = CombinePuzzle{{}, options.combine_rules};
  std::vector<Number>& numbers = std::get<CombinePuzzle>(into).numbers;
  numbers.clear();
  words = words.first(words.size() - 1);
  if (is_hand_in_one_word(words, options)) {
    for (const char digit : words[0]) numbers.emplace_back(digit - '0');
  } else {
    for (const std::string_view word : words) numbers.push_back(read_number(word, options));
  }
}

void read_digits_puzzle(WordSpan words, const Options& options, Puzzle& into) {
  const WordSpan operators = words.size() < 3 ? WordSpan() : words.subspan(1, words.size() - 2);
  if (operators.size() != 1 && (operators.empty() || !std::ranges::all_of(operators, is_operator_signs))) {
    const bool lacks_combine = options.batch && !options.names_command && words.size() > 3 &&
                               std::ranges::all_of(words, is_digits) &&
                               std::ranges::all_of(options.given, [](const GivenOption& given) {
                                 return given.option->is_for(Command::combine);
                               });
    refuse_words(words, "DIGITS OPERATORS TARGET",
                 lacks_combine ? "; for numbers in any order, put combine first" : "");
  }
  into = DigitPuzzle{std::string(words[0]), separated(operators, " "), options.digit_rules};
}

/// `3 3 8 8`, `3, 3, 8, 8` or `[3,3,8,8]`. In `3,3,8 8`, the last number stands apart as a target does.
bool is_typed_hand(const std::vector<std::string_view>& words, const Options& options) {
  try {
    return game_targets(options) && is_whole_hand(separate_numbers(words), options);
  } catch (const InputError&) {
    return false;
  }
}

/// The shell turns an unquoted `?` or `*` into the names of files, which would be read as letters.
void refuse_file_names(const std::vector<std::string>& words) {
  if (const auto file = std::ranges::find_if(words, is_file_name); file != words.end()) {
    throw InputError(
        quote(*file) +
        " is a file name: a TEMPLATE with ? or * needs quotes, and a file of them goes after --batch");
  }
}

}  // namespace

bool is_file_name(const std::string& word) {
  const bool fits_a_puzzle =
      is_operator_signs(word) || word.find_first_not_of("0123456789.,-/ ") == std::string::npos;
  return !fits_a_puzzle && access(word.c_str(), F_OK) == 0;
}

void read_row_task(WordSpan words, const Options& options, Task& task) {
  if (options.command == Command::fill) {
    if (words.empty()) refuse_words(words, "a TEMPLATE such as '8 _ 4 _ 2 = 4'");
    task.puzzle = FillPuzzle{separated(words, " "), options.fill_rules};
    task.question =
        options.question.value_or(options.format == Format::html ? Question::best : Question::solutions);
    return;
  }
  const bool is_combine = options.command == Command::combine;
  (is_combine ? read_combine : read_digits_puzzle)(words, options, task.puzzle);
  task.targets = read_targets(words.back(), options);
  check_targets(task.targets, options);
  const bool lists = !is_combine && !task.targets.is_range() && !task.targets.is_extreme() &&
                     !options.batch && !has_unary_rule(options.digit_rules.extras);
  task.question = options.question.value_or(lists ? Question::list : Question::best);
}

Task read_task(const std::vector<std::string>& words, const Options& options) {
  std::vector<std::string> rooms(words.size());
  std::vector<std::string_view> plain(words.begin(), words.end());
  for (std::size_t i = 0; i < words.size() && options.command != Command::fill; ++i)
    plain[i] = with_plain_characters(words[i], rooms[i]);
  if (options.command == Command::fill) refuse_file_names(words);
  if (options.target) {
    plain.emplace_back(*options.target);
  } else if (is_typed_hand(plain, options)) {
    plain.push_back(game_targets(options).value_or(""));
  }
  const std::string_view mark = plain.size() > 2 ? plain[plain.size() - 2] : "";
  if (options.command != Command::fill && (mark == "=" || mark == ":" || mark == "->"))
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
