// The weight of all ways to a target (see player.hpp), for a hand that the engine on words takes. It is the
// same sum as in rate.cpp, over the steps that the engine finds backwards (words/word_hand.hpp).
//
// The ways to a value of up to four numbers are kept with its table, each with the factor of its weight that
// does not depend on the target. So a file of ratings, or a long deal, finds most of its graph ready.
#pragma once

#include "solve/combine/words/word_hand.hpp"

namespace getting100::words {

/// 0 if there is no solution. The hand's tables must be complete, and the target above 0: the ways to 0
/// include `0 * x` for every x, and a table of five numbers may hold an x twice.
double weight_of_ways(WordHand& hand, Word target);

}  // namespace getting100::words
