#include "core/expression/writer.hpp"

#include "core/math/numeral.hpp"
#include "core/runtime/short_vector.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

using Index = Expression::Index;

bool stands_first(Operator unary) {
  return unary == Operator::negate || unary == Operator::sqrt;
}

/// Such as `-05` or `-.4`.
bool is_negative_number(const Expression& expression, Index node) {
  return expression.op(node) == Operator::negate && !expression.op(Expression::right(node));
}

/// Whether the node needs parentheses, as the operand of an operator that `needs` at least that precedence.
bool needs_parentheses(const Expression& expression, Index node, int needs) {
  if (expression.is_enclosed(node)) return true;
  if (const std::optional<Operator> op = expression.op(node)) return facts(*op).precedence < needs;
  return precedence_of_a_number < needs && !has_parentheses(expression.numeral(node));
}

std::string text_of_value(const Value& value, bool as_decimal) {
  return as_decimal ? decimal_if_exact(value) : value.text();
}

void append_numeral(std::string& text, std::string_view numeral, Signs signs) {
  if (signs == Signs::unicode && has_minus(numeral)) {
    text.append("(").append(sign_of(Operator::negate, signs));
    numeral.remove_prefix(2);
  }
  text += numeral;
}

}  // namespace

std::string_view sign_of(Operator op, Signs signs) {
  const OperatorFacts& row = facts(op);
  if (signs == Signs::unicode && !row.other_spellings.empty()) return first_character(row.other_spellings);
  return !is_unary(op) ? std::string_view(&row.symbol, 1) : op == Operator::negate ? "-" : row.word;
}

[[gnu::flatten]] std::string to_text(const Expression& expression, Signs signs) {
  // A depth-first walk with its own stack. A binary operator is visited three times: before its left operand,
  // between its operands, and after them.
  enum class Stage : std::uint8_t { opening, sign, closing };
  struct Visit {
    Index node;
    bool is_enclosed;
    Stage stage = Stage::opening;
  };
  ShortVector<Visit> path;
  std::string text;
  const auto enter = [&](Index node, int needs) {
    const std::optional<Operator> op = expression.op(node);
    const bool follows_sign = op == Operator::negate && !text.empty() && text.back() != '(';
    const bool is_enclosed = follows_sign || needs_parentheses(expression, node, needs);
    if (is_enclosed) text += '(';
    if (!op) append_numeral(text, expression.numeral(node), signs);
    if (op || is_enclosed) path->push_back({node, is_enclosed, op ? Stage::opening : Stage::closing});
  };
  for (enter(expression.root(), 0); !path->empty();) {
    const Visit visit = path->back();
    const Operator op = expression.op(visit.node).value_or(Operator::plus);
    if (visit.stage == Stage::closing) {
      if (is_unary(op) && !stands_first(op)) text += sign_of(op, signs);
      if (visit.is_enclosed) text += ')';
      path->pop_back();
    } else if (visit.stage == Stage::opening && !is_unary(op)) {
      path->back().stage = Stage::sign;
      enter(expression.left(visit.node), facts(op).left_needs);
    } else {
      path->back().stage = Stage::closing;
      if (!is_unary(op)) ((text += ' ') += sign_of(op, signs)) += ' ';
      if (stands_first(op)) text += sign_of(op, signs);
      enter(Expression::right(visit.node), facts(op).right_needs);
    }
  }
  return text;
}

std::string text_of_side(const Expression& side) {
  return side.size() == 1 ? std::string(spelling_of(side.numeral(0))) : to_text(side);
}

bool is_written_with_parentheses(const Expression& expression) {
  bool opens_with_minus = false;
  for (Index node = 0; node < expression.size(); ++node) {
    const std::optional<Operator> op = expression.op(node);
    if (!op) continue;
    // Only one minus can open the text. Any other follows a sign or a parenthesis.
    if (op == Operator::negate && (expression.first(node) > 0 || std::exchange(opens_with_minus, true)))
      return true;
    if (needs_parentheses(expression, Expression::right(node), facts(*op).right_needs) ||
        (!is_unary(*op) && needs_parentheses(expression, expression.left(node), facts(*op).left_needs)))
      return true;
  }
  return false;
}

std::string to_postfix(const Expression& expression) {
  std::string text;
  for (Index node = 0; node < expression.size(); ++node) {
    const std::optional<Operator> op = expression.op(node);
    if (node > 0) text += ' ';
    text += !op             ? spelling_of(expression.numeral(node))
            : is_unary(*op) ? facts(*op).word
                            : sign_of(*op, Signs::ascii);
  }
  return text;
}

std::string work_of(const Expression& expression, const Step& step, bool as_decimals) {
  const std::optional<Operator> op = expression.op(step.node);
  if (!op) return std::string(expression.numeral(step.node));
  const auto operand = [&](Index node, const Value& value) {
    const bool is_number = !expression.op(node);
    std::string text = is_number ? std::string(expression.numeral(node))
                       : is_negative_number(expression, node)
                           ? '-' + std::string(expression.numeral(Expression::right(node)))
                           : text_of_value(value, as_decimals);
    if (has_parentheses(text)) return text;
    const bool is_enclosed = *op == Operator::sqrt || text[0] == '-' || value.is_sum() ||
                             value.is_dropped() ||
                             (!is_number && !value.is_surd() && text.find('/') != std::string::npos);
    return is_enclosed ? '(' + text + ')' : text;
  };
  const std::string right = operand(Expression::right(step.node), *step.right);
  const std::string sign(sign_of(*op, Signs::ascii));
  if (is_unary(*op)) return stands_first(*op) ? sign + right : right + sign;
  return operand(expression.left(step.node), *step.left) + ' ' + sign + ' ' + right;
}

std::vector<std::string> steps_of(const Expression& expression, ArithmeticRules arithmetic,
                                  std::string_view no_value, StepOrder order, bool as_decimals) {
  std::vector<std::string> steps;
  std::vector<std::string> late_steps;
  std::optional<Index> last_late;
  // An equation without a value ends at the step that has none. Any other goes on, as `1 ^ 9 ^ 9 ^ 9` does.
  const bool has_value = no_value != Value::undefined().text() && no_value != Value::too_large().text();
  evaluate_past_limits(expression, arithmetic, [&](const Step& step) {
    const std::optional<Operator> op = expression.op(step.node);
    if (!op || is_negative_number(expression, step.node)) return true;
    const bool helps_little = step.left != nullptr && (is_idle(*op, *step.left, *step.right) ||
                                                       step.left->is_zero() || step.right->is_zero());
    // A step that needs a late one is late too.
    const bool is_late =
        order == StepOrder::helpful_first && (helps_little || last_late >= expression.first(step.node));
    if (is_late) last_late = step.node;
    (is_late ? late_steps : steps)
        .push_back(work_of(expression, step, as_decimals) + " = " +
                   (step.result.exists() || has_value ? text_of_value(step.result, as_decimals)
                                                      : std::string(no_value)));
    return step.result.exists() || has_value;
  });
  steps.insert(steps.end(), late_steps.begin(), late_steps.end());
  return steps;
}

}  // namespace getting100
