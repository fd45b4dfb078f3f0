// Rows of Nerdle, and the clues that earlier guesses gave.
#pragma once

#include "core/template/template.hpp"

namespace getting100::templates {

struct Clue {
  /// Whether the guess would get its colours if this were the row, which is as long.
  [[nodiscard]] bool fits(std::string_view row) const;

  std::string guess{};
  std::string colours{};  // `g`, `p` or `b` for each character
};

// Each throws InputError.
/// In the plainest spelling, and without spaces: `4?/6=?`.
std::string nerdle_row(std::string_view text);
std::vector<Clue> read_clues(const FillRules& rules);
std::vector<Template> nerdle_templates(std::string_view text, const Rules& rules);

}  // namespace getting100::templates
