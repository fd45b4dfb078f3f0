// From a reply to a verdict. This part knows how people write; a Referee knows the puzzle.
#pragma once

#include <span>

#include "check/reply/written.hpp"
#include "getting100/check.hpp"

namespace getting100 {

/// It may be asked several times about one reply.
class Referee {
 public:
  virtual ~Referee() = default;

  /// `target` is the one that the claim names, or empty.
  virtual Judgement of_claim(std::string_view target) = 0;
  /// For answers in a form that only this puzzle has. With nothing, the text is read as an equation or steps.
  virtual std::optional<Judgement> of_text(std::string_view /*answer*/) { return std::nullopt; }
  virtual Judgement of_equation(const WrittenEquation& equation) = 0;

  // These two are asked only where the Notation has steps. The last step may lack its result.
  virtual Judgement of_steps(std::span<const WrittenEquation> /*steps*/) { return {}; }
  virtual bool makes_target(const Expression& /*expression*/) { return true; }
};

/// Finds the answer in `reply`, which may be any bytes, reads it and has it judged.
Judgement mark(std::string_view reply, Referee& referee, const Notation& notation,
               const CheckOptions& options);

/// Right if the last calculation is, or the last few are as steps. Else the verdict on the last one, if any.
std::optional<Judgement> mark_as_prose(std::string_view text, Referee& referee, const Notation& notation);

}  // namespace getting100
