// Question::rate: what it takes, and its answers.
#pragma once

#include "solve/answer_stream.hpp"
#include "solve/combine/combine_search.hpp"
#include "solve/combine/words/word_solver.hpp"

namespace getting100 {

/// Throws RuleError for rules that the model of a player does not know. `asker` names who needs it.
void check_rules_to_rate(const CombineRules& rules, const char* asker);

/// Likewise for its numbers.
void check_hand_to_rate(const Hand& hand);

/// The weight of all ways to a target, by the general search. 0 if there is no solution.
double weight_by_search(const Value& target, CombineSearch& search, Budget& budget);

/// Answers each target of the stream, by the engine on words where that suits the hand.
Summary rate_targets(const Hand& hand, CombineSearch& search, words::WordSolver& engine,
                     AnswerStream& stream);

}  // namespace getting100
