// What a person at a terminal is told once a puzzle is answered. Scripts never see it.
#pragma once

#include "cli/arguments/task.hpp"
#include "cli/output/console.hpp"
#include "getting100/listing.hpp"

namespace getting100::cli {

/// After "no solution": the changes that a brief try shows to help, and what the rules left out.
void advise_on_no_solution(const Task& task, const Options& options, const Summary& summary,
                           Console& console);

/// For a wrong answer: the option under which it would be right, if there is one.
std::optional<std::string> option_to_pass(const Options& options);
void advise_on_wrong_answer(const Options& options, Console& console);

/// After a listing that is taller than the window: how many matches it had.
void count_matches(const ListingSummary& summary, Console& console);

}  // namespace getting100::cli
