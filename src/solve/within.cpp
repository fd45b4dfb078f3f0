#include "getting100/within.hpp"

#include "core/puzzle/digit_line.hpp"
#include "core/puzzle/hand.hpp"
#include "getting100/template_shape.hpp"

namespace getting100 {

std::string within(const Puzzle& puzzle) {
  if (const auto* digits = std::get_if<DigitPuzzle>(&puzzle)) return DigitLine(*digits).within();
  if (const auto* numbers = std::get_if<CombinePuzzle>(&puzzle)) return HandRules(numbers->rules).within();
  return shape_of(std::get<FillPuzzle>(puzzle)).within;
}

}  // namespace getting100
