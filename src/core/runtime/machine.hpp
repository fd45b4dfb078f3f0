// The cores and memory that this process may use, which give the defaults of `--jobs` and `--max-memory`. The
// machine, the container's control groups and `ulimit` may each set a limit, and the tightest counts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace getting100 {

unsigned available_cores();

/// Half of the memory that this process may use.
std::size_t default_max_memory();

/// How many more threads may start under `ulimit -v`, if three quarters of the address space are to stay free
/// for the work.
std::size_t affordable_threads();

/// Gives the system what has been freed. The allocator would keep it for the thread that had it.
void return_freed_memory();

/// The tightest limits of this process's control groups and of those above them, in either version.
struct ContainerLimits {
  std::uint64_t cores = UINT64_MAX;
  std::uint64_t bytes = UINT64_MAX;
};

/// Tests pass a `root` folder that holds their own `/proc` and `/sys`.
ContainerLimits container_limits(const std::string& root = "");

}  // namespace getting100
