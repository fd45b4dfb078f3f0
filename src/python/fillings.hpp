// A template's solutions as a Python iterator. The Solver hands them to a callback, so it runs on a thread of
// its own, which never touches Python and waits while the reader is far behind.
#pragma once

#include <unistd.h>

#include <deque>
#include <memory>
#include <string>

#include "getting100/solver.hpp"

namespace getting100::python {

class Fillings {
 public:
  Fillings(FillPuzzle puzzle, Question question, Settings settings);
  /// Stops the search.
  ~Fillings();

  /// After the last line it throws StopIteration, or GaveUpError if the search hit a limit.
  std::string next();

 private:
  struct Search;

  std::unique_ptr<Search> search_;
  std::deque<std::string> lines_;  // taken over from the search; the GIL guards them
  pid_t process_ = getpid();       // a forked child has no copy of the thread
};

}  // namespace getting100::python
