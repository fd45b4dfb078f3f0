// From text to a template: what its boxes, its `x` and its lone blanks mean, and where its statements end.
#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/expression/evaluate.hpp"
#include "core/puzzle/rules.hpp"
#include "core/runtime/text.hpp"
#include "core/template/builder.hpp"
#include "core/template/grammar.hpp"
#include "core/template/nerdle.hpp"

namespace getting100::templates {
namespace {

constexpr auto boxes = std::to_array<std::string_view>({"□", "☐", "▢", "○", "◯", "\\square", "\\Box"});

/// Of the box that the text starts with, or 0.
std::size_t size_of_box(std::string_view text) {
  for (const std::string_view box : boxes) {
    if (text.starts_with(box)) return box.size();
  }
  return 0;
}

/// With every box as `_`, or every box as `?`.
std::string without_boxes(std::string_view text, bool is_columns) {
  std::string plain;
  std::vector<std::size_t> places;
  std::string_view ambiguous;
  bool are_digits = is_columns;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t size = is_ascii(rest[0]) && rest[0] != '\\' ? 0 : size_of_box(rest);
    if (size > 0) {
      const char before = plain.empty() ? ' ' : plain.back();
      const char after = size == rest.size() ? ' ' : rest[size];
      const bool is_between_digits = is_digit(before) && is_digit(after);
      if (is_between_digits && ambiguous.empty()) ambiguous = rest.substr(0, size);
      const bool touches = is_digit_or_blank(before) || is_digit_or_blank(after) || before == '.' ||
                           (after == '.' && size + 1 < rest.size() && is_digit(rest[size + 1]));
      are_digits = are_digits || (touches && !is_between_digits);
      places.push_back(plain.size());
    }
    plain += size > 0 ? '?' : rest[0];
    rest.remove_prefix(std::max<std::size_t>(size, 1));
  }
  if (!are_digits && !ambiguous.empty()) {
    throw InputError(pointed_at(ambiguous, text) +
                     " may be a digit or an operator: expected ? for a digit, or _ for an operator");
  }
  for (const std::size_t place : places) plain[place] = are_digits ? '?' : '_';
  return plain;
}

/// Whether a letter other than `x` is in lower case. `sqrt` and LaTeX's commands have no letters.
bool has_lower_case(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\') {
      while (i + 1 < text.size() && is_ascii_letter(text[i + 1])) ++i;
    } else if (text.substr(i).starts_with("sqrt")) {
      i += 3;
    } else if (text[i] >= 'a' && text[i] <= 'z' && text[i] != 'x') {
      return true;
    }
  }
  return false;
}

/// Takes a final `= max` or `= min` off the sides.
Template::Goal take_goal(std::vector<WrittenSide>& sides, std::string_view text) {
  const std::string_view word = trimmed(sides.back().text, "\\ \t\r\n");
  if (sides.back().relation != Relation::equal || (word != "max" && word != "min") ||
      has_lower_case({text.begin(), word.begin()}))
    return Template::Goal::none;
  sides.pop_back();
  return word == "max" ? Template::Goal::largest : Template::Goal::smallest;
}

/// Refuses what the reader of expressions would misread, or report without its place.
void check_sides(const std::vector<WrittenSide>& sides, bool has_goal, const TemplateBuilder& builder) {
  const bool has_several = std::ranges::count(sides, Relation::none, &WrittenSide::relation) > 1;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const std::string_view text = sides[i].text;
    const std::string_view next_sign = i + 1 < sides.size() ? sides[i + 1].sign : "";
    const bool is_alone = sides[i].sign.empty() && next_sign.empty();
    if (without_space(text).empty() && !is_alone)
      builder.fail(next_sign.empty() ? sides[i].sign : next_sign,
                   "lacks a side: expected one before and after");
    const bool ends_in_goal = has_goal && i + 1 == sides.size();
    if (is_alone && has_several && !ends_in_goal)
      builder.fail(text, "is no statement: expected =, <, >, <= or >= in it");
    if (next_sign == "=" && text.ends_with('!') && (has_several || text.ends_with(" !"))) {
      builder.fail({&text.back(), 2},
                   "is no relation: expected =, <, >, <= or >=, or a space between a factorial and its =");
    }
  }
}

void check_grouping(const Template& source, std::string_view text, const Rules& rules) {
  const auto is_long = [](const TemplateSide& side) { return side.last - side.first > 1; };
  const auto is_grouped = [&](const TemplateSide& side) {
    return is_long(side) && side.grouping == rules.grouping;
  };
  if (std::ranges::any_of(source.sides, is_grouped) || std::ranges::none_of(source.sides, is_long)) return;
  throw RuleError{pointed_at(text.substr(text.find_first_of("([{"), 1), text) + " is a bracket: with ",
                  rules.grouping == Grouping::any ? "parens" : "left_to_right",
                  ", expected a side without any"};
}

