// Times a whole process, with its output going into a pipe that is read as fast as it fills.
#pragma once

#include <string>
#include <vector>

namespace getting100::bench {

using Command = std::vector<std::string>;

struct Conditions {
  double time_limit = 100;  // in seconds; then the process is killed
  bool into_null = false;   // standard output goes to /dev/null, and not into the pipe
};

struct Timing {
  double seconds = 0;
  double megabytes = 0;  // at its peak
  int status = 0;        // 128 and more for a signal
  bool timed_out = false;
  std::string ending;  // of its output
};

Timing time_once(const Command& command, const Conditions& conditions);

/// The median time and the highest peak.
Timing median_of(std::vector<Timing> timings);

}  // namespace getting100::bench
