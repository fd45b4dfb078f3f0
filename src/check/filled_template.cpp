#include "check/filled_template.hpp"

#include <algorithm>
#include <set>

#include "check/usage.hpp"
#include "core/expression/characters.hpp"
#include "core/expression/flatten.hpp"
#include "core/expression/reader.hpp"
#include "core/expression/writer.hpp"
#include "core/math/numeral.hpp"
#include "core/runtime/text.hpp"
#include "core/runtime/unicode.hpp"

namespace getting100::templates {
namespace {

using Index = Expression::Index;

/// A number of an answer, with the signs around it.
struct WrittenNumber {
  Index node;
  std::size_t minuses = 0;
  std::optional<Operator> next{};
  bool is_numerator = false;   // of a division of just two numbers
  bool is_whole_part = false;  // of a mixed number
};

std::vector<WrittenNumber> numbers_in(const Expression& side) {
  std::vector<WrittenNumber> numbers;
  std::vector<std::size_t> last_number(side.size());
  for (Index node = 0; node < side.size(); ++node) {
    const std::optional<Operator> op = side.op(node);
    if (!op) numbers.push_back({node});
    last_number[node] = numbers.size() - 1;
    if (op == Operator::negate) ++numbers[last_number[side.first(node)]].minuses;
    if (op && !is_unary(*op)) numbers[last_number[side.left(node)]].next = op;
    WrittenNumber& first = numbers[last_number[side.first(node)]];
    if (op == Operator::divide && &first + 1 == &numbers.back()) first.is_numerator = true;
    if (op == Operator::plus && side.is_enclosed(node)) first.is_whole_part = true;
  }
  return numbers;
}

/// How many minus signs the template itself has before that numeral.
std::size_t minuses_before(std::size_t numeral, const Template& source) {
  std::size_t minuses = 0;
  for (const Operand& operand : source.operands)
    minuses += source.first_numeral(operand) == numeral ? operand.minuses : 0;
  return minuses;
}

/// Decides how many of an answer's numbers belong to each numeral of a side. An unknown number may take two
/// or three, as `1/2` and `1 1/2` do. For `x / y + z`, the answer `4 / 2 + 1/2` has the widths 1, 1 and 2,
/// since no others leave the template's signs in their places. It is a depth-first search that remembers its
/// dead ends.
class WidthSearch {
 public:
  WidthSearch(const Template& source, const TemplateSide& side, std::span<const WrittenNumber> numbers,
              std::vector<std::size_t>& widths)
      : source_(&source), side_(&side), numbers_(numbers), widths_(&widths) {}

  /// Whether any widths use up the numbers. If need be they put wrong signs in the gaps, for a later test to
  /// name.
  bool run() {
    if (numbers_.size() > widest * (side_->last - side_->first)) return false;
    if (fit_from(side_->first, 0)) return true;
    keeps_signs_ = false;
    dead_ends_.clear();
    return fit_from(side_->first, 0);
  }

 private:
  static constexpr std::size_t widest = 3;

  bool fit_from(std::size_t numeral, std::size_t number) {
    if (numeral == side_->last || number == numbers_.size())
      return numeral == side_->last && number == numbers_.size();
    if (!dead_ends_.emplace(numeral, number).second) return false;
    const WrittenNumber& first = numbers_[number];
    const auto fits = [&](std::size_t width) {
      const std::optional<Operator> sign = numbers_[number + width - 1].next;
      (*widths_)[numeral] = width;
      return (!keeps_signs_ || !sign || source_->gaps[numeral].operators.has(*sign)) &&
             fit_from(numeral + 1, number + width);
    };
    if (!source_->is_unknown(source_->numerals[numeral])) return fits(1);
    return (first.is_whole_part && fits(widest)) || (first.is_numerator && fits(2)) || fits(1) ||
           (first.next == Operator::divide && fits(2));
  }

