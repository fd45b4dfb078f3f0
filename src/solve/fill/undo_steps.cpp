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
  const Value size = real::power(absolute(result), 1 / exponent, arithmetic.for_real_numbers());
  return size.exists() ? std::vector{-size, size} : std::vector{size};
}

/// Among them is each x for which `base ^ x` is `result`.
std::vector<Value> exponents_for(const Value& base, const Value& result) {
  if (base.is_zero() || result.is_zero() || result == 1) return {0};
  if (base == result) return {1};
  constexpr int most_roots = 60;  // of a PurePower, and fewer than a sum counts as having
  if (std::max(base.roots(), result.roots()) > most_roots) return {Value::out_of_reach()};
  return {PurePower(result).exponent / PurePower(base).exponent};
}

/// Among them is each operand that gives `result`, with `known` on `side` of it. One may be dropped.
std::vector<Value> operands_for(Operator op, Side side, const Value& known, const Value& result,
                                const ArithmeticRules& arithmetic) {
  if (op == Operator::power)
    return side == Side::right ? bases_for(known, result, arithmetic) : exponents_for(known, result);
  const bool is_factorial = op == Operator::factorial || op == Operator::double_factorial;
  if (is_factorial && result == 1) return {0, 1};
  if (is_factorial && result.is_whole() && !has_at_most_digits(result, arithmetic.max_power_digits))
    return {Value::too_large()};
  return {other_operand(op, side, known, result, arithmetic)};
}

class Undoing {
 public:
  Undoing(const Form& form, ArithmeticRules arithmetic) : form_(&form), arithmetic_(arithmetic) {
    if (arithmetic.may_widen) arithmetic_.max_power_digits = limits::power_digits;
  }

  /// Adds the numbers that give the node this value. Returns false if endlessly many may.
  bool work_backwards(std::size_t index, const Value& result) {
    const std::optional<Operator> op = form_->nodes()[index].op;
    if (!op) {
      if (!result.is_surd()) found.numbers.push_back(result);
      return true;
    }
    const bool is_on_right = form_->open_in(form_->nodes()[index - 1]) != 0;
    const std::size_t left = is_unary(*op) ? index - 1 : form_->left(index);
    const std::size_t open = is_on_right ? index - 1 : left;
    const Value known = is_unary(*op) ? 0 : form_->nodes()[is_on_right ? left : index - 1].value;
    const Side side_of_known = is_on_right ? Side::left : Side::right;
    if (known.is_dropped()) return note_dropped(known);
    if (!is_unary(*op) && absorbs(*op, side_of_known, known, result)) return false;
    const auto try_operand = [&](const Value& operand) {
      const bool is_base = op == Operator::power && !is_on_right;
      if (operand == Value::out_of_reach() && is_base &&
          !may_be_root(open, result.is_sum() || known.is_surd()))
        return true;
      if (operand.is_dropped()) return note_dropped(operand);
      if (!operand.exists()) return true;
      const Value made =
          apply(*op, is_on_right ? known : operand, is_on_right ? operand : known, arithmetic_);
      return made != result || work_backwards(open, operand);
    };
    return std::ranges::all_of(operands_for(*op, side_of_known, known, result, arithmetic_), try_operand);
  }

  UndoneNumbers found;

 private:
  bool note_dropped(const Value& reason) {
    if (arithmetic_.may_widen || !reason.is_too_large()) found.dropped = reason;
    return true;
  }

  /// Whether the node may be a root that is out of reach. It takes a power to make the cube root of 2, so
  /// `(x + 1) ^ 3 = 2` has no rational solution. The square root of a sum may come from a `√` too.
  [[nodiscard]] bool may_be_root(std::size_t index, bool is_of_a_sum) const {
    const std::size_t first = form_->nodes()[index].first;
    return std::ranges::any_of(form_->nodes().subspan(first, index + 1 - first), [&](const Form::Node& node) {
      return node.op == Operator::power || (is_of_a_sum && node.op == Operator::sqrt);
    });
  }

  const Form* form_;
  ArithmeticRules arithmetic_;
};

}  // namespace

std::optional<UndoneNumbers> undo_steps(const Form& form, const Value& result,
                                        const ArithmeticRules& arithmetic) {
  Undoing undoing(form, arithmetic);
  if (!undoing.work_backwards(form.nodes().size() - 1, result)) return std::nullopt;
  std::ranges::sort(undoing.found.numbers);
  return std::move(undoing.found);
}

}  // namespace getting100::templates
