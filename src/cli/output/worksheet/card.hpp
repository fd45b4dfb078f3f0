// One puzzle as the page shows it: tiles for a hand, spaced digits, or a template with its boxes.
// html_writer.cpp adds the lines to write on, and sets the cards on the page.
#pragma once

#include <cstddef>
#include <string>

#include "getting100/puzzle.hpp"

namespace getting100::cli {

/// A card wider than this takes the whole width of the page.
inline constexpr double ems_of_half_page = 16;

struct Card {
  std::string rows{};     // as markup
  double ems = 0;         // the width of the widest row. The type shrinks until that row fits on one line
  std::size_t steps = 1;  // how many lines of working the puzzle needs
};

Card card_for(const Puzzle& puzzle);

}  // namespace getting100::cli
