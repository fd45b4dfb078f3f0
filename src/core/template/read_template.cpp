// From a puzzle's text to its Template. statements.hpp cuts the text into sides, symbol_pass.hpp says what
// each blank means, and the reader of expressions hands each side to the TemplateBuilder. This file runs
// those steps, takes out the goal, and refuses what is no puzzle. Columns and Nerdle have readers of their
// own.
#include <fmt/format.h>

#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/expression/evaluate.hpp"
#include "core/puzzle/rules.hpp"
#include "core/runtime/text.hpp"
#include "core/template/builder.hpp"
#include "core/template/equals_sign.hpp"
#include "core/template/grammar.hpp"
#include "core/template/nerdle.hpp"
#include "core/template/symbol_pass.hpp"

namespace getting100::templates {
namespace {

/// A side that is just `max` or `min`, and the side that an `=` ties it to.
struct WrittenGoal {
  Template::Goal goal = Template::Goal::none;
  std::size_t side = 0;   // once the word itself is taken out
  bool is_first = false;  // the word stands before that side
};

WrittenGoal take_goal(std::vector<WrittenSide>& sides, const TemplateBuilder& builder) {
  WrittenGoal found;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const std::string_view word = trimmed(sides[i].text, "\\ \t\r\n");
    if (word != "max" && word != "min") continue;
    if (found.goal != Template::Goal::none) builder.fail(word, "is a second goal: expected one max or min");
    const bool is_first = sides[i].relation != Relation::equal;
    if (is_first && (i + 1 == sides.size() || sides[i + 1].relation != Relation::equal))
      builder.fail(word, "is the goal of no side: expected = before or after it");
    found = {word == "max" ? Template::Goal::largest : Template::Goal::smallest, is_first ? i : i - 1,
             is_first};
  }
  if (found.goal == Template::Goal::none) return found;
  if (found.is_first) sides[found.side + 1].relation = sides[found.side].relation;
  sides.erase(sides.begin() + static_cast<std::ptrdiff_t>(found.side + (found.is_first ? 0 : 1)));
  return found;
}

/// Refuses a condition that is not a statement by itself, and an `is` that no property follows.
void check_conditions(const std::vector<WrittenSide>& sides, const TemplateBuilder& builder) {
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const WrittenSide& side = sides[i];
    const std::size_t end = i + (side.condition && side.condition.property->has_object() ? 2 : 1);
    const bool is_alone = side.sign.empty() && (end == sides.size() || sides[end].sign.empty());
    if (side.condition && !is_alone) {
      builder.fail(side.sign.empty() ? sides[end].sign : side.sign,
                   "is in a condition: expected the condition as a statement of its own, after a ;");
    }
    // `is` may also be a number of two letters, as in `it + is + so`, but no word follows a number.
    const std::size_t at = side.text.find(" is ");
    const std::string_view words =
        at == std::string_view::npos ? "" : without_space(side.text.substr(at + 3));
    if (!is_alone || words.empty() || !is_ascii_letter(words[0]) || words.starts_with("x ")) continue;
    std::vector<std::string> known;
    for (const Property& property : properties()) known.emplace_back(property.words);
    builder.fail(words, "is no property: expected " + alternatives(known));
  }
}

/// Refuses what the reader of expressions would misread, or report without its place.
void check_sides(const std::vector<WrittenSide>& sides, const TemplateBuilder& builder, const Rules& rules) {
  check_conditions(sides, builder);
  const bool has_several = std::ranges::count(sides, Relation::none, &WrittenSide::relation) > 1;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const std::string_view text = sides[i].text;
    const std::string_view next_sign = i + 1 < sides.size() ? sides[i + 1].sign : "";
    const bool is_alone = sides[i].sign.empty() && next_sign.empty();
    if (without_space(text).empty() && !is_alone)
      builder.fail(next_sign.empty() ? sides[i].sign : next_sign,
                   "lacks a side: expected one before and after");
    if (is_alone && has_several && !sides[i].condition && !rules.places_equals)
      builder.fail(text, "is no statement: expected =, <, >, <= or >= in it");
    if (next_sign == "=" && text.ends_with('!') && (has_several || text.ends_with(" !"))) {
      builder.fail({&text.back(), 2},
                   "is no relation: expected =, <, >, <= or >=, or a space between a factorial and its =");
    }
  }
}

void check_grouping(const Template& source, std::string_view text, std::string_view closing,
                    const Rules& rules) {
  const auto is_long = [](const TemplateSide& side) { return side.last - side.first > 1; };
  const auto is_grouped = [&](const TemplateSide& side) {
    return is_long(side) && side.grouping == rules.grouping;
  };
  if (std::ranges::any_of(source.sides, is_grouped) || std::ranges::none_of(source.sides, is_long)) return;
  const std::size_t bracket = std::string_view(text.begin(), closing.begin()).find_first_of("([{");
  throw RuleError{bracket != std::string_view::npos
                      ? pointed_at(text.substr(bracket, 1), text) + " is a bracket: with "
                      : pointed_at(closing, text) + " binds two numbers as a bracket would: with ",
                  rules.grouping == Grouping::any ? "parens" : "left_to_right",
                  ", expected a side without any"};
}

