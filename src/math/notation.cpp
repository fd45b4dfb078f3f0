// The notations besides plain text. Both come from reading the text back, so they show the
// very steps that a reader of the text would take.
#include <algorithm>
#include <optional>
#include <vector>

#include "getting100/equation.hpp"
#include "getting100/error.hpp"
#include "math/operators.hpp"
#include "support/text.hpp"

namespace getting100 {
namespace {

constexpr std::string_view negation = "neg";

std::optional<Operator> operator_written(std::string_view token) {
  for (const Operator op : OperatorSet::binary()) {
    if (token[0] == facts(op).symbol) return op;
  }
  return std::nullopt;
}

/// Whether `waiting` is worked out before the operator `next` that follows its operand.
bool goes_first(std::string_view waiting, Operator next) {
  if (waiting == negation) return next != Operator::power;
  const std::optional<Operator> op = operator_written(waiting);
  return op && facts(*op).precedence >= facts(next).left_needs;
}

[[noreturn]] void reject(std::string_view expression) {
  throw InputError(quote(expression) + " is not an expression");
}

/// Dijkstra's shunting yard.
std::vector<std::string_view> postfix_tokens(std::string_view expression) {
  std::vector<std::string_view> done;
  std::vector<std::string_view> waiting;
  const auto release_while = [&](auto condition) {
    for (; !waiting.empty() && condition(waiting.back()); waiting.pop_back()) done.push_back(waiting.back());
  };
  const auto is_not_open = [](std::string_view token) { return token != "("; };
  bool needs_operand = true;
  for (std::string_view rest = trimmed(expression); !rest.empty();) {
    const std::string_view token =
        rest.substr(0, std::max<std::size_t>(rest.find_first_not_of("0123456789"), 1));
    rest = trimmed(rest.substr(token.size()));
    if (needs_operand && is_digit(token[0])) {
      done.push_back(token);
      needs_operand = false;
    } else if (needs_operand) {
      if (token != "(" && token != "-") reject(expression);
      waiting.push_back(token == "(" ? token : negation);
    } else if (const std::optional<Operator> op = operator_written(token)) {
      release_while([&](std::string_view top) { return goes_first(top, *op); });
      waiting.push_back(token);
      needs_operand = true;
    } else {
      release_while(is_not_open);
      if (token != ")" || waiting.empty()) reject(expression);
      waiting.pop_back();
    }
  }
  release_while(is_not_open);
  if (needs_operand || !waiting.empty()) reject(expression);
  return done;
}

struct Operand {
  Value value;
  std::string text;
  bool is_written_number = false;

  [[nodiscard]] std::string enclosed() const {
    return text[0] == '-' || !value.is_whole() ? '(' + text + ')' : text;
  }
};

}  // namespace

std::string to_rpn(const Equation& equation) {
  std::string line;
  for (const std::string_view token : postfix_tokens(equation.expression)) line.append(token) += ' ';
  return line.append("= ").append(equation.value);
}

std::string to_steps(const Equation& equation, int max_power_digits) {
  std::string line;
  std::vector<Operand> stack;
  const auto step = [&](const std::string& work, const Value& value) {
    stack.back() = {value, value.text()};
    // Where an equation is both undefined and too large, its own word stands.
    line.append(line.empty() ? "" : "; ")
        .append(work)
        .append(" = ")
        .append(value.exists() ? stack.back().text : equation.value);
  };
  for (const std::string_view token : postfix_tokens(equation.expression)) {
    if (is_digit(token[0])) {
      stack.push_back({Value::parse(token), std::string(token), true});
    } else if (const std::optional<Operator> op = operator_written(token)) {
      const Operand right = std::move(stack.back());
      stack.pop_back();
      step(stack.back().enclosed() + ' ' + token[0] + ' ' + right.enclosed(),
           apply(*op, stack.back().value, right.value, {std::max(max_power_digits, 1)}));
    } else if (stack.back().is_written_number) {
      stack.back() = {-stack.back().value, '-' + stack.back().text};
    } else {
      step('-' + stack.back().enclosed(), -stack.back().value);
    }
    if (!stack.back().value.exists()) break;
  }
  if (line.empty()) line.append(equation.expression).append(" = ").append(equation.value);
  return line;
}

}  // namespace getting100