  const Template* source_;
  const TemplateSide* side_;
  std::span<const WrittenNumber> numbers_;
  std::vector<std::size_t>* widths_;
  bool keeps_signs_ = true;
  std::set<std::pair<std::size_t, std::size_t>> dead_ends_;
};

constexpr Dialect with_mixed_numbers{.mixed_numbers = true};

/// The value of `-3`, `2/3`, `1 1/2` or `0.5`. It does not exist if the text is no such number.
Value rational_value(std::string_view text) {
  Expression number;
  if (try_reading(text, text, 1, number, with_mixed_numbers)) return Value::undefined();
  return evaluate(number, {});
}

/// Whether no added parenthesis has given a unary operator more than its number. A minus may take a product,
/// as in `-(2 * 3)`, but not the power of `-2 ^ 2`.
bool keeps_unary_operands(const Expression& side) {
  for (Index node = 0; node < side.size(); ++node) {
    const std::optional<Operator> op = side.op(node);
    if (!op || !is_unary(*op)) continue;
    Index operand = Expression::right(node);
    while (op == Operator::negate &&
           (side.op(operand) == Operator::times || side.op(operand) == Operator::divide))
      operand = side.left(operand);
    if (const std::optional<Operator> inner = side.op(operand); inner && !is_unary(*inner)) return false;
  }
  return true;
}

/// The side's text, with only the parentheses that matter. Dropping one may make another needless: `2 * (-(3
/// * 4))` is written `2 * (-3 * 4)`, and that `2 * (-3) * 4`.
std::string plainest_text(Expression side) {
  for (Index node = 0; node < side.size(); ++node) side.enclose(node, false);
  std::string text = to_text(side);
  for (std::string before; text != before && is_written_with_parentheses(side);) {
    side = as_written(side);
    before = std::exchange(text, to_text(side));
  }
  return text;
}

}  // namespace

bool FilledTemplate::takes_any_number(const Numeral& numeral) const {
  return template_->is_unknown(numeral) || (numeral.blanks != 0 && template_->has_whole_numbers);
}

Fault FilledTemplate::take_value(std::size_t index, std::string_view written) {
  const Blank& blank = template_->blanks[index];
  const Pool& pool = *template_->pool;
  const Value value = rational_value(written);
  const auto has = [&](const std::string& how) { return "has " + shortened(written) + " for " + how; };
  if (choices_.has(index) && choices_.value_of(index) != value)
    return "has both " + shortened(choices_.value_of(index).text()) + " and " + shortened(written) + " for " +
           template_->names[index];
  if (choices_.has(index)) return std::nullopt;
  if (blank.is_unknown && value.exists()) {
    choices_.set_unknown(index, value);
    return std::nullopt;
  }
  const std::size_t item = value.is_word() ? pool.item_from(value.numerator()) : blank.last;
  if (item < blank.first || item >= blank.last || pool.values[item] != value.numerator() ||
      !pool.is_listed(item))
    return has(template_->names[index] + ", which is not allowed");
  if (blank.uses_up && !choices_.use_up(item))
    return has(pool.copies[item] == 1 ? "two blanks that must differ" : "more blanks than the list allows");
  choices_.set(index, value.numerator());
  return std::nullopt;
}

Fault FilledTemplate::take_letter(std::string_view letter, std::string_view written) {
  const std::vector<std::string>& names = template_->names;
  const auto name =
      std::ranges::find_if(names, [&](const std::string& each) { return is_same_letter(each, letter); });
  if (name == names.end()) return "has " + shortened(letter) + ", which the template has not";
  return take_value(static_cast<std::size_t>(name - names.begin()), written);
}

Fault FilledTemplate::take_number(std::size_t index, std::string_view written) {
  const Numeral& numeral = template_->numerals[index];
  spellings_[index] = written;
  if (takes_any_number(numeral)) return take_value(numeral.terms[0].blank, written);
  const bool has_point = (numeral.shape + spellings_[index]).find('.') != std::string::npos;
  if (numeral.blanks == 0 && has_point && numeral_value(written) == numeral.constant) return std::nullopt;
  const auto fits = [&](std::size_t i) {
    return numeral.places[i] == 0 ? written[i] == numeral.shape[i] : is_digit(written[i]);
  };
  for (std::size_t i = 0; i < numeral.shape.size(); ++i) {
    if (written.size() != numeral.shape.size() || !fits(i))
      return "has " + shortened(written) + " where the template has " + shortened(numeral.printed);
  }
  if (numeral.blanks != 0 && has_leading_zero(written))
    return shortened(written) + " starts with a zero, which is not allowed";
  for (std::size_t i = 0; i < written.size(); ++i) {
    if (numeral.places[i] == 0) continue;
    if (Fault fault = take_value(static_cast<std::size_t>(numeral.places[i] - 1), written.substr(i, 1)))
      return fault;
  }
  return std::nullopt;
}

Fault FilledTemplate::take_operator(std::size_t gap, Operator op) {
  Gap& own = grammar_.gaps[gap];
  if (!own.operators.has(op)) {
    if (own.is_blank) return not_allowed(op);
    return std::string("has ") + facts(op).symbol + " where the template has " + facts(*own.operators).symbol;
  }
  own = {{op}};
  return std::nullopt;
}

Fault FilledTemplate::take_numbers(const TemplateSide& side, const Expression& written) {
  const std::vector<WrittenNumber> numbers = numbers_in(written);
  const std::size_t due = side.last - side.first;
  const auto miscount = [&] {
    const std::vector<TemplateSide>& sides = template_->sides;
    const bool is_equation = sides.size() == 2 && sides[1].relation == Relation::equal;
    return std::string("has too ") + (numbers.size() < due ? "few" : "many") + " numbers " +
           (!is_equation      ? "in " + shortened(to_text(written))
            : side.first == 0 ? "left of the ="
                              : "right of the =");
  };
  if (numbers.size() != due && !WidthSearch(*template_, side, numbers, widths_).run()) return miscount();
  auto number = numbers.begin();
  for (std::size_t i = side.first; i < side.last; ++i, ++number) {
    std::string text(written.numeral(number->node));
    if (takes_any_number(template_->numerals[i])) {
      if (number->minuses > minuses_before(i, *template_)) text.insert(0, 1, '-');
      if (widths_[i] > 2) text.append(" ").append(written.numeral((++number)->node));
      if (widths_[i] > 1) text.append("/").append(written.numeral((++number)->node));
    }
    if (Fault fault = take_number(i, text)) return fault;
  }
  return std::nullopt;
}

Fault FilledTemplate::take_operators(const TemplateSide& side, const Expression& written) {
  for (Index node = 0; node < written.size(); ++node) {
    const std::optional<Operator> op = written.op(node);
    if (op && is_unary(*op) && op != Operator::negate &&
        std::ranges::count(template_->operands, op, &Operand::unary) == 0)
      return not_allowed(*op);
  }
  const std::vector<WrittenNumber> numbers = numbers_in(written);
  auto number = numbers.begin();
  for (std::size_t gap = side.first; gap + 1 < side.last; ++gap, ++number) {
    number += static_cast<std::ptrdiff_t>(widths_[gap] - 1);
    if (Fault fault = take_operator(gap, number->next.value_or(Operator::plus))) return fault;
  }
  return std::nullopt;
}

Fault FilledTemplate::take_the_rest() {
  for (const TemplateSide& side : template_->sides) {
    if (side.is_hidden && side.relation == Relation::equal) {
      const Value product = template_->numerals[side.first - 2].value(choices_) *
                            template_->numerals[side.first - 1].value(choices_);
      if (Fault fault = take_number(side.first, product.text())) return "in a partial product, it " + *fault;
    }
    if (const BlankSet open = side.blanks & ~choices_.chosen(); open != 0)
      return std::string("has no value for ") + template_->names[first_of(open)];
  }
  return std::nullopt;
}

bool FilledTemplate::may_be(const TemplateSide& side, const Expression& written, bool has_brackets) const {
  std::string text = plainest_text(written);
  std::string own = plainest_text(expression(side, true));
  if (side.grouping == Grouping::usual || (side.grouping == Grouping::left_to_right && has_brackets))
    return text == own;
  for (std::string* const each : {&text, &own})
    std::erase_if(*each, [](char c) { return c == '(' || c == ')'; });
  if (side.grouping == Grouping::left_to_right) return text == own;
  // No parenthesis may part a fraction.
  const std::vector<WrittenNumber> numbers = numbers_in(written);
  for (std::size_t i = side.first, top = 0; i < side.last; top += widths_[i++]) {
    if (widths_[i] == 2 && !numbers[top].is_numerator) return false;
  }
  return text == own && keeps_unary_operands(written);
}

Expression FilledTemplate::expression(const TemplateSide& side, bool as_spelled) const {
  return grammar_.plainest_tree(side, [&](std::size_t numeral, Expression& tree) {
    if (as_spelled) return tree.push(read_expression(spellings_[numeral], with_mixed_numbers));
    tree.push(template_->numerals[numeral].text(choices_));
  });
}

}  // namespace getting100::templates
