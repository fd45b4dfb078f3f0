// `--rate`: how hard people find a `combine` puzzle. This file checks what can be rated, and answers the
// question for each target. player.hpp has the model.
//
// The rating needs a sum over all ways to the target, and those can be millions. But they share their steps,
// so the sum is worked out once for each value of each selection, by dynamic programming: a value weighs the
// sum, over its last steps, of the step's weight times the weights of both operands. word_weights.hpp does
// that for an ordinary hand, and rate.cpp for any other, on the derivation of the general search.
#pragma once

#include "solve/answer_stream.hpp"
#include "solve/combine/combine_search.hpp"
#include "solve/combine/words/word_solver.hpp"

namespace getting100 {

/// Throws RuleError for rules that the model of a player does not know. The message names `asker`, which is
/// `rate` or `generate`.
void check_rules_to_rate(const CombineRules& rules, const char* asker);

/// Throws RuleError unless the numbers are natural, and few enough to rate.
void check_hand_to_rate(const Hand& hand);

/// The weight of all ways to a target, by the general search. 0 if there is no solution.
double weight_by_search(const Value& target, CombineSearch& search, Budget& budget);

/// Answers each target of the stream, by the engine on words where that suits the hand.
Summary rate_targets(const Hand& hand, CombineSearch& search, words::WordSolver& engine,
                     AnswerStream& stream);

}  // namespace getting100
