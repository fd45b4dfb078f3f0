// A filling in the making: the blanks and forms that are chosen so far. The searches in walk.hpp, meet.hpp
// and sieve.hpp extend one draft in place, and undo each choice when they backtrack.
#pragma once

#include "core/template/truth.hpp"
#include "solve/fill/form.hpp"

namespace getting100::templates {

/// For a search that wants no fillings, but the largest or smallest value that they give the goal's side.
struct Extreme {
  [[nodiscard]] bool is_better(const Value& value) const {
    const Relation beats = is_largest ? Relation::greater : Relation::less;
    return (!best || holds(value, beats, *best)) && (!limit || !holds(value, beats, *limit));
  }
  /// The range of values that would be better, for the record of dropped values.
  [[nodiscard]] DroppedValues::Rivals rivals() const {
    return {.above = is_largest ? best : limit, .below = is_largest ? limit : best};
  }

  bool is_largest;
  std::optional<Value> limit{};  // no value beyond this counts
  std::optional<Value> best{};   // so far
};

/// Ends a search at a filling that is true but for a condition that can be neither proved nor disproved.
struct UnprovedCondition : std::exception {};

struct FillingDraft {
  FillingDraft(const Template& its_source, FillWorker& its_worker, Extreme* its_extreme);
  FillingDraft(const FillingDraft&) = delete;
  FillingDraft& operator=(const FillingDraft&) = delete;

  [[nodiscard]] BlankSet open() const { return source->all_blanks() & ~choices.chosen(); }
  /// Whether the side's relation to the one before holds, and any condition that it ends, as far as their
  /// values are known.
  bool may_hold(std::size_t side);
  /// Works out the steps whose blanks are chosen. Returns false if one of them is forbidden, or if a relation
  /// or condition fails.
  bool may_be_true() { return truth() != Truth::no; }
  /// As `may_be_true`, but Truth::unknown if the answer rests on a step that cannot be worked out.
  Truth truth();
  /// Once all is chosen: passes the filling on if it is true. Returns false if no more fillings are wanted.
  bool report();

  const Template* source;
  FillWorker* worker;
  Extreme* extreme;  // or null
  SideGrammar grammar;
  Choices choices;
  std::vector<Form> forms;     // one for each side
  std::vector<bool> is_met;    // for each side, whether `meet` has settled its form
  Value ways = 1;              // in a count, how many forms the met sides stand for
  std::uint64_t reported = 0;  // how many true fillings there have been

 private:
  bool may_meet(const Condition& condition, const Value& subject, const Value& object);

  bool has_unproved_condition_ = false;  // as of the last `truth`
};

}  // namespace getting100::templates
