// Times a whole process, with its output going into a pipe that is read as fast as it fills.
#pragma once

#include <string>
#include <vector>

namespace getting100::bench {

using Command = std::vector<std::string>;

struct Timing {
  double seconds = 0;
  double megabytes = 0;  // at its peak
  int status = 0;        // 128 and more for a signal
  std::string ending;    // of its output
};

Timing time_once(const Command& command);

/// The median time and the highest peak.
Timing median_of(std::vector<Timing> timings);

}  // namespace getting100::bench
