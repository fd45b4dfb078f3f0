#include "solve/fill/polynomial.hpp"

#include <algorithm>
#include <numeric>

#include "solve/fill/bounds.hpp"
#include "solve/fill/tuning.hpp"

namespace getting100::templates {
namespace {

void add_monomial(Polynomial& sum, const std::string& monomial, const Value& coefficient) {
  const auto entry = sum.try_emplace(monomial).first;
  entry->second = entry->second + coefficient;
  if (entry->second.is_zero()) sum.erase(entry);
}

void scale(Polynomial& polynomial, const Value& factor) {
  for (auto& entry : polynomial) entry.second = entry.second * factor;
}

Polynomial constant(const Value& value) {
  return value.is_zero() ? Polynomial() : Polynomial{{"", value}};
}

/// Any one blank of the polynomial, or nothing if it is a constant.
std::optional<std::size_t> some_blank(const Polynomial& polynomial) {
  if (polynomial.empty() || polynomial.rbegin()->first.empty()) return std::nullopt;
  return polynomial.rbegin()->first[0];
}

std::size_t degree_of(const Polynomial& polynomial) {
  std::size_t degree = 0;
  for (const auto& entry : polynomial) degree = std::max(degree, entry.first.size());
  return degree;
}

/// No variable is negative, so only a negative coefficient can make a polynomial negative.
bool may_be_negative(const Polynomial& polynomial) {
  return std::ranges::any_of(polynomial, [](const auto& entry) { return entry.second.is_negative(); });
}

/// The rightmost of the numerals that make up a node.
std::size_t last_numeral_of(const Form& form, std::size_t node) {
  while (form.nodes()[node].op) --node;
  return form.nodes()[node].numeral;
}

struct Ratio {
  Polynomial top;
  std::optional<Polynomial> bottom{};  // left out if it would be a constant
};

class Expander {
 public:
  explicit Expander(const FillingDraft& draft)
      : draft_(&draft), is_whole_(draft.source->arithmetic.whole_only) {}

  Expansion expand(std::span<const Bound> bounds) {
    const std::vector<TemplateSide>& sides = draft_->source->sides;
    std::vector<std::optional<Ratio>> ratios(sides.size());
    for (std::size_t i = 0; i < sides.size() && !result_.obstacle; ++i) {
      const Form& form = draft_->forms[i];
      const bool is_surd = form.value() != nullptr && form.value()->is_surd();
      const bool is_unbound =
          !is_whole_ && (sides[i].is_in_condition() || (sides.size() == 1 && draft_->extreme == nullptr));
      if (is_surd || is_unbound) result_.is_exact = false;
      if (!is_surd && !is_unbound && !form.nodes().empty())
        ratios[i] = of_node(form, form.nodes().size() - 1);
      if (sides[i].condition)
        add_checkpoint(sides[i].first, sides[draft_->source->end_of_statement(i) - 1].last,
                       sides[i].condition.is_sparse());
    }
    for (std::size_t first = 0, last = 0; first < sides.size() && !result_.obstacle; first = last) {
      for (last = first + 1; last < sides.size() && sides[last].relation == Relation::equal;) ++last;
      relate_equals(std::span(ratios).subspan(first, last - first));
      if (sides[first].relation != Relation::none && sides[first].relation != Relation::of)
        relate(ratios[first - 1], sides[first].relation, ratios[first]);
    }
    for (const Bound& bound : bounds)
      relate(ratios[draft_->source->goal_side], bound.relation, Ratio{constant(rounded(bound))});
    if (has_no_solution_) return {{{constant(1), true}}};
    return std::move(result_);
  }

 private:
  /// Where all values are whole, `> 3.5` is `> 3`, and `>= 3.5` is `>= 4`.
  [[nodiscard]] Value rounded(const Bound& bound) const {
    if (!is_whole_) return bound.value;
    const bool rounds_down = bound.relation == Relation::greater || bound.relation == Relation::at_most;
    return rounds_down ? floor(bound.value) : -floor(-bound.value);
  }

  /// Each side of a chain of equations is set equal to the side with the fewest terms, so `A + B = C + D = 9`
  /// is two small constraints.
  void relate_equals(std::span<const std::optional<Ratio>> sides) {
    const auto size_of = [](const std::optional<Ratio>& side) { return side ? 1 + side->top.size() : 0; };
    const auto& simplest = *std::ranges::min_element(sides, {}, size_of);
    for (const std::optional<Ratio>& side : sides) {
      if (side && !simplest) has_no_solution_ = true;  // a surd equals no fraction
      if (&side != &simplest) relate(side, Relation::equal, simplest);
    }
  }

