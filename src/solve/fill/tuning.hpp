// The constants of the searches for fillings that trade one cost for another. They change the time and memory
// that a search takes, and perhaps the order of its fillings, but never which fillings there are.
#pragma once

#include <cstddef>
#include <cstdint>

namespace getting100::templates::tuning {

/// Setting up the backward search takes about as long as walking this many forms.
inline constexpr std::uint64_t fewest_forms_to_meet = 1 << 12;
/// A listing is cut into backward searches of at most this many forms, whose tables take some tens of
/// megabytes.
inline constexpr std::uint64_t most_forms_to_meet = std::uint64_t{1} << 36;
/// Where steps must be whole, few values arise, so a search may have this many forms.
inline constexpr std::uint64_t most_whole_forms_to_meet = std::uint64_t{1} << 60;
/// With only `+` and `-`, a search may have any number of forms if its numbers total at most this.
inline constexpr std::int64_t largest_sum_to_meet = 1 << 14;
/// If the tables do not fit in memory, a walk takes over up to this many forms, which take about a minute.
inline constexpr std::uint64_t most_forms_to_walk = 500'000'000;
/// One backward search asks for at most this many values of numbers with open blanks.
inline constexpr std::uint64_t most_values_to_ask_for = 1 << 20;
/// Asking for this many values takes about as long as a walk takes to sift one form.
inline constexpr std::uint64_t values_asked_per_form = 64;
/// A listing derives the ways to this many values at a time.
inline constexpr std::size_t values_per_derivation = 256;

/// A side with fewer forms, or a run of fewer numbers, is quicker to walk than to bound.
inline constexpr std::uint64_t fewest_forms_to_bound = 256;
inline constexpr std::size_t fewest_numbers_to_bound = 3;
/// With parentheses, enclosing all runs of a side takes time cubic in its numbers.
inline constexpr std::size_t most_numbers_to_bound_with_parens = 24;
/// One step of interval arithmetic takes about as long as this many steps of a search.
inline constexpr std::size_t steps_per_enclosure = 8;

/// Past these, multiplying out costs more than choosing a blank first and trying again.
inline constexpr std::size_t most_monomials = 1 << 12;
inline constexpr std::size_t highest_degree = 32;
/// Setting up a sieve takes about as long as trying this many choices.
inline constexpr std::uint64_t most_choices_to_try = 32;

/// A blank with fewer values than this, on average, is chosen at once.
inline constexpr double most_branches_of_a_determined_blank = 1.5;
/// Making a plan takes about as long as searching this many branches.
inline constexpr double branches_worth_a_second_plan = 1000;
/// A second plan must promise this many times fewer branches, since estimates are rough, and fillings from
/// the weightiest digits come in a more natural order.
inline constexpr double lead_of_a_second_plan = 2;

/// Bounding a sum by the items that are left pays if the sum has at least this many open blanks, and the
/// template at most this many constraints.
inline constexpr std::size_t fewest_weights_to_rank = 3;
inline constexpr std::size_t most_constraints_to_rank = 3;
/// The weights of such a sum count as close within this ratio. Those of a sum of words lie further apart.
inline constexpr std::int64_t widest_ratio_of_close_weights = 32;
/// Bisection stops at pieces of this size, whose values are tried one by one.
inline constexpr std::int64_t smallest_piece_of_a_range = 5;

/// The planner expects one choice in this many to pass a checkpoint.
inline constexpr double strictness_of_a_checkpoint = 8;

/// The sieve reports its work to the worker after about this many steps.
inline constexpr std::int64_t steps_between_pauses = 1 << 12;
/// The sieve sets up its caches after this many branches, so a small search never pays for them.
inline constexpr std::int64_t branches_before_caching = 1 << 16;
/// Caches that save nothing may cost about one part in this many of a search.
inline constexpr std::int64_t branches_per_credit = 64;
/// A lookup in a cache takes about as long as this many branches.
inline constexpr std::int64_t branches_per_lookup = 20;
inline constexpr std::size_t most_bytes_per_cache = 1 << 24;

/// A bound that leaps too far costs a whole search, so an extreme leaps only after this many gains in a row.
/// Each leap is the last gain times the growth.
inline constexpr int gains_before_leaping = 3;
inline constexpr int growth_of_leaps = 8;

/// A search of fewer choices than this ends before threads would pay. Ten different letters have fewer.
inline constexpr std::uint64_t choices_worth_threads = 1 << 22;
/// Threads share out the forms, or else the choices of the first blanks, where there are this many.
inline constexpr std::uint64_t branches_to_share = 64;
/// A thread hands on its fillings once they have this many characters: rarely, but in little memory.
inline constexpr std::size_t characters_per_handful = 1 << 12;

}  // namespace getting100::templates::tuning
