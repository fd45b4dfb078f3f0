// Rows of the game Nerdle, and the clues that earlier guesses gave. In a row, a `?` may be a digit, an
// operator or the `=`. So one row stands for several ordinary templates, one for each layout: `??????` is
// `?_?=??` or `??_?=?`. The searches and the checker take those in turn, and then test each filling against
// the clues.
#pragma once

#include "core/template/template.hpp"

namespace getting100::templates {

struct Clue {
  /// Whether the guess would get these colours if `row`, which is as long as the guess, were the answer.
  [[nodiscard]] bool fits(std::string_view row) const;

  std::string guess{};
  std::string colours{};  // `g`, `p` or `b` for each character
};

// Each of these throws InputError.

/// The row in the plainest spelling, and without spaces: `4?/6=?`.
std::string nerdle_row(std::string_view text);
std::vector<Clue> read_clues(const FillRules& rules);
std::vector<Template> nerdle_templates(std::string_view text, const Rules& rules);

}  // namespace getting100::templates