  void relate(const std::optional<Ratio>& a, Relation relation, const std::optional<Ratio>& b) {
    if (!a || !b) return;
    const bool is_less = relation == Relation::less || relation == Relation::at_most;
    Ratio difference = is_less ? plus(*b, *a, -1) : plus(*a, *b, -1);
    const bool is_strict = relation == Relation::less || relation == Relation::greater;
    // Whole numbers that differ are at least 1 apart.
    if (is_strict && is_whole_) difference = plus(std::move(difference), {constant(1)}, -1);
    Polynomial& top = difference.top;
    // top / bottom has the sign of top * bottom. Under the rule of whole steps, the bottom is positive.
    if (relation != Relation::equal && !is_whole_ && difference.bottom && may_be_negative(*difference.bottom))
      multiply(top, difference.bottom);
    clear_denominators(top);
    if (is_strict && !is_whole_) add_monomial(top, "", -1);
    result_.constraints.push_back({std::move(top), relation == Relation::equal});
  }

  /// Has the sieve work out the draft once the open blanks of these numerals are chosen.
  void add_checkpoint(std::size_t first, std::size_t last, bool is_sparse) {
    Polynomial weights;
    for (std::size_t i = first; i < last; ++i)
      add_multiple(weights, of_numeral(draft_->source->numerals[i]).top, 1);
    clear_denominators(weights);
    result_.checkpoints.push_back({std::move(weights), is_sparse});
    result_.is_exact = false;
  }

  /// Adds the rule that a number or step is whole and not negative, given that its operands are. A difference
  /// must be at least 0. A quotient gets a checkpoint, and must be at least 1 if its dividend cannot be 0.
  void require_natural(const Ratio& ratio, const Form& form, std::size_t index) {
    const std::optional<Operator> op = form.nodes()[index].op;
    const auto is_whole = [](const auto& entry) { return entry.second.is_whole(); };
    if ((!op || op == Operator::divide) && (ratio.bottom || !std::ranges::all_of(ratio.top, is_whole)))
      add_checkpoint(form.nodes()[form.nodes()[index].first].numeral, last_numeral_of(form, index) + 1, true);
    const bool is_positive = op == Operator::divide && enclosure_of(*draft_, form, form.left(index)).low > 0;
    if (!is_positive && ((op != Operator::minus && op != Operator::negate) || !may_be_negative(ratio.top)))
      return;
    relate(ratio, Relation::at_least, Ratio{constant(is_positive ? 1 : 0)});
    result_.constraints.back().is_step = true;
  }

  Ratio blocked_by(std::optional<std::size_t> blank) {
    if (!result_.obstacle) result_.obstacle = blank;
    return {};
  }

  /// A missing `factor` is 1.
  void multiply(Polynomial& polynomial, const std::optional<Polynomial>& factor) {
    if (factor) polynomial = product(polynomial, *factor);
  }

