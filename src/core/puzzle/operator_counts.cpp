#include "core/puzzle/operator_counts.hpp"

#include <fmt/format.h>

#include "core/runtime/text.hpp"
#include "getting100/error.hpp"

namespace getting100 {
namespace {

bool is_filler(std::string_view character) {
  return character == " " || character == ",";
}

}  // namespace

bool is_operator_signs(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
    const std::string_view character = first_character(text);
    if (!is_filler(character) && !operator_spelled(character)) return false;
  }
  return true;
}

OperatorCounts read_operators(std::string_view text) {
  OperatorCounts counts{};
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view character = first_character(rest);
    rest.remove_prefix(character.size());
    if (const std::optional<Operator> op = operator_spelled(character)) {
      ++counts[index_of(*op)];
    } else if (!is_filler(character)) {
      std::string message =
          quote(character) + " in " + quote(text) + " is not an operator here: expected any of";
      for (const Operator known : OperatorSet::binary()) message += {' ', facts(known).symbol};
      throw InputError(message);
    }
  }
  return counts;
}

OperatorSet read_operator_set(std::string_view text) {
  // Every row of a file has its rules read, and nearly always they have these.
  if (text == "+-*/") return four_operators;
  OperatorCounts counts = read_operators(text);
  for (std::size_t at = text.find("**"); at != std::string_view::npos; at = text.find("**", at + 2)) {
    counts[index_of(Operator::times)] -= 2;
    ++counts[index_of(Operator::power)];
  }
  for (const Operator op : OperatorSet::binary()) {
    if (counts[index_of(op)] < 2) continue;
    throw RuleError{
        "", "operators",
        fmt::format(
            " has {} more than once: expected each operator once, to allow it any number of times. To "
            "count operators, use digits in order, as in: getting100 6,9,2 +- 13",
            facts(op).symbol)};
  }
  return members_of(counts);
}

}  // namespace getting100
