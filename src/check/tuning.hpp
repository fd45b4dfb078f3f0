// The bounds on the time and memory that checking any answer may take. An answer is untrusted text, and a
// model in training may write anything. Each bound is far more than an honest answer needs.
#pragma once

#include <cstddef>
#include <cstdint>

namespace getting100::check_tuning {

/// Bytes of the answer, once it is found in the reply. A row of a file may have as many. The trees that are
/// built from the answer take some fifty times that at most.
inline constexpr std::size_t longest_answer = 1 << 20;

/// Characters of one side of an equation, or of one calculation in prose.
inline constexpr std::size_t longest_expression = 100'000;

inline constexpr std::size_t most_nested_brackets = 1'000;

/// Roughly nanoseconds, for all the arithmetic of an answer.
inline constexpr std::int64_t allowance = 1'000'000'000;

/// The digits of a power or a factorial. Any other step may have twice as many, which is `most_words` machine
/// words. The step after it then still fits the allowance.
inline constexpr int most_digits = 1'000'000;
inline constexpr std::size_t most_words = 2 * most_digits / 19;

/// The nested roots of an irrational value that one step states and another uses.
inline constexpr unsigned most_roots_in_a_result = 16;

/// The readings of a hand's steps that steps.cpp follows for one reply. Twenty numbers give rise to
/// thousands.
inline constexpr std::size_t most_readings = 2'000'000;

/// Numbers and operators in the steps for digits in order or for a template, and the bytes of all the
/// expressions that are built from those steps. Nine digits give rise to a few hundred expressions.
inline constexpr std::size_t most_nodes_in_working = 400;
inline constexpr std::size_t most_bytes_in_readings = 16 << 20;

/// `--lenient` judges the last calculation, then the last two, and so on. These bound how many calculations
/// it takes, and their bytes. A solution has 64 numbers at most.
inline constexpr std::size_t most_steps_in_prose = 64;
inline constexpr std::size_t longest_steps_in_prose = 20'000;

/// An answer may state some of a template's conditions and not others. Every choice among so many is tried.
inline constexpr std::size_t most_conditions_skipped = 8;

}  // namespace getting100::check_tuning
