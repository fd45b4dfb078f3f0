// Branch and bound for the walk: what the sides of a draft can still come to, by interval arithmetic
// (enclosure.hpp). It prunes where the sieve's polynomials cannot: under roots, factorials and exponents, and
// among operators that are still open.
//
// In `√???????? = 4321`, a first digit of 2 puts the left side between 4472 and 5478, so ten million choices
// go at once. In `1 _ 2 _ ... _ 14 > 87000000000`, a last step of `+ 14` needs more from the other thirteen
// numbers than they can make.
#pragma once

#include <unordered_map>

#include "core/template/enclosure.hpp"
#include "solve/fill/draft.hpp"

namespace getting100::templates {

/// Holds each value that a node of the form can take, however its open blanks are chosen.
Enclosure enclosure_of(const FillingDraft& draft, const Form& form, std::size_t node);
/// The same for a whole side. A side without a form yet may be any number.
Enclosure enclosure_of_side(const FillingDraft& draft, std::size_t side);

/// False only if no choice of the open blanks makes the draft true, and better than its extreme so far.
bool is_within_bounds(const FillingDraft& draft);

/// Walks the forms of one side in the order of `Form::with_each`, but leaves out those that cannot stand in
/// the side's relations to its neighbours. The draft's blanks and gaps must not change while this lives.
class BoundedForms {
 public:
  BoundedForms(FillingDraft& draft, std::size_t side) : draft_(&draft), side_(side) {}

  bool with_each(Form::Next next);

 private:
  /// Whether the side may still fit, if the run in hand has a value within this enclosure.
  using MayFit = FunctionRef<bool(const Enclosure&)>;

  bool with_each(const OperandRun& run, MayFit may_fit, Form::Next next);
  /// Holds the values of all expressions of the run.
  Enclosure enclosure_of_run(const OperandRun& run);

  FillingDraft* draft_;
  std::size_t side_;
  std::unordered_map<OperandRun, Enclosure, OperandRunHash> runs_;
};

/// Whether the side has enough forms for `BoundedForms` to pay, and something to bound them by.
bool suits_bounded_forms(const FillingDraft& draft, std::size_t side);

}  // namespace getting100::templates
