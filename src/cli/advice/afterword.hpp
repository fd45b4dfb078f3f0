// Hints for a person at a terminal, once a puzzle is answered. Scripts never see them. Each hint is tried
// first, in a search of a few hundredths of a second, and given only if it helps. advice.hpp has the advice
// for a command that was refused.
#pragma once

#include <optional>
#include <string>

#include "cli/arguments/task.hpp"
#include "cli/output/console.hpp"
#include "getting100/listing.hpp"

namespace getting100::cli {

/// After "no solution": the options or the other spelling that would give one, and what the search left out.
void advise_on_no_solution(const Task& task, const Options& options, const Summary& summary,
                           Console& console);

/// For a wrong answer: the option under which it would be right, if there is one.
std::optional<std::string> option_to_pass(const Options& options);
void advise_on_wrong_answer(const Options& options, Console& console);

/// After a listing that is taller than the window: says how many matches have scrolled by.
void count_matches(const ListingSummary& summary, Console& console);

}  // namespace getting100::cli
