#include "bench/stopwatch.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <stdexcept>

namespace getting100::bench {

Timing time_once(const Command& command, const Conditions& conditions) {
  constexpr std::size_t ending_size = 200;
  Command words = command;
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
  if (conditions.into_null)
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  std::vector<char> bytes(128 << 10);

  Timing timing;
  const auto started = std::chrono::steady_clock::now();
  const auto elapsed = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
  };
  pid_t child = 0;
  if (posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) != 0)
    throw std::runtime_error("cannot run " + command[0]);
  close(ends[1]);
  for (pollfd output{ends[0], POLLIN, 0};;) {
    const double left = conditions.time_limit - elapsed();
    timing.timed_out = left < 0 || poll(&output, 1, static_cast<int>(left * 1000)) == 0;
    const ssize_t size = timing.timed_out ? 0 : read(ends[0], bytes.data(), bytes.size());
    if (size <= 0) break;
    const auto kept = std::min(static_cast<std::size_t>(size), ending_size);
    timing.ending.erase(0, timing.ending.size() - std::min(timing.ending.size(), ending_size - kept));
    timing.ending.append(bytes.data() + size - kept, kept);
  }
  if (timing.timed_out) kill(child, SIGKILL);
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  timing.seconds = elapsed();
  timing.megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
  timing.status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  close(ends[0]);
  posix_spawn_file_actions_destroy(&actions);
  return timing;
}

Timing median_of(std::vector<Timing> timings) {
  std::ranges::sort(timings, {}, &Timing::seconds);
  Timing median = timings[timings.size() / 2];
  median.megabytes = std::ranges::max(timings, {}, &Timing::megabytes).megabytes;
  return median;
}

}  // namespace getting100::bench
