#include "support/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

namespace getting100 {
namespace {

/// This process's control group and those above it: a limit on any of them binds.
std::vector<std::string> control_groups() {
  std::vector<std::string> folders{"/sys/fs/cgroup"};
  std::ifstream membership("/proc/self/cgroup");
  for (std::string line; std::getline(membership, line);) {
    if (!line.starts_with("0::/")) continue;
    for (std::string path = line.substr(3); path.size() > 1; path.resize(path.rfind('/'))) {
      folders.push_back("/sys/fs/cgroup" + path);
    }
  }
  return folders;
}

}  // namespace

unsigned available_cores() {
  unsigned cores = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0)
    cores = static_cast<unsigned>(CPU_COUNT(&set));
#endif
  for (const std::string& folder : control_groups()) {
    unsigned quota = 0;
    unsigned period = 0;
    if (std::ifstream(folder + "/cpu.max") >> quota >> period && period > 0) {
      cores = std::min(cores, (quota + period - 1) / period);
    }
  }
  return std::max(cores, 1U);
}

std::size_t default_max_memory() {
  auto bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  const auto obey = [&](const std::string& file) {
    if (std::size_t limit = 0; std::ifstream(file) >> limit) bytes = std::min(bytes, limit);
  };
  obey("/sys/fs/cgroup/memory/memory.limit_in_bytes");
  for (const std::string& folder : control_groups()) obey(folder + "/memory.max");
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
  }
  return bytes / 2;
}

}  // namespace getting100
