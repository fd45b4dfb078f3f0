#include "core/math/operators.hpp"

#include "core/runtime/text.hpp"

namespace getting100 {

std::optional<Operator> operator_spelled(std::string_view character) {
  for (const Operator op : OperatorSet::binary()) {
    if (character[0] == facts(op).symbol) return op;
  }
  // A stray byte would be found within a longer character.
  if (character.size() == 1 && !is_utf8(character)) return std::nullopt;
  for (const Operator op : OperatorSet::binary()) {
    if (facts(op).other_spellings.find(character) != std::string_view::npos) return op;
  }
  return std::nullopt;
}

}  // namespace getting100
