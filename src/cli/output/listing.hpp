// The listing of one puzzle, which is written on all cores.
#pragma once

#include "cli/options/task.hpp"
#include "cli/output/console.hpp"
#include "getting100/listing.hpp"

namespace getting100::cli {

/// For a task whose question is Question::list. Prints its equations as a Printer would, but not the summary.
ListingSummary print_listing(const Task& task, const Options& options, const Settings& settings,
                             Console& console);

}  // namespace getting100::cli
