// Which questions may be asked under which rules. For example, `--count` is refused under `--sqrt`, where
// `sqrt(1)`, `sqrt(sqrt(1))` and so on would make every count endless. Each function throws RuleError.
#pragma once

#include "getting100/solver.hpp"

namespace getting100 {

void check_question(const DigitRules& rules, const Targets& targets, Question question);
void check_question(const CombineRules& rules, const Targets& targets, Question question);
void check_question(const FillRules& rules, const Targets& targets, Question question);

}  // namespace getting100
