// Each equation becomes a row of coefficients, and is reduced against the rows so far as it arrives:
//
//     x + y = 30      x + y - 30 = 0      x      - 17 = 0
//     x - y = 4       x - y -  4 = 0           y - 13 = 0
//
// In the end each row has a pivot, an unknown that is in no other row. An unknown is fixed exactly if its row
// has no other unknown: any other one is free to change, and would change it too. The work is the number of
// equations times the square of the number of unknowns.
#include "solve/fill/linear_equations.hpp"

#include <algorithm>

namespace getting100::templates {
namespace {

/// A coefficient for each blank, and then a constant. All are rational.
using LinearSum = std::vector<Value>;

/// The first blank whose coefficient is not 0, if there is one, from that blank on.
std::optional<std::size_t> first_unknown(const LinearSum& sum, std::size_t from = 0) {
  for (std::size_t blank = from; blank + 1 < sum.size(); ++blank) {
    if (!sum[blank].is_zero()) return blank;
  }
  return std::nullopt;
}

class LinearSystem {
 public:
  explicit LinearSystem(const FillingDraft& draft) : draft_(&draft), size_(draft.source->blanks.size() + 1) {}

  /// Nothing unless the node is linear, with rational coefficients.
  [[nodiscard]] std::optional<LinearSum> sum_of(const Form& form, std::size_t index) const {
    const Form::Node& node = form.nodes()[index];
    const BlankSet open = form.open_in(node);
    if (open == 0 && !node.value.is_rational()) return std::nullopt;
    if (open == 0 || !node.op) {
      LinearSum sum(size_);
      sum[open == 0 ? size_ - 1 : first_of(open)] = open == 0 ? node.value : 1;
      return sum;
    }
    const Operator op = *node.op;
    if (op != Operator::negate && !obeys(op, regroups)) return std::nullopt;
    std::optional<LinearSum> right = sum_of(form, index - 1);
    std::optional<LinearSum> left =
        op == Operator::negate ? LinearSum(size_) : sum_of(form, form.left(index));
    if (!left || !right) return std::nullopt;
    if (op != Operator::times && op != Operator::divide) {
      add_multiple(*left, *right, op == Operator::plus ? 1 : -1);
      return left;
    }
    if (op == Operator::times && first_unknown(*right)) left.swap(right);
    if (first_unknown(*right) || (op == Operator::divide && right->back().is_zero())) return std::nullopt;
    return scaled(*left, op == Operator::times ? right->back() : 1 / right->back());
  }

  /// Returns false if the equation contradicts those before it.
  bool add_equation(LinearSum row, const LinearSum& equals) {
    add_multiple(row, equals, -1);
    for (const PivotRow& known : rows_) add_multiple(row, known.sum, -row[known.pivot]);
    const std::optional<std::size_t> pivot = first_unknown(row);
    if (!pivot) return row.back().is_zero();
    row = scaled(row, 1 / row[*pivot]);
    for (PivotRow& known : rows_) add_multiple(known.sum, row, -known.sum[*pivot]);
    rows_.push_back({*pivot, std::move(row)});
    return true;
  }

  [[nodiscard]] std::vector<FixedUnknown> fixed_unknowns() const {
    std::vector<FixedUnknown> fixed;
    for (const PivotRow& row : rows_) {
      if (!first_unknown(row.sum, row.pivot + 1)) fixed.push_back({row.pivot, -row.sum.back()});
    }
    return fixed;
  }

 private:
  /// A sum that is 0. Its first unknown is the pivot, whose coefficient is 1.
  struct PivotRow {
    std::size_t pivot;
    LinearSum sum;
  };

  void add_multiple(LinearSum& sum, const LinearSum& other, const Value& factor) const {
    for (std::size_t i = 0; i < size_ && !factor.is_zero(); ++i) {
      sum[i] = sum[i] + other[i] * factor;
      draft_->worker->spend(1 + sum[i].heap_bytes());
    }
  }

  [[nodiscard]] LinearSum scaled(const LinearSum& sum, const Value& factor) const {
    LinearSum result(size_);
    add_multiple(result, sum, factor);
    return result;
  }

  const FillingDraft* draft_;
  std::size_t size_;
  std::vector<PivotRow> rows_;
};

}  // namespace

std::optional<std::vector<FixedUnknown>> solve_linear_equations(const FillingDraft& draft) {
  LinearSystem system(draft);
  // In `a + b = a * b = 4`, the linear sides are equal even though they are no neighbours.
  std::optional<LinearSum> equal_side;
  for (std::size_t side = 0; side < draft.forms.size(); ++side) {
    if (draft.source->sides[side].relation != Relation::equal) equal_side.reset();
    const Form& form = draft.forms[side];
    std::optional<LinearSum> sum = system.sum_of(form, form.nodes().size() - 1);
    if (!sum) continue;
    if (equal_side && !system.add_equation(*sum, *equal_side)) return std::nullopt;
    equal_side = std::move(sum);
  }
  return system.fixed_unknowns();
}

}  // namespace getting100::templates
