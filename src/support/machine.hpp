// What the machine, the container and the process limits allow.
#pragma once

#include <cstddef>

namespace getting100 {

unsigned available_cores();

/// Half of the memory that this process may use.
std::size_t default_max_memory();

}  // namespace getting100
