// Operators and parentheses by the backward search, which takes about the square root of a walk's time.
// Each stretch is a part, and the whole equation is asked for 0.
#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "core/search/derivation.hpp"
#include "solve/fill/search.hpp"
#include "solve/fill/tuning.hpp"

namespace getting100::blanks {
namespace {

class StretchParts {
 public:
  class StretchPart final : public Part {
   public:
    StretchPart(const Stretch& own, StretchParts& owner)
        : Part(owner.traits_of(own), *owner.budget_), stretch(own), owner_(&owner) {}

    void generate_splits(FunctionRef<bool(const Split&)> visit) override {
      if (traits().size == 0) return;
      std::ignore = owner_->stretches_.each_cut(stretch, [&](const Cut<Stretch>& cut) {
        // The search takes a negation for `0 - x`, with a part of no size for the 0.
        return visit({&owner_->part_for(cut.left.value_or(Stretch())),
                      &owner_->part_for(cut.right),
                      {cut.left ? cut.op : Operator::minus}});
      });
    }
    void each_number(OnNumber visit) const override {
      if (traits().size == 0) return visit(0, {});
      if (const std::optional<std::size_t> numeral = owner_->stretches_.numeral(stretch))
        visit(owner_->template_->numerals[*numeral].value(*owner_->digits_), {});
    }

    Stretch stretch;

   private:
    StretchParts* owner_;
  };

  StretchParts(const Template& source, const Digits& digits, bool counted, Budget& budget)
      : template_(&source),
        digits_(&digits),
        stretches_(source),
        counted_(counted),
        budget_(&budget),
        parts_(&budget) {}

  Part& root() { return part_for(stretches_.root()); }

 private:
  struct StretchHash {
    std::size_t operator()(const Stretch& stretch) const {
      return ((stretch.first * most_tokens + stretch.last) * most_tokens + stretch.minuses) * most_tokens +
             stretch.outermost.bits();
    }
  };
  /// What all expressions of a stretch are made of.
  struct Contents {
    std::size_t size = 0;  // numbers and minus signs
    OperatorSet operators{};
    std::uint64_t height = 1;  // the product of its numbers' heights
  };

  Part& part_for(const Stretch& stretch) { return parts_.try_emplace(stretch, stretch, *this).first->second; }

  void survey(const Stretch& stretch, Contents& contents) const {
    for (std::size_t i = stretch.first; i < stretch.last; ++i) {
      const Operand& operand = template_->operands[i];
      const std::size_t minuses = i == stretch.first ? stretch.minuses : operand.minuses;
      contents.size += minuses;
      if (minuses > 0) contents.operators.add(Operator::negate);
      if (i > stretch.first) {
        contents.operators = contents.operators | stretches_.gap_after(i - 1).where([&](Operator op) {
          return operand.grouping != Grouping::usual || stretch.outermost.has(op);
        });
      }
      if (operand.first < operand.last) {
        survey(stretches_.inside(operand), contents);
      } else {
        ++contents.size;
        contents.height = saturating_product(contents.height,
                                             template_->numerals[operand.numeral].value(*digits_).height());
      }
    }
  }

  [[nodiscard]] Part::Traits traits_of(const Stretch& stretch) const {
    Contents contents;
    survey(stretch, contents);
    Domain domain;
    domain.whole = template_->whole || contents.operators.all_obey(keeps_whole);
    domain.nonnegative = template_->whole || contents.operators.all_obey(keeps_nonnegative);
    if (contents.operators.all_obey(multiplies_heights) && std::in_range<std::int64_t>(contents.height))
      domain.limit_height(static_cast<std::int64_t>(contents.height));
    return {.size = static_cast<int>(contents.size),
            .domain = domain,
            .max_power_digits = template_->max_power_digits,
            .counted = counted_};
  }

  const Template* template_;
  const Digits* digits_;
  Stretches stretches_;
  bool counted_;
  Budget* budget_;
  std::pmr::unordered_map<Stretch, StretchPart, StretchHash> parts_;
};

/// A derivation, as a grammar for FormWalk.
struct Ways {
  using Side = const Node*;

  const Node* top;
  Stretches stretches;

  [[nodiscard]] Side root() const { return top; }
  [[nodiscard]] std::optional<std::size_t> numeral(Side node) const {
    return stretches.numeral(static_cast<const StretchParts::StretchPart*>(node->part)->stretch);
  }
  static bool each_cut(Side node, FunctionRef<bool(const Cut<Side>&)> visit) {
    return std::ranges::all_of(node->ways, [&](const Way& way) {
      return visit({way.left == nullptr ? std::nullopt : std::optional(way.left), way.op, way.right});
    });
  }
};

bool meet_once(const Template& source, Digits& digits, Worker& worker) {
  worker.spend(source.numerals.size());
  bool is_sending = false;
  try {
    Meter& meter = worker.meter();
    StretchParts parts(source, digits, worker.only_counts(), meter.budget());
    const Table zero = table_of(0, meter.budget());
    BackwardSearch search(parts.root(), zero, BackwardSearch::Need::every_way, meter);
    const Table& found = search.found(parts.root());
    if (!found.contains(0)) return true;
    if (worker.only_counts()) {
      worker.count(found.count(found.find(0)));
      return true;
    }
    const Derivation derivation(search, parts.root(), zero, Derivation::Keep::every_way, meter);
    is_sending = true;
    Form form(source, digits, worker);
    return FormWalk<Ways>::run({derivation.node(parts.root(), 0), Stretches(source)}, form,
                               [&] { return form.report(); });
  } catch (const std::bad_alloc&) {
    if (is_sending || source.forms() > tuning::most_forms_to_walk) throw;
  }
  return walk(source, digits, worker);
}

/// Small numbers have few sums, however many ways there are to choose their signs.
bool has_small_tables(const Template& source, const Digits& digits) {
  if (source.forms() <= tuning::most_forms_to_meet) return true;
  Value total;
  for (const Numeral& numeral : source.numerals) total = total + numeral.value(digits);
  const auto only_adds = [](OperatorSet gap) {
    return gap.where([](Operator op) { return facts(op).direct != Operator::plus; }).empty();
  };
  return total <= tuning::largest_sum_to_meet && std::ranges::all_of(source.gaps, only_adds);
}

/// Chooses the digits, and then operators from the left until what is left fits in flat memory. A count has
/// nothing to stream, and is faster in one piece.
bool meet_in_pieces(Template& source, Digits& digits, Worker& worker) {
  const auto next = [&] { return meet_in_pieces(source, digits, worker); };
  if (const auto open = static_cast<std::size_t>(std::countr_one(digits.chosen));
      open < source.blanks.size()) {
    const Blank& blank = source.blanks[open];
    return digits.try_each(open, blank.is_distinct, digits.left_for(blank), next);
  }
  const auto gap = std::ranges::find_if(source.gaps, [](OperatorSet choices) { return choices.size() > 1; });
  if (worker.only_counts() || gap == source.gaps.end() || has_small_tables(source, digits))
    return meet_once(source, digits, worker);
  const OperatorSet choices = *gap;
  for (const Operator op : choices) {
    *gap = {op};
    if (!next()) return false;
  }
  *gap = choices;
  return true;
}

}  // namespace

bool suits_meeting(const Template& source) {
  return source.is_equation() &&
         source.forms() >= std::max(tuning::fewest_forms_to_meet, source.digit_choices());
}

bool meet(const Template& source, Worker& worker) {
  Template narrowed = source;
  Digits digits;
  return meet_in_pieces(narrowed, digits, worker);
}

}  // namespace getting100::blanks
