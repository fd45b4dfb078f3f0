// The second reading of an answer, as free prose. It chooses what the referee is shown, and does no
// arithmetic.
#pragma once

#include <optional>

#include "check/marking.hpp"

namespace getting100 {

/// Right if the last calculation is, or the last few are as steps. Else the verdict on the last one, if any.
std::optional<Judgement> mark_as_prose(std::string_view text, Referee& referee, const Notation& notation);

}  // namespace getting100
