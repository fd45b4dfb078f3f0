// The constants of templates that trade one cost for another. None changes which fillings there are.
#pragma once

#include <cstddef>
#include <cstdint>

namespace getting100::blanks::tuning {

/// Setting up the backward search takes about as long as walking this many forms.
inline constexpr std::uint64_t fewest_forms_to_meet = 1 << 12;
/// Fillings stream from searches over at most this many forms, whose tables take some tens of megabytes.
inline constexpr std::uint64_t most_forms_to_meet = std::uint64_t{1} << 36;
/// So do searches with only `+` and `-`, on numbers that total at most this.
inline constexpr std::int64_t largest_sum_to_meet = 1 << 14;
/// Where tables do not fit, a walk takes over if it ends within about a minute.
inline constexpr std::uint64_t most_forms_to_walk = 500'000'000;

/// Past these, multiplying out costs more than choosing a digit first and trying again.
inline constexpr std::size_t most_monomials = 1 << 12;
inline constexpr int highest_degree = 32;

/// Fewer choices than this are searched before a thread could start. Ten letters have fewer.
inline constexpr std::uint64_t choices_worth_threads = 1 << 22;
/// Threads share out whole forms where there are this many, and else the choices of the first digits.
inline constexpr std::uint64_t forms_to_share = 64;
inline constexpr int digits_to_share = 2;
/// A thread hands on its fillings once they have this many characters: rarely, but in little memory.
inline constexpr std::size_t characters_per_handful = 1 << 12;

}  // namespace getting100::blanks::tuning
