// Question::rate: what it takes, and its answers.
#pragma once

#include "solve/answer_stream.hpp"
#include "solve/combine/combine_search.hpp"

namespace getting100 {

/// Throws RuleError for rules that the model of a player does not know. `asker` names who needs it.
void check_rules_to_rate(const CombineRules& rules, const char* asker);

/// Likewise for its numbers.
void check_hand_to_rate(const Hand& hand);

Summary rate_targets(const Hand& hand, CombineSearch& search, AnswerStream& stream);

}  // namespace getting100