/// Refuses missing numbers that no search could find. Whether letters are determined shows only as they are
/// solved for.
void check_missing_numbers(const Template& source, std::string_view text) {
  if (!source.has_missing_number || source.has_unknown_letters()) return;
  const auto equations = std::ranges::count(source.sides, Relation::equal, &TemplateSide::relation);
  if (std::ranges::all_of(source.blanks, &Blank::is_unknown) && std::ssize(source.blanks) <= equations)
    return;
  throw RuleError{
      fmt::format("{} has a missing number {}: expected the numbers to choose from, with ", quote(text),
                  source.blanks.size() == 1 ? "that no = determines" : "and other blanks"),
      "from", ", or the digits, with ", "digits"};
}

/// Whether it is a lone number or word, such as a heading that was taken for a puzzle.
bool asks_nothing(const Template& source) {
  const auto has_sign = [](const Operand& operand) { return operand.unary || operand.minuses > 0; };
  return source.numerals.size() == 1 && !source.sides[0].condition && source.goal == Template::Goal::none &&
         std::ranges::none_of(source.operands, has_sign);
}

}  // namespace

Template read_template(std::string_view text, const Rules& rules) {
  std::vector<WrittenSide> sides = sides_in(text);
  if (sides.empty()) throw InputError("TEMPLATE is empty: expected an equation such as '8 _ 4 _ 2 = 4'");
  TemplateBuilder builder(text, rules);
  check_sides(sides, builder, rules);
  const WrittenGoal goal = take_goal(sides, builder);

  const auto is_equal = [](const WrittenSide& side) { return side.relation == Relation::equal; };
  const std::vector<Token> tokens =
      tokens_of_sides(sides, text,
                      {.has_digit_list = !rules.given.digits.empty() || rules.given.nerdle,
                       .has_number_list = !rules.given.from.empty(),
                       .is_one_equation = goal.goal == Template::Goal::none && sides.size() > 1 &&
                                          std::all_of(sides.begin() + 1, sides.end(), is_equal)});
  const Dialect dialect{.mixed_numbers = true, .fraction_after_blank = rules.grouping == Grouping::usual};
  auto next = tokens.begin();
  for (const WrittenSide& side : sides) {
    if (const std::optional<std::string> fault = try_reading(&*next, text, most_tokens, builder, dialect))
      throw InputError("cannot read " + quote(text) + ": " + *fault);
    builder.end_side(side.relation, rules.grouping);
    next = std::ranges::find(next, tokens.end(), Token::Kind::end, &Token::kind) + 1;
  }

  Template result = builder.finish();
  for (std::size_t i = 0; i < sides.size(); ++i) result.sides[i].condition = sides[i].condition;
  result.goal = goal.goal;
  result.goal_side = goal.side;
  result.has_goal_first = goal.is_first;
  if (asks_nothing(result))
    throw InputError(quote(text) +
                     " has no operator or relation: expected an equation such as '8 _ 4 _ 2 = 4'");
  check_grouping(result, text, builder.first_bracket(), rules);
  check_missing_numbers(result, text);
  return result;
}

std::vector<Template> templates_of(const FillPuzzle& puzzle) {
  const Rules rules(puzzle.rules);
  std::string room;
  const std::string_view text = with_plain_characters(puzzle.text, room);
  if (puzzle.rules.nerdle) return nerdle_templates(text, rules);
  std::vector<Template> one;
  one.push_back(is_in_columns(text) ? read_columns(text, rules) : read_template(text, rules));
  if (rules.places_equals) return with_equals_placed(one[0], text);
  return one;
}

Template template_for_nearest(const FillPuzzle& puzzle) {
  if (puzzle.rules.nerdle) refuse_both("nearest", "nerdle");
  Template source = std::move(templates_of(puzzle)[0]);
  if (source.has_missing_number)
    throw RuleError{"", "nearest", " needs the numbers that a missing one is chosen from: expected ", "from"};
  std::size_t place = source.sides.size() - 1;
  while (place > 0 && source.sides[place].is_in_condition()) --place;
  const TemplateSide last = source.sides[place];
  const bool is_number = last.relation == Relation::equal && !last.is_hidden && !source.is_open(last) &&
                         source.goal == Template::Goal::none && !source.placed_equals;
  bool is_allowed = is_number;
  if (is_number) {
    const Expression tree = SideGrammar(source).plainest_tree(
        last, [&](std::size_t numeral, Expression& onto) { onto.push(source.numerals[numeral].shape); });
    source.target = evaluate(
        tree, source.arithmetic.may_widen ? widest_arithmetic : source.arithmetic, [&](const Step& step) {
          return is_allowed = !puzzle.rules.whole || (step.result.is_whole() && !step.result.is_negative());
        });
  }
  if (!is_allowed || !source.target.exists() || source.target.is_surd())
    throw RuleError{"", "nearest",
                    " needs a template that ends in = and a number, not " + quote(puzzle.text)};
  source.sides.erase(source.sides.begin() + static_cast<std::ptrdiff_t>(place));
  source.goal = Template::Goal::nearest;
  source.goal_side = place - 1;
  return source;
}

}  // namespace getting100::templates
