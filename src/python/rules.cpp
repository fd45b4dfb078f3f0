#include "python/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"

namespace getting100::python {
namespace {

std::optional<std::string_view> own_target(const Setup& setup) {
  const std::optional<std::string_view> targets = game_targets(setup);
  return targets && is_digits(*targets) ? targets : std::nullopt;
}

/// `"50 2 8"`, `"[50, 2, 8]"`, or a year under the year game.
std::vector<Number> hand_in_text(const std::string& text, bool is_row, const Setup& setup) {
  const std::vector<std::string_view> words = separate_numbers({text});
  std::vector<Number> numbers;
  if (is_hand_in_one_word(words, setup)) {
    for (const char digit : words[0]) numbers.emplace_back(digit - '0');
    return numbers;
  }
  for (const std::string_view word : words) numbers.push_back(read_number(word, setup));
  // Whoever writes `solve("123456789", 100)` means nine digits, and must not be told that there is no way.
  if (!is_row && words.size() == 1 && words[0] == trimmed(text))
    throw InputError(
        fmt::format("numbers is {}, which is one number: give operators=\"+-*/\" for digits in order, or a "
                    "list for a hand",
                    quote(text)));
  return numbers;
}

}  // namespace

std::optional<PuzzleArguments> puzzle_in_row(py::handle numbers, py::handle target, py::handle text,
                                             const Setup& setup) {
  if (!is_empty_cell(numbers) && (!is_empty_cell(target) || own_target(setup)))
    return {{numbers, target, true}};
  if (!is_empty_cell(text)) return {{text}};
  return std::nullopt;
}

std::vector<Number> hand_of(const PuzzleArguments& arguments, const Setup& setup) {
  const py::handle values = arguments.numbers;
  if (is_text(values)) return hand_in_text(text_of(values), arguments.is_row, setup);
  if (!is_collection(values)) refuse_kind(values, "numbers", "a list such as [50, 2, 8]");
  std::vector<Number> numbers;
  numbers.reserve(limits::numbers_to_rate);
  std::size_t cells = 0;
  for (const py::handle value : values) {
    if (!arguments.is_row || !is_empty_cell(value))
      numbers.push_back(read_number(word_of(value, "an item of numbers"), setup));
    // Too many numbers are refused later. The iterable may have no end.
    if (numbers.size() > limits::numbers || ++cells > most_items) break;
  }
  return numbers;
}

Targets targets_of(const PuzzleArguments& arguments, const Setup& setup) {
  const py::handle target = arguments.target;
  if (const auto own = is_empty_cell(target) ? own_target(setup) : std::nullopt)
    return read_targets(*own, setup);
  if (PyRange_Check(target.ptr()) && !arguments.is_row) return read_targets(list_of(target, "target"), setup);
  Targets targets = read_targets(word_of(target, "target"), setup);
  if (targets.is_range())
    OptionValue{"target", targets.text()}.refuse(
        "a single number, max or min; solve, count and rate take a range()");
  return targets;
}

Rules::Rules(const py::dict& keywords, bool for_numbers, bool for_templates, bool with_check) {
  py::dict options = keywords;
  if (for_numbers && !for_templates && keywords.contains("operators")) {
    options = keywords.attr("copy")();
    if (const py::object operators = options.attr("pop")("operators"); !operators.is_none()) {
      numbers_.command = Command::digits;
      operators_ = explained(numbers_, [&] { return list_of(operators, "operators", ""); });
    }
  }
  const KeywordScope scope{
      (for_numbers ? only(numbers_.command) : 0) | (for_templates ? only(Command::fill) : 0), with_check};
  if (for_numbers) {
    explained(numbers_, [&] {
      apply_keywords(options, scope, numbers_);
      if (!for_templates) return;
      // Each rule of a reward applies to the puzzles that have it, and only a template can place its `=`.
      std::erase(numbers_.combine_rules.operators, '=');
      // A reward's rules are refused when it is made, and not hours later, at its first hand.
      validate(CombinePuzzle{{1}, numbers_.combine_rules}, 1, Question::best);
    });
  }
  if (for_templates) explained(templates_, [&] { apply_keywords(options, scope, templates_); });
}

Task Rules::task(const PuzzleArguments& arguments) const {
  if (!arguments.target)
    return {&templates_, FillPuzzle{template_of(arguments.numbers), templates_.fill_rules}};
  return explained(numbers_, [&] {
    Task task{&numbers_, {}};
    if (numbers_.command == Command::digits) {
      task.puzzle = DigitPuzzle{digits_in_order(arguments.numbers), operators_, numbers_.digit_rules};
    } else {
      task.puzzle = CombinePuzzle{hand_of(arguments, numbers_), numbers_.combine_rules};
    }
    task.targets = targets_of(arguments, numbers_);
    return task;
  });
}

bool Rules::has_own_target() const {
  return own_target(numbers_).has_value();
}

}  // namespace getting100::python