/// Whether the template has a blank that may be any rational number.
bool has_missing_number(const Template& source, std::string_view text, const FillRules& rules) {
  if (!rules.from.empty() || rules.nerdle || source.blanks.empty()) return false;
  const auto has_blank = [](const Numeral& numeral) { return numeral.blanks != 0; };
  const bool is_only_blank = source.blanks.size() == 1 && std::ranges::none_of(source.gaps, &Gap::is_blank) &&
                             std::ranges::count_if(source.numerals, has_blank) == 1 &&
                             std::ranges::find_if(source.numerals, has_blank)->shape.size() == 1;
  const auto is_equal = [](const TemplateSide& side) { return side.relation == Relation::equal; };
  const std::vector<TemplateSide>& sides = source.sides;
  if (std::ranges::count(source.blanks, '_', &Blank::name) == 0) {
    return is_only_blank && rules.digits.empty() && source.goal == Template::Goal::none && sides.size() > 1 &&
           std::all_of(sides.begin() + 1, sides.end(), is_equal);
  }
  const auto side = std::ranges::find_if(sides, &TemplateSide::blanks);
  const bool is_determined = is_equal(*side) || (side + 1 != sides.end() && is_equal(side[1]));
  if (is_only_blank && is_determined && rules.digits.empty()) return true;
  const std::string fault = !rules.digits.empty() ? ", which takes no digit"
                            : is_only_blank       ? " that no = determines"
                                                  : " and other blanks";
  throw RuleError{
      quote(text) + " has a missing number" + fault + ": expected the numbers to choose from, with ", "from"};
}

}  // namespace

Template read_template(std::string_view text, const Rules& rules) {
  std::vector<WrittenSide> sides = sides_in(text);
  if (sides.empty()) throw InputError("TEMPLATE is empty: expected an equation such as '8 _ 4 _ 2 = 4'");
  const Template::Goal goal = take_goal(sides, text);
  const bool has_goal = goal != Template::Goal::none;
  const Dialect dialect{.blanks = true, .x_may_touch = has_goal || !has_lower_case(text)};
  TemplateBuilder builder(text, rules);
  check_sides(sides, has_goal, builder);
  for (const WrittenSide& side : sides) {
    if (const std::optional<std::string> fault = try_reading(side.text, text, most_tokens, builder, dialect))
      throw InputError("cannot read " + quote(text) + ": " + *fault);
    builder.end_side(side.relation, rules.grouping);
  }
  Template result = builder.finish();
  result.goal = goal;
  result.goal_side = result.sides.size() - 1;
  check_grouping(result, text, rules);
  result.has_missing_number = has_missing_number(result, text, rules.given);
  return result;
}

std::vector<Template> templates_of(const FillPuzzle& puzzle) {
  const Rules rules(puzzle.rules);
  std::string room;
  const std::string_view typed = with_plain_characters(puzzle.text, room);
  if (puzzle.rules.nerdle) return nerdle_templates(typed, rules);
  const bool is_columns = is_in_columns(typed);
  const std::string text = without_boxes(typed, is_columns);
  std::vector<Template> one;
  one.push_back(is_columns ? read_columns(text, rules, !has_lower_case(text)) : read_template(text, rules));
  return one;
}

Template template_for_nearest(const FillPuzzle& puzzle) {
  if (puzzle.rules.nerdle) refuse_both("nearest", "nerdle");
  Template source = std::move(templates_of(puzzle)[0]);
  if (source.has_missing_number)
    throw RuleError{"", "nearest", " needs the numbers that a missing one is chosen from: expected ", "from"};
  const TemplateSide last = source.sides.back();
  const bool is_number = last.relation == Relation::equal && !last.is_hidden && !source.is_open(last) &&
                         source.goal == Template::Goal::none;
  bool is_allowed = is_number;
  if (is_number) {
    const Expression tree = SideGrammar(source).plainest_tree(
        last, [&](std::size_t numeral, Expression& onto) { onto.push(source.numerals[numeral].shape); });
    source.target = evaluate(tree, source.arithmetic, [&](const Step& step) {
      return is_allowed = !puzzle.rules.whole || (step.result.is_whole() && !step.result.is_negative());
    });
  }
  if (!is_allowed || !source.target.exists() || source.target.is_surd())
    throw RuleError{"", "nearest",
                    " needs a template that ends in = and a number, not " + quote(puzzle.text)};
  source.sides.pop_back();
  source.goal = Template::Goal::nearest;
  source.goal_side = source.sides.size() - 1;
  return source;
}

}  // namespace getting100::templates
