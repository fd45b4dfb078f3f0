// A filling in the making, and the searches that complete it. Each returns false once no more are wanted.
#pragma once

#include "solve/fill/form.hpp"

namespace getting100::templates {

/// For a search that wants no fillings, but the largest or smallest value that they give the last side.
struct Extreme {
  [[nodiscard]] bool is_better(const Value& value) const {
    const Relation beats = is_largest ? Relation::greater : Relation::less;
    return (!best || holds(value, beats, *best)) && (!limit || !holds(value, beats, *limit));
  }

  bool is_largest;
  std::optional<Value> limit{};  // no value beyond this counts
  std::optional<Value> best{};   // so far
};

struct Draft {
  Draft(const Template& its_source, Worker& its_worker, Extreme* its_extreme);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  [[nodiscard]] BlankSet open() const { return source->all_blanks() & ~choices.chosen(); }
  /// Whether the side's relation to the one before holds, as far as their values are known.
  [[nodiscard]] bool may_hold(std::size_t side) const;
  /// Works out all that is chosen, and says whether every such step is allowed and every such relation holds.
  bool may_be_true();
  /// Once all is chosen: passes the filling on, if it is true.
  bool report();

  const Template* source;
  Worker* worker;
  Extreme* extreme;  // or null
  SideGrammar grammar;
  Choices choices;
  std::vector<Form> forms;     // one for each side
  std::vector<bool> is_met;    // for each side, whether `meet` has dealt with it
  Value ways = 1;              // in a count, how many forms those sides stand for
  std::uint64_t reported = 0;  // true fillings
};

/// Chooses the search for what is left.
bool complete(Draft& draft);

/// Tries every form of the sides that are not met, and in each chooses the open blanks.
bool walk(Draft& draft);
/// Whether a walk is long enough to share out.
bool suits_threads(const Template& source);

/// Whether the statement that opens with this side has so many forms that `meet` is faster.
bool suits_meeting(const Template& source, std::size_t first_side);
/// Finds that statement's forms by the backward search, and completes the draft with each.
bool meet(Draft& draft, std::size_t first_side);

/// Once the forms are chosen: works backwards to the missing number. Throws InputError if endlessly many fit.
bool find_missing_number(Draft& draft);

}  // namespace getting100::templates
