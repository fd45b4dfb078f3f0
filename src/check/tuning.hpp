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

/// Roughly nanoseconds, for all the arithmetic of an answer.
inline constexpr std::int64_t allowance = 1'000'000'000;

/// Of a power or a factorial. Any step may have twice as many, which still leaves the next within the
/// allowance.
inline constexpr int most_digits = 1'000'000;
inline constexpr std::size_t most_words = 2 * most_digits / 19;

/// Of an irrational value that one step states and another uses.
inline constexpr unsigned most_roots_in_a_result = 16;

/// Readings of steps that are followed, in all. Twenty numbers give rise to thousands.
inline constexpr std::size_t most_readings = 2'000'000;

/// Numbers and operators in the steps for digits in order or for a template, and the bytes of all the
/// expressions that are built from those steps. Nine digits give rise to a few hundred expressions.
inline constexpr std::size_t most_nodes_in_working = 400;
inline constexpr std::size_t most_bytes_in_readings = 16 << 20;

/// The end of a text in prose is judged again for each calculation that is added to it. These bound
/// how often, and its bytes. A solution has 64 numbers at most.
inline constexpr std::size_t most_steps_in_prose = 64;
inline constexpr std::size_t longest_steps_in_prose = 20'000;

}  // namespace getting100::check_tuning
