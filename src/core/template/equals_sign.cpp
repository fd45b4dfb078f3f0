#include "core/template/equals_sign.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/runtime/text.hpp"

namespace getting100::templates {
namespace {

/// Cuts a side in two before the operand at `cut`. Operands that are neighbours in the side stay so, and each
/// half only needs a bracket of its own around it.
Template cut_at(Template source, std::size_t side, std::size_t cut) {
  const TemplateSide whole = source.sides[side];
  const Operand bracket = source.operands[whole.operand];
  const std::size_t gap = source.operands[cut - 1].numeral;
  const auto half = [&](Relation relation, const Operand& around, std::size_t first_numeral) {
    TemplateSide made{relation, source.operands.size(), first_numeral, around.numeral + 1, whole.grouping, 0,
                      false};
    for (std::size_t i = made.first; i < made.last; ++i) made.blanks |= source.numerals[i].blanks;
    source.operands.push_back(around);
    return made;
  };
  source.sides[side] =
      half(Relation::none, {.numeral = gap, .first = bracket.first, .last = cut}, whole.first);
  source.sides.insert(
      source.sides.begin() + static_cast<std::ptrdiff_t>(side + 1),
      half(Relation::equal, {.numeral = bracket.numeral, .first = cut, .last = bracket.last}, gap + 1));
  source.gaps[gap] = {};
  source.placed_equals = gap;
  return source;
}

}  // namespace

std::vector<Template> with_equals_placed(const Template& source, std::string_view text) {
  const auto is_plain = [](const TemplateSide& side) { return !side.is_in_condition(); };
  if (std::ranges::count_if(source.sides, is_plain) != 1 || source.goal != Template::Goal::none) {
    throw RuleError{"", "operators",
                    fmt::format(" has =: expected a template without a relation, such as '2 _ 3 _ 5', not {}",
                                quote(text))};
  }
  const auto side =
      static_cast<std::size_t>(std::ranges::find_if(source.sides, is_plain) - source.sides.begin());
  const Operand& bracket = source.operands[source.sides[side].operand];
  std::vector<Template> placed;
  for (std::size_t cut = bracket.last - 1; cut > bracket.first; --cut) {
    if (source.gaps[source.operands[cut - 1].numeral].is_blank) placed.push_back(cut_at(source, side, cut));
  }
  if (placed.empty()) {
    throw RuleError{
        "", "operators",
        fmt::format(" has =: expected a blank for it between two numbers of {}, outside any brackets",
                    quote(text))};
  }
  const auto has_no_choice = [](const Gap& gap) { return gap.is_blank && gap.operators.empty(); };
  if (std::ranges::any_of(placed[0].gaps, has_no_choice))
    throw RuleError{"", "operators", " has only =: expected operators for the other blanks too"};
  return placed;
}

}  // namespace getting100::templates
