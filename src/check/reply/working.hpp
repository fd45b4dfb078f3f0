// Working: an answer that is written as a list of steps, such as `123 - 45 = 78, 78 - 67 = 11, 11 + 89`.
//
// For a hand, check/steps.cpp follows which numbers each step uses up. Where the numbers stand in a fixed
// order, as digits and in a template, this file puts the steps together into one expression, and the Referee
// judges that like any other answer.
#pragma once

#include <span>

#include "check/reply/marking.hpp"

namespace getting100 {

/// The best verdict on any expression that the steps work out. The last step may lack its result.
/// `work` counts the bytes of the trees that were built for one reply, up to a bound.
Judgement judge_working(std::span<const WrittenEquation> steps, Referee& referee, const Notation& notation,
                        std::size_t& work);

/// The verdict on the last step alone, if it is right and every step before it is true. A pupil who has done
/// the working may write the whole answer on the last line.
std::optional<Judgement> last_step_if_right(std::span<const WrittenEquation> steps, Referee& referee);

}  // namespace getting100
