// What bounds the time and memory that any answer takes. Each is far more than an earnest answer needs.
#pragma once

#include <cstddef>
#include <cstdint>

namespace getting100::check_tuning {

/// Bytes of the place where the answer is: as many as a row of a file may have. Its trees take some
/// fifty times that at most.
inline constexpr std::size_t longest_answer = 1 << 20;

/// Characters of one side of an equation, or of one calculation in prose.
inline constexpr std::size_t longest_expression = 100'000;

inline constexpr std::size_t most_nested_brackets = 1'000;

/// The work, in products of two words, for all that an answer says beside its own expression: about a second.
inline constexpr std::int64_t allowance_for_statements = 100'000'000;

/// Readings of steps that are followed, in all. Twenty numbers give rise to thousands.
inline constexpr std::size_t most_readings = 2'000'000;

/// The end of a text in prose is judged again for each calculation that is added to it. These bound
/// how often, and its bytes. A solution has 64 numbers at most.
inline constexpr std::size_t most_steps_in_prose = 64;
inline constexpr std::size_t longest_steps_in_prose = 20'000;

}  // namespace getting100::check_tuning
