// A puzzle's solutions as a Python iterator, for `solutions` and `fill`. The Solver hands solutions to a
// callback, so it runs on a thread of its own. That thread never touches Python, and it waits while the
// reader is far behind.
#pragma once

#include <unistd.h>

#include <deque>
#include <memory>
#include <string>

#include "getting100/solver.hpp"
#include "options/options.hpp"

namespace getting100::python {

class SolutionIterator {
 public:
  SolutionIterator(Puzzle puzzle, const Targets& target, Question question, const Setup& setup);
  /// Stops the search.
  ~SolutionIterator();

  /// After the last line it throws StopIteration, or GaveUpError if the search hit a limit. Bad input that
  /// shows only in the search, such as an unknown that is left open, is a ValueError.
  std::string next();

 private:
  struct Search;

  Setup setup_;
  std::unique_ptr<Search> search_;
  std::deque<std::string> lines_;  // taken over from the search; the GIL guards them
  pid_t process_ = getpid();       // a forked child has no copy of the thread
};

}  // namespace getting100::python
