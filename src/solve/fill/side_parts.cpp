#include "solve/fill/side_parts.hpp"

#include <algorithm>

#include "getting100/limits.hpp"

namespace getting100::templates {

/// What all expressions of a run are made of.
struct SideParts::Contents {
  std::size_t size = 0;  // numbers and minus signs
  OperatorSet operators{};
  std::uint64_t height = 1;  // the product of its numbers' heights
  bool is_whole = true;      // every number
  bool is_nonnegative = true;
  std::size_t longest_number = 1;
};

SideParts::SidePart::SidePart(const OperandRun& its_run, SideParts& owner)
    : Part(owner.traits_of(its_run), owner.draft_->worker->meter().budget()), run(its_run), owner_(&owner) {
  if (run.first == run.last) value_ = 0;
  const Operand* const lone = owner.draft_->grammar.lone_operand(run);
  if (lone == nullptr) return;
  value_ = owner.value_of(run.first);
  if (!lone->unary) numeral = &owner.draft_->source->numerals[lone->numeral];
  if (!lone->unary) open = numeral->blanks & ~owner.choices_.chosen();
}

void SideParts::SidePart::generate_splits(FunctionRef<bool(const Split&)> visit) {
  if (value_ || open != 0) return;
  owner_->draft_->grammar.each_last_step(run, [&](const LastStep& step) {
    // The search takes a negation for `0 - x`, with a part of no size for the 0.
    return visit({&owner_->part_for(step.left.value_or(OperandRun())),
                  &owner_->part_for(step.right),
                  {step.left ? step.op : Operator::minus}});
  });
}

void SideParts::SidePart::each_number(OnNumber visit) const {
  if (value_) visit(*value_, {});
  if (open == 0) return;
  Choices choices = owner_->choices_;
  const auto choose = [&](const auto& choose_more, BlankSet rest) -> bool {
    if (rest == 0) visit(numeral->value(choices), numeral->text(choices));
    return rest == 0 || choices.try_each(first_of(rest), owner_->draft_->source->blanks[first_of(rest)],
                                         [&](std::int64_t /*value*/) {
                                           return choose_more(choose_more, rest & (rest - 1));
                                         });
  };
  choose(choose, open);
}

/// Of a number, root or factorial without its minus signs. Nothing if it has an open blank.
std::optional<Value> SideParts::value_of(std::size_t operand) {
  const Template& source = *draft_->source;
  if (const Operand& lone = source.operands[operand]; !lone.unary) {
    const Numeral& number = source.numerals[lone.numeral];
    if ((number.blanks & ~choices_.chosen()) != 0) return std::nullopt;
    return number.value(choices_);
  }
  Value value = Value::undefined();
  Form form(source, choices_, *draft_->worker);
  form.with_each({operand, operand + 1}, draft_->grammar, [&] {
    value = form.has_dropped_step() && source.arithmetic.may_widen
                ? form.work_out_past_the_limit(limits::power_digits).value
                : form.nodes().back().value;
    return false;
  });
  needs_walk_ = needs_walk_ || value.is_surd() || value.is_dropped();
  return value;
}

/// A table holds only powers that are rational and within its limit. That is the rule for a `^` in a blank,
/// unless the template has irrational values anyway. A printed power must be seen to stay within both.
void SideParts::survey_power(std::size_t exponent, Value& base_digits) {
  const Template& source = *draft_->source;
  const Operand& operand = source.operands[exponent];
  const bool is_printed = !source.gaps[source.operands[exponent - 1].numeral].is_blank;
  if (!is_printed && !source.arithmetic.is_real) return;
  const bool is_plain =
      operand.grouping != Grouping::any && operand.first == operand.last && operand.minuses == 0;
  const std::optional<Value> value = is_plain ? value_of(exponent) : std::nullopt;
  const bool is_natural = value && value->is_whole() && !value->is_negative();
  if (is_natural && is_printed) base_digits = base_digits * std::max<Value>(*value, 1);
  const bool is_tower = source.gaps[operand.numeral].operators.has(Operator::power);
  needs_walk_ =
      needs_walk_ || !is_natural ||
      (is_printed && (is_tower || operand.grouping != Grouping::usual || base_digits > table_digits()));
}

int SideParts::table_digits() const {
  const Template& source = *draft_->source;
  const auto may_be_power = [](const Gap& gap) { return gap.is_blank && gap.operators.has(Operator::power); };
  return source.arithmetic.may_widen && std::ranges::none_of(source.gaps, may_be_power)
             ? limits::power_digits
             : source.arithmetic.max_power_digits;
}

Value SideParts::survey(const OperandRun& run, Contents& contents) {
  const SideGrammar& grammar = draft_->grammar;
  Value digits = 0;
  Value digits_of_last = 0;
  for (std::size_t i = run.first; i < run.last; ++i) {
    const Operand& operand = draft_->source->operands[i];
    const std::size_t minuses = i == run.first ? run.minuses : operand.minuses;
    contents.size += minuses;
    if (minuses > 0) contents.operators.add(Operator::negate);
    if (i > run.first) {
      contents.operators = contents.operators | grammar.gap_after(i - 1).where([&](Operator op) {
        return operand.grouping != Grouping::usual || run.outermost.has(op);
      });
      if (grammar.gap_after(i - 1).has(Operator::power)) survey_power(i, digits_of_last);
    }
    digits = digits + digits_of_last;
    if (operand.first < operand.last && !operand.unary) {
      digits_of_last = survey(grammar.inside(operand), contents);
      continue;
    }
    const std::optional<Value> value = value_of(i);
    ++contents.size;
    contents.height = saturating_product(contents.height, value ? value->height() : unlimited);
    contents.is_whole = contents.is_whole && value && value->is_whole();
    contents.is_nonnegative = contents.is_nonnegative && value && !value->is_negative();
    const std::size_t length = value ? value->text().size() : limits::digits;
    contents.longest_number = std::max(contents.longest_number, length);
    digits_of_last = static_cast<std::int64_t>(length) + 1;
  }
  return digits + digits_of_last;
}

Part::Traits SideParts::traits_of(const OperandRun& run) {
  const ArithmeticRules& arithmetic = draft_->source->arithmetic;
  Contents contents;
  survey(run, contents);
  Domain domain;
  domain.whole = arithmetic.whole_only || (contents.is_whole && contents.operators.all_obey(keeps_whole));
  domain.nonnegative =
      arithmetic.whole_only || (contents.is_nonnegative && contents.operators.all_obey(keeps_nonnegative));
  if (contents.operators.all_obey(multiplies_heights) && std::in_range<std::int64_t>(contents.height))
    domain.limit_height(static_cast<std::int64_t>(contents.height));
  Part::Traits traits{.size = static_cast<int>(contents.size),
                      .domain = domain,
                      .max_power_digits = table_digits(),
                      .counted = draft_->worker->wants() == Wanted::count};
  traits.longest_number = static_cast<int>(contents.longest_number);
  return traits;
}

}  // namespace getting100::templates
