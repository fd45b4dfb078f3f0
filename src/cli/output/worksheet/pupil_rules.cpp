#include "cli/output/worksheet/pupil_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <string_view>
#include <utility>

#include "core/expression/flatten.hpp"
#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"
#include "core/puzzle/digit_line.hpp"
#include "core/puzzle/hand.hpp"
#include "core/runtime/text.hpp"
#include "core/runtime/unicode.hpp"
#include "getting100/template_shape.hpp"

namespace getting100::cli {
namespace {

using Phrases = std::vector<std::string>;

constexpr std::string_view power_sign = "The sign ^ means “to the power of”.";
constexpr std::string_view left_to_right = "Work from left to right, whatever the signs are.";
constexpr std::string_view no_leading_zero = "No number of two or more digits starts with 0.";

/// What must be said about one puzzle.
struct Wording {
  void say(std::string_view sentence, bool is_needed = true) {
    if (is_needed) sentences.emplace_back(sentence);
  }

  std::string kind;  // the same for two puzzles only if the sentences of each are true of the other
  Phrases sentences{};
  OperatorSet chained{};
};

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

std::string goal_of(const Targets& targets) {
  if (!targets.is_extreme()) return "the number in the circle";
  return targets.is_max() ? "the largest number that you can" : "the smallest number that you can";
}

void say_whole_steps(OperatorSet signs, Wording& wording) {
  wording.say("Every step must give a whole number.", signs.has(Operator::divide));
  wording.say("No step may go below 0.", signs.has(Operator::minus));
}

void say_extras(const ExtraRules& extras, Wording& wording) {
  Phrases more;
  if (extras.sqrt || extras.surds != 0) more.emplace_back("square roots (√9 = 3)");
  if (extras.factorial) more.emplace_back("factorials (3! = 3 × 2 × 1)");
  if (extras.double_factorial) more.emplace_back("double factorials (6!! = 6 × 4 × 2)");
  if (extras.negation) more.emplace_back("a − before a number");
  if (extras.decimals || extras.repeating) more.emplace_back("a decimal point (.4 = 0.4)");
  if (extras.repeating) more.emplace_back("digits that repeat after it (.(4) = 0.444…)");
  wording.say(fmt::format("You may also use {}.", alternatives(more, "and")), !more.empty());
  wording.say("Every square root must come out exactly.", extras.sqrt && extras.surds == 0);
}

/// What the rules merely allow gets a sentence only if the key makes use of it.
void say_liberties(const Equation& solution, Wording& wording) {
  const Expression tree = as_written(tree_of(solution));
  wording.say("You may use brackets.", is_written_with_parentheses(tree));
  evaluate(tree, widest_arithmetic, [&](const Step& step) {
    if (step.left == nullptr && step.right == nullptr) return true;
    wording.say("A step may give a fraction.", !step.result.radicand().is_whole());
    wording.say("A step may go below 0.", step.result.is_negative());
    return true;
  });
}

Wording wording_for(const CombinePuzzle& puzzle, const Targets& targets, const Equation* solution) {
  const Hand hand(puzzle, {});
  Wording wording{fmt::format("a hand {} {}", goal_of(targets), hand.fractions)};
  wording.say(
      fmt::format("Use {} to make {}.", alternatives(signs_of(hand.operators), "and"), goal_of(targets)));
  wording.say(hand.reuse     ? "Use each number as often as you like."
              : hand.use_all ? "Use each number once."
                             : "Use each number at most once. You do not need them all.");
  wording.say(power_sign, hand.operators.has(Operator::power));
  wording.say("You may join the given digits into one number.", hand.join);
  wording.say(no_leading_zero, hand.join && std::ranges::count(puzzle.numbers, Number(0)) > 0);
  say_extras(puzzle.rules.extras, wording);
  if (!hand.fractions) say_whole_steps(hand.operators, wording);
  wording.say("Write − only between two numbers.",
              hand.fractions && hand.operators.has(Operator::minus) && !hand.unary.has(Operator::negate));
  if (solution != nullptr) say_liberties(*solution, wording);
  if (puzzle.numbers.size() > 2 || hand.reuse) wording.chained = hand.operators;
  return wording;
}

Wording wording_for(const DigitPuzzle& puzzle, const Targets& targets, const Equation* /*solution*/) {
  const DigitLine line(puzzle);
  const DigitRules& rules = line.rules();
  const bool has_several_signs = rules.any || total_of(line.operator_counts()) > 1;
  Wording wording{fmt::format("digits {}", goal_of(targets))};
  wording.say(fmt::format("Write signs between the numbers to make {}. Keep the numbers in order.",
                          goal_of(targets)));
  wording.say(rules.any ? "Use the signs that are given, as often as you like."
                        : "Use each sign that is given once.");
  wording.say("Digits with no sign between them make one number.", !rules.no_join);
  wording.say(no_leading_zero, rules.no_leading_zeros && puzzle.digits.find('0') != std::string::npos);
  wording.say("You may put one of the − signs at the start.", rules.leading_minus);
  wording.say(rules.parens ? "You may use brackets." : "Do not use brackets.",
              rules.parens || has_several_signs);
  wording.say(power_sign, line.operators().has(Operator::power));
  say_extras(rules.extras, wording);
  wording.say(left_to_right, has_several_signs && rules.left_to_right);
  if (has_several_signs && !rules.left_to_right) wording.chained = line.operators();
  return wording;
}

bool has_pictures(const TemplateShape& shape) {
  for (std::string_view line : shape.lines) {
    for (; !line.empty(); line.remove_prefix(first_grapheme(line).size())) {
      const bool is_layout = line.starts_with("○") || line.starts_with("□") || line.starts_with("─");
      if (!is_layout && kind_of_character(line) == CharacterKind::picture) return true;
    }
  }
  return false;
}

void say_nerdle(const FillRules& rules, Wording& wording) {
  wording.say("Write a digit, +, −, ×, ÷ or = in each square, to make a true equation with one =.");
  wording.say(
      "Left of the =, write a calculation with no 0 at the start of a number, and signs only between "
      "numbers. Right of it, write one whole number, not below 0.");
  for (const std::string& clue : rules.clues)
    wording.say(fmt::format("Your row must fit the clue {}.", clue));
  wording.say("In a clue, g is in the right place, p belongs in another place, and b is left over.",
              !rules.clues.empty());
  wording.chained = four_operators;
}

void say_blanks(const TemplateShape& shape, const FillRules& rules, Wording& wording) {
  using Letters = TemplateShape::Letters;
  const std::string signs = alternatives(signs_of(read_operator_set(shape.operators)));
  if (!shape.places_equals) {
    wording.say(fmt::format("Write {} in each circle.", signs), shape.sign_blanks > 0);
    wording.say("You may use a sign more than once.", shape.sign_blanks > 1);
  } else {
    wording.say("Write = in exactly one circle, to make a true equation.");
    wording.say(fmt::format("Write {} in each of the other circles.", signs), !signs.empty());
    wording.say("You may use those signs more than once.", shape.sign_blanks > 2);
  }
  wording.say("Write a digit in each square.", shape.digit_blanks > 0);
  wording.say("Write the missing number in each long box.", shape.number_blanks > 0);
  if (shape.letters != Letters::none) {
    const std::string_view name = has_pictures(shape) ? "picture" : "letter";
    const bool must_differ = !rules.reuse && shape.letters != Letters::unknown_numbers;
    wording.say(fmt::format("Each {} stands for a {}{}.", name,
                            shape.letters == Letters::digits ? "digit" : "number",
                            must_differ ? fmt::format(", and no two {}s for the same one", name) : ""));
  }
  const std::string& list = rules.from.empty() ? rules.digits : rules.from;
  if (!list.empty() && (shape.digit_blanks + shape.number_blanks > 0 || shape.letters != Letters::none)) {
    wording.say(fmt::format("Choose from {}.{}", list_in_words(list),
                            rules.reuse ? "" : " Use each item of that list at most once."));
  }
  wording.say(no_leading_zero, shape.has_leading_blank);
}

/// A condition stands on the card in its own words, such as `AB is prime`. Some of those need explaining.
void say_properties(const TemplateShape& shape, Wording& wording) {
  using Meaning = std::pair<std::string_view, std::string_view>;
  constexpr auto meanings = std::to_array<Meaning>({
      {"prime", "A prime has exactly two factors, as 2, 3, 5 and 7 do."},
      {"square", "“Is square” means a whole number times itself, like 25 = 5 × 5."},
      {"cube", "“Is cube” means a number like 8 = 2 × 2 × 2."},
      {"an anagram of", "An anagram of a number has the same digits, in any order."},
  });
  for (const auto& [property, meaning] : meanings)
    wording.say(meaning, std::ranges::count(shape.properties, property) > 0);
}

Wording wording_for(const FillPuzzle& puzzle, const Targets& /*targets*/, const Equation* /*solution*/) {
  const FillRules& rules = puzzle.rules;
  const TemplateShape shape = shape_of(puzzle);
  Wording wording{fmt::format("a template {} {} {} {} {} {}", static_cast<int>(shape.letters),
                              has_pictures(shape), shape.places_equals, shape.sign_blanks > 0,
                              shape.digit_blanks > 0, shape.number_blanks > 0)};
  if (rules.nerdle) {
    say_nerdle(rules, wording);
    return wording;
  }
  const OperatorSet signs = read_operator_set(shape.operators) | read_operator_set(shape.printed_operators);
  const bool has_several_signs = shape.most_operators > 1;
  const auto shows = [&](std::string_view text) {
    return std::ranges::any_of(shape.lines,
                               [&](const std::string& line) { return line.find(text) != std::string::npos; });
  };
  say_blanks(shape, rules, wording);
  wording.say("Every line of a puzzle must be true.", !shape.is_columns && shape.lines.size() > 1);
  say_properties(shape, wording);
  wording.say("For max, make the result as large as you can.", shape.goal == TemplateShape::Goal::largest);
  wording.say("For min, make the result as small as you can.", shape.goal == TemplateShape::Goal::smallest);
  wording.say("Add brackets where they are needed to make the equation true.", rules.parens);
  wording.say("Do not add brackets.", !rules.parens && has_several_signs && shape.sign_blanks > 0);
  if (rules.whole) say_whole_steps(signs, wording);
  wording.say("Use only whole numbers that are not below 0.",
              rules.whole && (shape.number_blanks > 0 || shape.letters > TemplateShape::Letters::digits));
  const bool shows_power_sign = shows("^") || shape.operators.find('^') != std::string::npos;
  wording.say(power_sign, shows_power_sign);
  if (!has_several_signs) return wording;
  if (rules.left_to_right) {
    wording.say(left_to_right);
    wording.say("But on a side that has brackets, do × and ÷ before + and −.", shows("("));
  } else {
    // The page shows no sign in `1/2`, `3²` or `2x`.
    wording.chained = read_operator_set(shape.operators) |
                      signs.where([&](Operator op) { return shows(printed_sign(op)); });
  }
  return wording;
}

/// The order of operations, as far as these signs need it.
Phrases precedence_of(OperatorSet chained) {
  const auto of_rank = [&](Operator direct) {
    return signs_of(chained.where([&](Operator op) { return facts(op).direct == direct; }));
  };
  const Phrases sums = of_rank(Operator::plus);
  const Phrases products = of_rank(Operator::times);
  Phrases sentences;
  if (chained.has(Operator::power)) sentences.emplace_back("Do powers first, from the right.");
  if (!sums.empty() && !products.empty()) {
    sentences.push_back(fmt::format("Do {} before {}, and each from left to right.",
                                    alternatives(products, "and"), alternatives(sums, "and")));
  } else if (chained.has(Operator::minus) || chained.has(Operator::divide)) {
    sentences.emplace_back("Work from left to right.");
  }
  return sentences;
}

/// `Puzzles 1, 3–5:`
std::string heading_for(const std::vector<std::size_t>& places) {
  Phrases runs;
  for (std::size_t first = 0, last = 0; first < places.size(); first = ++last) {
    while (last + 1 < places.size() && places[last + 1] == places[last] + 1) ++last;
    runs.push_back(first == last ? std::to_string(places[first])
                                 : fmt::format("{}–{}", places[first], places[last]));
  }
  return fmt::format("{} {}:", places.size() == 1 ? "Puzzle" : "Puzzles", separated(runs, ", "));
}

}  // namespace

std::string printed_sign(Operator op) {
  constexpr std::array signs{"−", "+", "×", "÷", "^"};
  return signs.at(index_of(op));
}

void PupilRules::add(const Puzzle& puzzle, const Targets& targets, const Equation* solution) {
  const Wording wording =
      std::visit([&](const auto& each) { return wording_for(each, targets, solution); }, puzzle);
  auto kind = std::ranges::find(kinds_, wording.kind, &Kind::name);
  if (kind == kinds_.end()) kind = kinds_.insert(kind, {wording.kind});
  kind->places.push_back(++puzzles_);
  kind->chained = kind->chained | wording.chained;
  for (const std::string& sentence : wording.sentences) {
    if (std::ranges::count(kind->sentences, sentence) == 0) kind->sentences.push_back(sentence);
  }
  has_unsolved_ = has_unsolved_ || solution == nullptr;
}

std::vector<PupilRules::Paragraph> PupilRules::paragraphs() const {
  std::vector<Paragraph> all;
  for (const Kind& kind : kinds_) {
    Phrases sentences = kind.sentences;
    std::ranges::copy(precedence_of(kind.chained), std::back_inserter(sentences));
    all.push_back({kinds_.size() == 1 ? "" : heading_for(kind.places), separated(sentences, " ")});
  }
  // This is said of the whole page, so that it gives no puzzle away.
  if (has_unsolved_) {
    if (all.size() > 1) all.emplace_back();
    all.back().text += " Some puzzles may have no answer. For those, write “no answer”.";
  }
  for (Paragraph& paragraph : all) paragraph.text = std::string(trimmed(paragraph.text));
  return all;
}

}  // namespace getting100::cli