  Polynomial product(const Polynomial& a, const Polynomial& b) {
    Polynomial result;
    if (a.size() * b.size() > tuning::most_monomials || degree_of(a) + degree_of(b) > tuning::highest_degree)
      blocked_by(some_blank(some_blank(a) ? a : b));
    if (result_.obstacle) return result;
    for (const auto& [left, left_coefficient] : a) {
      for (const auto& [right, right_coefficient] : b) {
        std::string monomial(left.size() + right.size(), '\0');
        std::ranges::merge(left, right, monomial.begin());
        const Value coefficient = left_coefficient * right_coefficient;
        draft_->worker->spend(monomial.size() + 1 + coefficient.heap_bytes());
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

  Ratio plus(Ratio a, Ratio b, const Value& sign) {
    multiply(a.top, b.bottom);
    multiply(b.top, a.bottom);
    draft_->worker->spend(b.top.size());
    add_multiple(a.top, b.top, sign);
    return over_both(std::move(a), b);
  }

  Ratio reciprocal(Ratio a) {
    Ratio result{a.bottom ? std::move(*a.bottom) : constant(1)};
    if (some_blank(a.top)) {
      result.bottom = std::move(a.top);
      result_.is_exact = false;
    } else if (!a.top.empty()) {
      scale(result.top, 1 / a.top.begin()->second);
    } else if (!result_.obstacle) {
      has_no_solution_ = true;
    }
    return result;
  }

  /// `exponent` is a small whole number.
  Ratio raised(Ratio base, std::int64_t exponent) {
    result_.is_exact = false;
    if (exponent < 0) base = reciprocal(std::move(base));
    Ratio product{constant(1)};
    for (std::uint64_t i = 0; i < magnitude(exponent); ++i) product = times(std::move(product), base);
    return product;
  }

  Ratio of_numeral(const Numeral& numeral) {
    Ratio ratio{constant(numeral.constant)};
    draft_->worker->spend(numeral.terms.size());
    for (const auto& [blank, weight] : numeral.terms) {
      const bool is_open = !draft_->choices.has(blank);
      const Value known = is_open ? origin_of(*draft_->source->pool) : draft_->choices.value_of(blank);
      if (is_open) add_monomial(ratio.top, {static_cast<char>(blank)}, weight);
      if (!known.is_zero()) add_monomial(ratio.top, "", weight * known);
    }
    return ratio;
  }

  Ratio of_node(const Form& form, std::size_t index) {
    const Form::Node& node = form.nodes()[index];
    // A polynomial has no place for a value that is irrational or dropped.
    if (form.open_in(node) == 0)
      return node.value.is_rational() ? Ratio{constant(node.value)} : blocked_by(first_of(draft_->open()));
    Ratio ratio = of_open_node(form, index);
    if (is_whole_ && !result_.obstacle) require_natural(ratio, form, index);
    return ratio;
  }

  Ratio of_open_node(const Form& form, std::size_t index) {
    const Form::Node& node = form.nodes()[index];
    const BlankSet open = form.open_in(node);
    if (!node.op) return of_numeral(draft_->source->numerals[node.numeral]);
    const Operator op = *node.op;
    if (op == Operator::negate) return plus({}, of_node(form, index - 1), -1);
    if (op == Operator::sqrt) {
      // In `√???????? = ????` the right side has fewer choices, and each of them bounds the root tightly.
      const BlankSet others = draft_->open() & ~open;
      if (others != 0 && draft_->source->choices(others) < draft_->source->choices(open))
        return blocked_by(first_of(others));
    }
    if (is_unary(op)) return blocked_by(first_of(open));

    const Form::Node& left = form.nodes()[form.left(index)];
    const Form::Node& right = form.nodes()[index - 1];
    const auto is_surd = [&](const Form::Node& side) {
      return form.open_in(side) == 0 && side.value.is_surd();
    };
    if (is_surd(left) || is_surd(right)) return blocked_by(first_of(open));
    if (op == Operator::power) {
      if (form.open_in(right) != 0) return blocked_by(first_of(form.open_in(right)));
      if (!right.value.is_word() || magnitude(right.value.numerator()) > tuning::highest_degree)
        return blocked_by(first_of(open));
      return raised(of_node(form, form.left(index)), right.value.numerator());
    }
    Ratio a = of_node(form, form.left(index));
    Ratio b = of_node(form, index - 1);
    if (op == Operator::times) return times(std::move(a), b);
    if (op == Operator::divide) return times(std::move(a), reciprocal(std::move(b)));
    return plus(std::move(a), std::move(b), op == Operator::plus ? 1 : -1);
  }

  const FillingDraft* draft_;
  bool is_whole_;  // every number and step must be whole and not negative
  // Once there is an obstacle or no solution, the ratios mean nothing.
  Expansion result_;
  bool has_no_solution_ = false;
};

}  // namespace

Expansion multiply_out(const FillingDraft& draft, std::span<const Bound> bounds) {
  return Expander(draft).expand(bounds);
}

BlankSet blanks_in(const Polynomial& polynomial) {
  BlankSet blanks = 0;
  for (const auto& entry : polynomial) {
    for (const char blank : entry.first) blanks |= only(static_cast<std::size_t>(blank));
  }
  return blanks;
}

void add_multiple(Polynomial& sum, const Polynomial& other, const Value& factor) {
  for (const auto& [monomial, coefficient] : other) add_monomial(sum, monomial, coefficient * factor);
}

void clear_denominators(Polynomial& polynomial) {
  for (const auto& entry : polynomial) {
    if (!entry.second.is_whole()) scale(polynomial, bottom_of(entry.second));
  }
}

Value common_divisor(const Value& a, const Value& b) {
  if (a.is_word() && b.is_word()) {
    const std::uint64_t divisor = std::gcd(magnitude(a.numerator()), magnitude(b.numerator()));
    if (std::in_range<std::int64_t>(divisor)) return static_cast<std::int64_t>(divisor);
  }
  return absolute(a.is_zero() ? b : a / bottom_of(b / a));
}

}  // namespace getting100::templates
