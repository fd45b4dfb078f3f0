// The model of a template: a puzzle with blanks, such as `SEND + MORE = MONEY`. The readers in this folder
// make it, the searches in solve/fill fill it, and the checker holds answers against it.
//
// A template is a list of sides, which relations tie together. A side is a row of numerals with a gap between
// each two, and each gap has the set of operators that may stand there. For `4A _ (B + 2) = 90`:
//
//     numerals   4A          B       2        90
//     gaps           + - * /     +      none      none
//     operands   4A, and a bracket that holds the operands B and 2
//     sides      numerals 0 to 2, and numeral 3 with the relation `=`
//     blanks     A and B, which all sides share
//
// A side is no tree yet, because its precedence depends on what fills the gaps. grammar.hpp gives its trees.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/expression/tokens.hpp"
#include "core/math/operators.hpp"
#include "core/template/pool.hpp"
#include "core/template/statements.hpp"

namespace getting100::templates {

/// The most numbers, signs and brackets in a template. The search recurses on them, and takes about a
/// kilobyte of stack for each.
inline constexpr std::size_t most_tokens = 1'000;

/// A number as it is written, perhaps with blanks. Its value is linear in them: `4A?A` is 4000 + 101 A + 10
/// ?.
struct Numeral {
  struct Term {
    std::size_t blank;
    Value weight;
  };

  /// `places` has, for each character of `shape`, 1 + its blank, or else 0.
  static Numeral of(std::string shape, std::string places);

  [[nodiscard]] Value value(const Choices& choices) const;
  /// The filled numeral, as an Expression holds it: `4717`, or `(-2)`.
  [[nodiscard]] std::string text(const Choices& choices) const;

  std::string shape{};  // with a `?` for each blank
  std::string places{};
  std::string printed{};  // as `shape`, but with letters as they are written
  Value constant{};
  std::vector<Term> terms{};
  BlankSet blanks = 0;
  bool prefers_decimal = false;  // an unknown number in a template that has decimals
};

/// The place after a numeral. A printed sign has one operator, a sign blank several, and the end of a side
/// none.
struct Gap {
  OperatorSet operators{};
  bool is_blank = false;
  Token::Role role = Token::Role::plain;  // how a fixed operator is written; any `/` without spaces is a bar
};

/// How the operands of a side may be grouped: by precedence, with any parentheses, or from left to right.
enum class Grouping : std::uint8_t { usual, any, left_to_right };

/// A number or a bracket, with the minus signs before it.
struct Operand {
  std::size_t minuses = 0;
  std::size_t numeral = 0;  // the last numeral within it
  std::size_t first =
      0;  // a bracket holds the operands from `first` up to `last`; for a number they are equal
  std::size_t last = 0;
  std::optional<Operator> unary{};      // a root or factorial of the bracket
  Grouping grouping = Grouping::usual;  // the same for all operands of one bracket
  bool is_superscript = false;
  bool is_unit = false;  // a bracket that print does not show, as around the `1/2` of `3 ÷ 1/2`
};

struct TemplateSide {
  [[nodiscard]] bool is_in_condition() const { return condition || relation == Relation::of; }

  Relation relation;    // to the side before it
  std::size_t operand;  // a bracket around it all
  std::size_t first;    // its numerals are those from `first` up to `last`
  std::size_t last;
  Grouping grouping;
  BlankSet blanks;
  bool is_hidden;         // a solution does not show it: a partial product
  Condition condition{};  // of which it is the subject
};

/// FillRules, with its operators and its list read. The constructor throws InputError for rules that
/// conflict.
struct Rules {
  explicit Rules(const FillRules& rules);

  FillRules given;
  bool places_equals;  // `=` is among the operators
  OperatorSet operators;
  std::shared_ptr<const Pool> pool;
  Grouping grouping;
};

struct Template {
  enum class Goal : std::uint8_t { none, largest, smallest, nearest };

  /// About how many ways there are to choose a side's operators and parentheses, or those of all sides.
  [[nodiscard]] std::uint64_t forms(const TemplateSide& side) const;
  [[nodiscard]] std::uint64_t forms() const;
  /// About how many ways there are to fill these blanks. The searches use these estimates to choose a method.
  [[nodiscard]] std::uint64_t choices(BlankSet open) const;
  [[nodiscard]] BlankSet all_blanks() const;
  /// False if some blank can take nothing.
  [[nodiscard]] bool has_choices() const;
  [[nodiscard]] std::size_t first_numeral(const Operand& operand) const {
    return operand.first == operand.last ? operand.numeral : first_numeral(operands[operand.first]);
  }
  /// Whether the side has anything to fill, or may be regrouped.
  [[nodiscard]] bool is_open(const TemplateSide& side) const { return side.blanks != 0 || forms(side) > 1; }
  /// Whether the numeral is a blank or letter that may be any rational number.
  [[nodiscard]] bool is_unknown(const Numeral& numeral) const {
    return numeral.blanks != 0 && blanks[numeral.terms[0].blank].is_unknown;
  }
  /// Whether it is algebra: some letter is an unknown number.
  [[nodiscard]] bool has_unknown_letters() const;
  /// How many sides a solution shows. They come before the hidden ones.
  [[nodiscard]] std::size_t shown_sides() const;
  /// The index that follows the last side of the statement to which `side` belongs.
  [[nodiscard]] std::size_t end_of_statement(std::size_t side) const;
  /// Where `with_goal_value` puts its new side.
  [[nodiscard]] std::size_t goal_place() const { return goal_side + (has_goal_first ? 0 : 1); }
  /// The value as a solution prints it: `93/20`, or `4.65` if the template has decimals.
  [[nodiscard]] std::string text_of(const Value& value) const;
  /// A copy without the goal, and with `value` as a side where the text has `max`, `min` or the target.
  [[nodiscard]] Template with_goal_value(const Value& value) const;

  std::vector<Numeral> numerals{};  // from left to right
  std::vector<Gap> gaps{};          // one after each numeral
  std::vector<Operand> operands{};  // the operands of one bracket are neighbours here
  std::vector<TemplateSide> sides{};
  std::vector<Blank> blanks{};
  std::vector<std::string> names{};  // of each blank, as it is first written
  std::shared_ptr<const Pool> pool{};
  ArithmeticRules arithmetic{};  // `whole_only` means that every step is whole and not negative
  Goal goal = Goal::none;
  std::size_t goal_side = 0;          // the side whose value the goal is about
  bool has_goal_first = false;        // the text has `max = ` before that side, and not ` = max` after it
  Value target{};                     // of Goal::nearest
  std::optional<Value> goal_value{};  // in a result of `with_goal_value`
  bool has_missing_number = false;    // some blank may be any rational number
  bool has_whole_numbers = false;     // the blanks take the numbers of FillRules::from, and not digits
  bool has_decimals = false;          // so values are printed as decimals where they can be
  bool is_nerdle = false;
  std::optional<std::size_t> placed_equals{};  // the blank gap that has become the `=`: see equals_sign.hpp
  std::vector<std::string> rows{};             // as in a TemplateShape, if it is written in columns
};

/// The one template of a puzzle. Where the `=` is to be placed there is one for each place, and for a row of
/// Nerdle one for each way to lay out its digits, operators and `=`. Throws InputError.
std::vector<Template> templates_of(const FillPuzzle& puzzle);

/// For Question::nearest: the template without its last side, whose value becomes the goal's target. Throws
/// InputError unless the puzzle ends in `=` and a number. Conditions after that do not count.
Template template_for_nearest(const FillPuzzle& puzzle);

}  // namespace getting100::templates
