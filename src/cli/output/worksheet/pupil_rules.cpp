#include "cli/output/worksheet/pupil_rules.hpp"

#include <algorithm>

#include "core/expression/flatten.hpp"
#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"
#include "core/puzzle/digit_line.hpp"
#include "core/runtime/text.hpp"
#include "getting100/template_shape.hpp"

namespace getting100::cli {
namespace {

using Phrases = std::vector<std::string>;

Phrases signs_of(OperatorSet operators) {
  Phrases signs;
  for (const Operator op : signs_in_order) {
    if (operators.has(op)) signs.push_back(printed_sign(op));
  }
  return signs;
}

/// `1 to 9, 12` for `1..9,12`.
std::string list_in_words(std::string_view list) {
  std::string words = separated(pieces(list, ", "), ", ");
  for (std::size_t at = 0; (at = words.find("..")) != std::string::npos;) words.replace(at, 2, " to ");
  return words;
}

}  // namespace

std::string printed_sign(Operator op) {
  constexpr std::array signs{"−", "+", "×", "÷", "^"};
  return signs.at(index_of(op));
}

void PupilRules::add(const Puzzle& puzzle, const Targets& targets, const Equation* solution) {
  const std::string goal = targets.is_max()   ? "the largest number that you can"
                           : targets.is_min() ? "the smallest number that you can"
                                              : "the number in the circle";
  if (const auto* hand = std::get_if<CombinePuzzle>(&puzzle)) add_hand(*hand, goal);
  if (const auto* digits = std::get_if<DigitPuzzle>(&puzzle)) add_digits(*digits, goal);
  if (const auto* blanks = std::get_if<FillPuzzle>(&puzzle)) add_template(*blanks);
  say("Some puzzles may have no answer.", solution == nullptr);
  if (solution == nullptr || !std::holds_alternative<CombinePuzzle>(puzzle)) return;

  // What is merely allowed is worth a sentence only if the key makes use of it.
  const Expression tree = as_written(tree_of(*solution));
  say("You may use brackets.", is_written_with_parentheses(tree));
  evaluate(tree, widest_arithmetic, [&](const Step& step) {
    if (step.left == nullptr && step.right == nullptr) return true;
    say("A step may give a fraction.", !step.result.radicand().is_whole());
    say("A step may go below 0.", step.result.is_negative());
    return true;
  });
}

void PupilRules::add_hand(const CombinePuzzle& puzzle, const std::string& goal) {
  const CombineRules& rules = puzzle.rules;
  const OperatorSet operators = read_operator_set(rules.operators);
  say("Use " + alternatives(signs_of(operators), "and") + " to make " + goal + ".");
  say(rules.reuse     ? "Use each number as often as you like."
      : rules.use_all ? "Use each number once."
                      : "Use each number at most once. You do not need them all.");
  say("The sign ^ means “to the power of”.", operators.has(Operator::power));
  say("You may join digits into one number.", rules.join);
  add_extras(rules.extras);
  if (rules.fractions || rules.extras.decimals || rules.extras.repeating || rules.extras.surds != 0 ||
      !std::ranges::all_of(puzzle.numbers, &Number::is_natural))
    return;
  say("Every step must give a whole number.", operators.has(Operator::divide));
  // A child who only adds and subtracts does not think of it.
  say("No step may go below 0.",
      operators.has(Operator::minus) && (operators.has(Operator::times) || operators.has(Operator::divide)));
}

void PupilRules::add_digits(const DigitPuzzle& puzzle, const std::string& goal) {
  const DigitLine line(puzzle);
  const DigitRules& rules = line.rules();
  say("Write signs between the numbers to make " + goal + ". Keep the numbers in order.");
  say(rules.any ? "Use the signs that are given, as often as you like."
                : "Use each sign that is given once.");
  say("Digits with no sign between them make one number.", !rules.no_join);
  say("No number may start with 0.", rules.no_leading_zeros && puzzle.digits.find('0') != std::string::npos);
  say("You may put a − at the start.", rules.leading_minus);
  say("You may use brackets.", rules.parens);
  add_extras(rules.extras);
  if (rules.any || total_of(line.operator_counts()) > 1) chained_ = chained_ | line.operators();
}

void PupilRules::add_template(const FillPuzzle& puzzle) {
  const FillRules& rules = puzzle.rules;
  const TemplateShape shape = shape_of(puzzle);
  const OperatorSet signs = read_operator_set(shape.operators) | read_operator_set(shape.printed_operators);
  const bool has_letters = shape.letters != TemplateShape::Letters::none;
  const std::string item = rules.nerdle ? "digit or sign" : rules.from.empty() ? "digit" : "number";
  const std::string& list = rules.from.empty() ? rules.digits : rules.from;

  say("Write " + alternatives(signs_of(read_operator_set(shape.operators))) + " in each circle.",
      shape.sign_blanks > 0);
  say("Write a " + item + " in each square.", shape.digit_blanks > 0);
  say("Write the missing number in each long box.", shape.number_blanks > 0);
  say("Each letter stands for a " + item + (rules.reuse ? "." : ", and no two letters for the same one."),
      has_letters);
  say("Choose from " + list_in_words(list) + (rules.reuse ? "." : ". Use each at most once."), !list.empty());
  say("No number starts with 0.", item != "number" && (has_letters || shape.digit_blanks > 0));
  say("For max, make the result as large as you can.", shape.goal == TemplateShape::Goal::largest);
  say("For min, make the result as small as you can.", shape.goal == TemplateShape::Goal::smallest);
  for (const std::string& clue : rules.clues) say("Your row must fit the clue " + clue + ".");
  say("You may use a sign more than once.", shape.sign_blanks > 1);
  say("You may add brackets.", rules.parens);
  say("Every step must give a whole number.", rules.whole && signs.has(Operator::divide));
  say("No step may go below 0.", rules.whole && signs.has(Operator::minus));
  if (shape.most_operators <= 1) return;
  say("Work from left to right, whatever the signs are.", rules.left_to_right);
  if (!rules.left_to_right) chained_ = chained_ | signs;
}

void PupilRules::add_extras(const ExtraRules& extras) {
  Phrases more;
  if (extras.sqrt || extras.surds != 0) more.emplace_back("square roots (√9 = 3)");
  if (extras.factorial) more.emplace_back("factorials (3! = 3 × 2 × 1)");
  if (extras.double_factorial) more.emplace_back("double factorials (6!! = 6 × 4 × 2)");
  if (extras.negation) more.emplace_back("a − before a number");
  if (extras.decimals || extras.repeating) more.emplace_back("a decimal point");
  if (extras.repeating) more.emplace_back("digits that repeat after it (.(4) = 0.444…)");
  say("You may also use " + alternatives(more, "and") + ".", !more.empty());
}

void PupilRules::say(const std::string& sentence, bool is_needed) {
  if (is_needed && std::ranges::count(sentences_, sentence) == 0) sentences_.push_back(sentence);
}

std::string PupilRules::text() const {
  std::string text = separated(sentences_, " ") + ' ';
  const Phrases sums =
      signs_of(chained_.where([](Operator op) { return facts(op).direct == Operator::plus; }));
  const Phrases products =
      signs_of(chained_.where([](Operator op) { return facts(op).direct == Operator::times; }));
  if (chained_.has(Operator::power))
    text += "The sign ^ means “to the power of”: do powers first, from the right. ";
  if (!sums.empty() && !products.empty()) {
    text += "Do " + alternatives(products, "and") + " before " + alternatives(sums, "and") +
            ", and each from left to right.";
  } else if (chained_.has(Operator::minus) || chained_.has(Operator::divide)) {
    text += "Work from left to right.";
  }
  return std::string(trimmed(text));
}

}  // namespace getting100::cli
