// `generate` for Python: deals puzzles as the program does, and returns them as dicts.
#pragma once

#include <string>
#include <vector>

#include "python/calls.hpp"

namespace getting100::python {

/// `files` and `rows` hold the puzzles to exclude. Each row is a tuple of numbers, target and template.
py::list deal(py::handle count, const py::dict& keywords, const std::vector<std::string>& files,
              const py::list& rows);

}  // namespace getting100::python
