#include "core/puzzle/number_list.hpp"

#include "core/expression/characters.hpp"
#include "core/math/arithmetic.hpp"
#include "core/math/numeral.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

Value end_of_range(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  if (!is_digits(digits) || has_leading_zero(digits) || digits.size() > limits::digits)
    return Value::undefined();
  return text.starts_with('-') ? -Value::parse(digits) : Value::parse(digits);
}

}  // namespace

std::vector<ListedRange> read_number_list(std::string_view text) {
  std::string room;
  std::vector<ListedRange> ranges;
  for (const std::string_view item : pieces(without_space(with_plain_characters(text, room)), ", ")) {
    const std::size_t dots = item.find("..");
    const std::size_t cut = dots != std::string_view::npos ? dots : item.find('-', 1);
    const std::string_view last =
        cut == std::string_view::npos ? item : item.substr(cut + (cut == dots ? 2 : 1));
    ranges.push_back({std::string(item), end_of_range(item.substr(0, cut)), end_of_range(last)});
  }
  return ranges;
}

}  // namespace getting100
