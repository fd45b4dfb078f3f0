// From a reply to a verdict. The files of this folder know how people write, and a Referee knows the puzzle.
// `mark` goes through four stages:
//
//   <think>4 + 6?</think> So the answer is $4 \times 6$.
//                         So the answer is $4 \times 6$.     thoughts.cpp drops the thoughts
//                                          $4 \times 6$.     locate.cpp finds the answer
//                                           4 \times 6       wrappers.cpp and written.cpp read it
//                                           right            the Referee judges it
#pragma once

#include <span>

#include "check/reply/written.hpp"
#include "getting100/check.hpp"

namespace getting100 {

/// Judges what was read, under the rules of one puzzle. A reply may have several readings, so a Referee may
/// be asked several times about it.
class Referee {
 public:
  virtual ~Referee() = default;

  /// For a claim of no solution. `target` is the target that the claim names, or empty.
  virtual Judgement of_claim(std::string_view target) = 0;
  /// For an answer in a form that only this puzzle has, such as `A = 8, B = 9`. If this returns nothing, the
  /// text is read as an equation or as steps.
  virtual std::optional<Judgement> of_text(std::string_view /*answer*/) { return std::nullopt; }
  virtual Judgement of_equation(const WrittenEquation& equation) = 0;

  /// The last step may lack its result.
  virtual Judgement of_steps(std::span<const WrittenEquation> steps) = 0;

  /// What the expression makes, whether or not it obeys the rules.
  virtual Value value_of(const Expression& expression) = 0;
  /// False if the expression can only be an early step, so that the lines after it are worth reading.
  virtual bool makes_target(const Expression& /*expression*/) { return true; }
};

/// Finds the answer in `reply`, which may be any bytes, reads it and has it judged.
Judgement mark(std::string_view reply, Referee& referee, const Notation& notation,
               const CheckOptions& options);

/// Right if the last calculation is, or the last few are as steps. Else the verdict on the last one, if any.
std::optional<Judgement> mark_as_prose(std::string_view text, Referee& referee, const Notation& notation);

}  // namespace getting100
