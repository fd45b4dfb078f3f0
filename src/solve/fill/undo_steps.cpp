#include "solve/fill/undo_steps.hpp"

#include <algorithm>

#include "core/math/inverse.hpp"

namespace getting100::templates {
namespace {

/// A size as `base ^ exponent`, where the base is above 1 and no power. So each size has just one such form.
struct PurePower {
  explicit PurePower(const Value& value) : base(absolute(value.radicand())) {
    if (base == 1) return;
    exponent = base < 1 ? -1 : 1;
    if (base < 1) base = 1 / base;
    std::int64_t greatest = 1;
    each_root(Value(base), [&](const Value& root, std::int64_t degree) {
      if (degree < greatest || root.is_negative()) return;
      base = root;
      greatest = degree;
    });
    exponent = exponent * greatest / (std::int64_t{1} << value.roots());
  }

  Value base;
  Value exponent = 0;
};

/// Among them is each x for which `x ^ exponent` is `result`.
std::vector<Value> bases_for(const Value& exponent, const Value& result, const ArithmeticRules& arithmetic) {
  if (result.is_zero()) return {0};
  const PurePower size(result);
  Value times = size.exponent / exponent;
  int roots = 0;
  for (; times.exists() && !times.is_whole() && std::cmp_less(roots, arithmetic.surd_roots); ++roots)
    times = times * 2;
  if (!times.is_whole()) return {};
  const Value radicand = power(size.base, times, arithmetic.max_power_digits);
  if (!radicand.exists()) return {};
  if (roots == 0) return {-radicand, radicand};
  return {Value::surd(-radicand, roots), Value::surd(radicand, roots)};
}

/// Among them is each operand that gives `result`, with `known` on `side` of it.
std::vector<Value> operands_for(Operator op, Side side, const Value& known, const Value& result,
                                const ArithmeticRules& arithmetic) {
  if (op == Operator::power && side == Side::right) return bases_for(known, result, arithmetic);
  if (op == Operator::power) {
    if (known.is_zero() || result.is_zero()) return {0};
    return {PurePower(result).exponent / PurePower(known).exponent};
  }
  const bool is_factorial = op == Operator::factorial || op == Operator::double_factorial;
  if (is_factorial && result == 1) return {0, 1};
  return {other_operand(op, side, known, result, arithmetic)};
}

/// Adds the numbers that give the node this value. Returns false if endlessly many may.
bool work_backwards(const Form& form, std::size_t index, const Value& result,
                    const ArithmeticRules& arithmetic, std::vector<Value>& numbers) {
  const std::optional<Operator> op = form.nodes()[index].op;
  if (!op) {
    if (!result.is_surd()) numbers.push_back(result);
    return true;
  }
  const bool is_on_right = form.open_in(form.nodes()[index - 1]) != 0;
  const std::size_t left = is_unary(*op) ? index - 1 : form.left(index);
  const Value& known = form.nodes()[is_on_right ? left : index - 1].value;
  const Side side_of_known = is_on_right ? Side::left : Side::right;
  if (!is_unary(*op) && absorbs(*op, side_of_known, known, result)) return false;
  return std::ranges::all_of(
      operands_for(*op, side_of_known, known, result, arithmetic), [&](const Value& operand) {
        const bool fits = operand.exists() && apply(*op, is_on_right ? known : operand,
                                                    is_on_right ? operand : known, arithmetic) == result;
        return !fits || work_backwards(form, is_on_right ? index - 1 : left, operand, arithmetic, numbers);
      });
}

}  // namespace

std::optional<std::vector<Value>> undo_steps(const Form& form, const Value& result,
                                             const ArithmeticRules& arithmetic) {
  std::vector<Value> numbers;
  if (!work_backwards(form, form.nodes().size() - 1, result, arithmetic, numbers)) return std::nullopt;
  std::ranges::sort(numbers);
  return numbers;
}

}  // namespace getting100::templates
