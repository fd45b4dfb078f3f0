#include "core/runtime/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace getting100 {
namespace {

/// Files that are absent, or say `max` or `-1`, set no limit.
void obey_group(const std::string& folder, ContainerLimits& limits) {
  for (const char* file : {"/memory.max", "/memory.high", "/memory.limit_in_bytes"}) {
    if (std::uint64_t bytes = 0; std::ifstream(folder + file) >> bytes)
      limits.bytes = std::min(limits.bytes, bytes);
  }
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (!(std::ifstream(folder + "/cpu.max") >> quota >> period)) {
    std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
  }
  if (quota > 0 && period > 0)
    limits.cores = std::min(limits.cores, static_cast<std::uint64_t>((quota + period - 1) / period));
}

std::uint64_t address_space() {
  std::uint64_t bytes = UINT64_MAX;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  return bytes;
}

}  // namespace

ContainerLimits container_limits(const std::string& root) {
  ContainerLimits limits;
  std::ifstream membership(root + "/proc/self/cgroup");
  // A line is `4:cpu,cpuacct:/path` in version 1, and `0::/path` in version 2.
  std::string id;
  std::string controllers;
  std::string path;
  while (std::getline(membership, id, ':') && std::getline(membership, controllers, ':') &&
         std::getline(membership, path)) {
    const std::string names = ',' + controllers + ',';
    if (!controllers.empty() && names.find(",cpu,") == std::string::npos &&
        names.find(",memory,") == std::string::npos)
      continue;
    const std::string top = (root + "/sys/fs/cgroup/").append(controllers);
    for (; path.starts_with('/') && path.size() > 1; path.resize(path.rfind('/')))
      obey_group(top + path, limits);
    obey_group(top, limits);
  }
  return limits;
}

unsigned available_cores() {
  unsigned cores = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0)
    cores = static_cast<unsigned>(CPU_COUNT(&set));
#endif
  return static_cast<unsigned>(std::clamp<std::uint64_t>(cores, 1, container_limits().cores));
}

std::size_t default_max_memory() {
  const auto installed =
      static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  return std::min<std::uint64_t>({installed, container_limits().bytes, address_space(), SIZE_MAX}) / 2;
}

void return_freed_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

std::size_t affordable_threads() {
  // A thread reserves a stack, commonly 8 MiB, and glibc gives it a heap of 64 MiB.
  constexpr std::uint64_t bytes_per_thread = 72 << 20;
  return std::min<std::uint64_t>(address_space() / 4 / bytes_per_thread, SIZE_MAX);
}

}  // namespace getting100
