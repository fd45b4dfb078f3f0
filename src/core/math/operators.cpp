#include "core/math/operators.hpp"

#include "core/runtime/text.hpp"

namespace getting100 {

std::optional<Operator> operator_spelled(std::string_view character) {
  for (const Operator op : OperatorSet::binary()) {
    if (character[0] == facts(op).symbol) return op;
  }
  // Apart, as every row of a file has its operators read, and nearly always they are those above.
  for (const Operator op : OperatorSet::binary()) {
    for (std::string_view rest = facts(op).other_spellings; !rest.empty();
         rest.remove_prefix(first_character(rest).size())) {
      if (first_character(rest) == character) return op;
    }
  }
  return std::nullopt;
}

}  // namespace getting100
