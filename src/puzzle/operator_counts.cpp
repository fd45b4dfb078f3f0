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

bool is_filler(std::string_view character) {
  return character == " " || character == ",";
}

}  // namespace

bool is_operator_signs(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
    const std::string_view character = first_character(text);
    if (!is_filler(character) &&
        OperatorSet::all().where([&](Operator op) { return spells(character, op); }).empty())
      return false;
  }
  return true;
}

OperatorCounts read_operators(std::string_view text, OperatorSet expected) {
  OperatorCounts counts{};
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view character = first_character(rest);
    rest.remove_prefix(character.size());
    if (is_filler(character)) continue;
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
