// Puzzles in which the `=` must be placed too. With `=` among the operators, `2 _ 3 _ 5` stands for two
// ordinary templates, `2 _ 3 = 5` and `2 = 3 _ 5`. The searches and the checker take them in turn, as they do
// the templates of a row of Nerdle.
#pragma once

#include <string_view>
#include <vector>

#include "core/template/template.hpp"

namespace getting100::templates {

/// One template for each blank of `source` that may become the `=`, from the right. A blank within brackets
/// may not. Throws InputError if `source`, which was read from `text`, has a relation already or no such
/// blank.
std::vector<Template> with_equals_placed(const Template& source, std::string_view text);

}  // namespace getting100::templates
