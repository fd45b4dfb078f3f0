#include "solve/fill/polynomial.hpp"

#include <algorithm>

#include "solve/fill/tuning.hpp"

namespace getting100::blanks {
namespace {

void add_monomial(Polynomial& sum, const std::string& monomial, const Value& coefficient) {
  const auto entry = sum.try_emplace(monomial).first;
  entry->second = entry->second + coefficient;
  if (entry->second.is_zero()) sum.erase(entry);
}

Polynomial constant(const Value& value) {
  return value.is_zero() ? Polynomial() : Polynomial{{"", value}};
}

/// Nothing if it has no blank.
std::optional<std::size_t> some_blank(const Polynomial& polynomial) {
  if (polynomial.empty() || polynomial.rbegin()->first.empty()) return std::nullopt;
  return polynomial.rbegin()->first[0];
}

std::size_t degree_of(const Polynomial& polynomial) {
  std::size_t degree = 0;
  for (const auto& entry : polynomial) degree = std::max(degree, entry.first.size());
  return degree;
}

Value constant_of(const Polynomial& polynomial) {
  return polynomial.empty() ? 0 : polynomial.begin()->second;
}

Value denominator_of(const Value& value) {
  return value.is_small() ? value.denominator()
                          : Value::from_limbs(false, value.denominator_limbs(), std::array<Limb, 1>{1});
}

struct Ratio {
  Polynomial top;
  std::optional<Polynomial> bottom{};  // only where it has a blank

  [[nodiscard]] std::optional<std::size_t> blank() const { return some_blank(bottom ? *bottom : top); }
};

class Expander {
 public:
  Expander(const Template& source, const Digits& digits, Worker& worker)
      : template_(&source), digits_(&digits), worker_(&worker) {}

  Expansion expand(const Form& form) {
    Polynomial top = of_node(form, form.nodes().size() - 1).top;
    if (has_no_value_) return {constant(1)};
    for (const auto& entry : top) {
      if (!entry.second.is_whole()) scale(top, denominator_of(entry.second));
    }
    return {std::move(top), obstacle_};
  }

 private:
  void scale(Polynomial& polynomial, const Value& factor) {
    worker_->spend(polynomial.size() * (1 + factor.heap_bytes()));
    for (auto& entry : polynomial) entry.second = entry.second * factor;
  }

  /// A missing `factor` is 1.
  void multiply(Polynomial& polynomial, const std::optional<Polynomial>& factor) {
    if (factor) polynomial = product(polynomial, *factor);
  }

  Polynomial product(const Polynomial& a, const Polynomial& b) {
    Polynomial result;
    if (!obstacle_ && (a.size() * b.size() > tuning::most_monomials ||
                       degree_of(a) + degree_of(b) > tuning::highest_degree))
      obstacle_ = some_blank(some_blank(a) ? a : b);
    if (obstacle_) return result;
    for (const auto& [left, left_coefficient] : a) {
      for (const auto& [right, right_coefficient] : b) {
        std::string monomial(left.size() + right.size(), '\0');
        std::ranges::merge(left, right, monomial.begin());
        const Value coefficient = left_coefficient * right_coefficient;
        worker_->spend(monomial.size() + 1 + coefficient.heap_bytes());
        add_monomial(result, monomial, coefficient);
      }
    }
    return result;
  }

  /// The top of `a`, over the product of the bottoms.
  Ratio over_both(Ratio a, const Ratio& b) {
    if (!a.bottom) return {std::move(a.top), b.bottom};
    multiply(*a.bottom, b.bottom);
    return a;
  }

  Ratio times(Ratio a, const Ratio& b) {
    a.top = product(a.top, b.top);
    return over_both(std::move(a), b);
  }

  Ratio plus(Ratio a, Ratio b) {
    multiply(a.top, b.bottom);
    multiply(b.top, a.bottom);
    for (const auto& [monomial, coefficient] : b.top) add_monomial(a.top, monomial, coefficient);
    return over_both(std::move(a), b);
  }

  Ratio reciprocal(Ratio a) {
    Ratio result{a.bottom ? std::move(*a.bottom) : constant(1)};
    if (some_blank(a.top)) {
      result.bottom = std::move(a.top);
    } else if (!a.top.empty()) {
      scale(result.top, 1 / constant_of(a.top));
    } else if (!obstacle_) {
      has_no_value_ = true;
    }
    return result;
  }

  Ratio raised(Ratio base, const Ratio& exponent) {
    if (!obstacle_) obstacle_ = exponent.blank();
    if (obstacle_) return {};
    const Value times_over = constant_of(exponent.top);
    const Value result =
        power(base.blank() ? 1 : constant_of(base.top), times_over, template_->max_power_digits);
    has_no_value_ = has_no_value_ || !result.exists();
    if (has_no_value_) return {};
    Ratio product{constant(result)};
    if (!base.blank()) return product;
    if (times_over > tuning::highest_degree || times_over < -tuning::highest_degree) {
      obstacle_ = base.blank();
      return {};
    }
    if (times_over.is_negative()) base = reciprocal(std::move(base));
    for (std::uint64_t i = 0; i < magnitude(times_over.numerator()); ++i)
      product = times(std::move(product), base);
    return product;
  }

  Ratio of_numeral(const Numeral& numeral) {
    Ratio ratio{constant(numeral.constant)};
    worker_->spend(numeral.terms.size());
    for (const auto& [blank, weight] : numeral.terms) {
      digits_->has(blank) ? add_monomial(ratio.top, "", weight * digits_->of[blank])
                          : add_monomial(ratio.top, {static_cast<char>(blank)}, weight);
    }
    return ratio;
  }

  Ratio of_node(const Form& form, std::size_t index) {
    const Form::Node& node = form.nodes()[index];
    if (!node.is_open) return {constant(node.value)};
    if (!node.op) return of_numeral(template_->numerals[node.numeral]);
    const Operator op = *node.op;
    Ratio left = is_unary(op) ? Ratio() : of_node(form, form.left(index));
    Ratio right = of_node(form, index - 1);
    if (op == Operator::power) return raised(std::move(left), right);
    if (op == Operator::times) return times(std::move(left), right);
    if (op == Operator::divide) return times(std::move(left), reciprocal(std::move(right)));
    assert(op == Operator::plus || op == Operator::minus || op == Operator::negate);
    if (op != Operator::plus) scale(right.top, -1);
    return plus(std::move(left), std::move(right));
  }

  const Template* template_;
  const Digits* digits_;
  Worker* worker_;
  // Once either is set, the ratios mean nothing.
  std::optional<std::size_t> obstacle_;
  bool has_no_value_ = false;
};

}  // namespace

Expansion multiply_out(const Template& source, const Form& form, const Digits& digits, Worker& worker) {
  return Expander(source, digits, worker).expand(form);
}

}  // namespace getting100::blanks
