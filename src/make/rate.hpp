// Question::rate: what it takes, and its answers.
#pragma once

#include "combine/combine_finder.hpp"
#include "search/answers.hpp"

namespace getting100 {

inline constexpr std::size_t most_numbers_to_rate = 8;

/// Throws RuleError for rules that the model of a player does not know. `asker` names who needs it.
void check_rules_to_rate(const CombineRules& rules, const char* asker);

/// Throws RuleError for too many numbers.
Summary rate_targets(const Hand& hand, const Targets& targets, CombineFinder& finder,
                     const OnAnswer& on_answer, TargetBlock& block, Budget& budget);

}  // namespace getting100
