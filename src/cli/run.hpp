// The two ways to run. Each throws InputError or OutputError.
#pragma once

#include "cli/console.hpp"
#include "cli/options.hpp"

namespace getting100::cli {

ExitStatus run_puzzle(const Options& options, Console& console);
ExitStatus run_batch(const std::string& path, const Options& options, Console& console);

inline ExitStatus status_of(const Summary& summary) {
  if (!summary.gave_up.empty()) return ExitStatus::gave_up;
  return summary.solved == summary.targets ? ExitStatus::solved : ExitStatus::unsolved;
}

}  // namespace getting100::cli
