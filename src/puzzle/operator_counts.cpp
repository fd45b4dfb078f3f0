#include "puzzle/operator_counts.hpp"

#include "getting100/error.hpp"
#include "support/text.hpp"

namespace getting100 {
namespace {

bool spells(std::string_view character, Operator op) {
  if (character[0] == facts(op).symbol) return true;
  if (facts(op).other_spellings.find(character) == std::string_view::npos) return false;
  for (std::string_view rest = facts(op).other_spellings; !rest.empty();
       rest.remove_prefix(first_character(rest).size())) {
    if (first_character(rest) == character) return true;
  }
  return false;
}

}  // namespace

OperatorCounts read_operators(std::string_view text, OperatorSet expected) {
  OperatorCounts counts{};
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view character = first_character(rest);
    rest.remove_prefix(character.size());
    if (character == " " || character == ",") continue;
    const OperatorSet spelled = expected.where([&](Operator op) { return spells(character, op); });
    if (spelled.empty()) {
      std::string message =
          quote(character) + " in " + quote(text) + " is not an operator here: expected any of";
      for (const Operator op : expected) message += {' ', facts(op).symbol};
      throw InputError(message);
    }
    ++counts[index_of(*spelled)];
  }
  return counts;
}

}  // namespace getting100
