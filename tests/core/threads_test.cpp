// Threads, timing and the machine's limits change no answer.
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <numeric>
#include <stdexcept>
#include <thread>

#include "core/runtime/in_order.hpp"
#include "core/runtime/machine.hpp"
#include "getting100/number.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/shell.hpp"

namespace getting100::test {
namespace {

void check_same_with_any_jobs(const std::string& command, const std::string& input, const std::string& jobs) {
  const Outcome one = shell(command + " -j 1", input);
  const Outcome many = shell(command + " -j " + jobs, input);
  CAPTURE(command, input, jobs);
  CHECK(one.status != 2);
  CHECK(many.status == one.status);
  CHECK(many.out == one.out);
  CHECK(many.err == one.err);
}

std::string random_puzzle(bool is_combine, std::size_t size, Random& random) {
  std::string words;
  for (std::size_t i = 0; i < size; ++i)
    words += is_combine ? std::to_string(random.between(1, 100)) + ' ' : random.text("123456789", 1);
  return words + (is_combine ? "" : " +-x/ ") +
         std::to_string(random.between(1, random.percent(50) ? 999 : 9'999'999));
}

}  // namespace

TEST_CASE("results are handed on in order, though pieces finish out of it") {
  const bool in_caller = GENERATE(false, true);
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<int> finished = 0;
  std::vector<std::uint64_t> results;
  bool were_all_in_caller = true;
  CHECK(work_in_order({.jobs = 4, .is_long = true, .hands_on_in_caller = in_caller}, [&](JobThread& thread) {
    while (thread.next(1000)) {
      while (thread.piece() == 0 && finished < 5) std::this_thread::yield();
      const std::uint64_t first = 2 * thread.piece();
      if (thread.piece() % 10 == 9 && thread.wait_for_turn()) {
        results.insert(results.end(), {first, first + 1});
        continue;
      }
      for (const std::uint64_t result : {first, first + 1}) {
        thread.hand_on([&, result] {
          results.push_back(result);
          were_all_in_caller = were_all_in_caller && std::this_thread::get_id() == caller;
          return true;
        });
      }
      finished += 1;
    }
  }));
  std::vector<std::uint64_t> expected(2000);
  std::iota(expected.begin(), expected.end(), 0);
  CHECK((results == expected));
  CHECK((were_all_in_caller || !in_caller));
}

TEST_CASE("a result is handed on though its thread was between pieces when the caller finished") {
  std::atomic<bool> is_between = false;
  int delivered = 0;
  CHECK(work_in_order({.jobs = 2, .is_long = true, .hands_on_in_caller = true}, [&](JobThread& thread) {
    if (thread.number() == 0) {
      while (!is_between) std::this_thread::yield();
      return;
    }
    thread.next();
    thread.next([&](std::size_t /*portion*/) {
      is_between = true;
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      return true;
    });
    thread.hand_on([&] { return ++delivered > 0; });
  }));
  CHECK(delivered == 1);
}

TEST_CASE("nothing is handed on after a refusal or an exception, and endless work ends") {
  const bool in_caller = GENERATE(false, true);
  const bool throws = GENERATE(false, true);
  std::uint64_t handed_on = 0;
  std::atomic<int> early_ends = 0;
  const ThreadPlan plan{
      .jobs = 4, .is_long = true, .hands_on_in_caller = in_caller, .on_early_end = [&] { ++early_ends; }};
  const auto work = [&](JobThread& thread) {
    while (thread.next()) {
      thread.hand_on([&] {
        if (++handed_on == 300 && throws) throw std::length_error("full");
        return handed_on < 300;
      });
    }
  };
  if (throws) {
    CHECK_THROWS_AS(work_in_order(plan, work), std::length_error);
  } else {
    CHECK(!work_in_order(plan, work));
  }
  CHECK(handed_on == 300);
  CHECK(early_ends == 1);
}

TEST_CASE("a job of one piece starts no thread") {
  std::atomic<int> threads = 0;
  work_in_order({.jobs = 8}, [&](JobThread& thread) {
    for (++threads; thread.next(1);) thread.hand_on([] { return true; });
  });
  CHECK(threads == 1);
}

TEST_CASE("a deal is the same with any jobs") {
  check_same_with_any_jobs("getting100 generate 400 --numbers 4 --seed 1 --format json", "", "4");
}

TEST_CASE("a row that fits the memory limit is answered with any jobs") {
  const std::string row = "11975871035033 -*/^^^ 791\n";
  check_same_with_any_jobs("getting100 --batch - --max-memory 16M", row + row, "64");
  const std::string hard = "100 75 50 25 9 8 7 99999989\n";
  CHECK(shell("getting100 combine --batch - --max-memory 32M -j 64", hard + hard + hard).status == 1);
}

TEST_CASE("seeded puzzles give the same bytes with any jobs, under any memory limit") {
  const std::vector<std::string> memories{"64K", "200K", "500K", "1M", "2M", "4M", "1G"};
  const std::vector<std::string> questions{"-b", "-n", "-c", "-s"};
  for (int round = 0; round < 32; ++round) {
    Random random(round);
    const bool is_combine = round % 2 == 0;
    const std::string command = std::string(is_combine ? "getting100 combine " : "getting100 --any ") +
                                random.pick(questions) + " --max-memory " + random.pick(memories) + ' ';
    const std::string jobs = std::to_string(random.between(2, 16));
    std::string rows;
    for (int row = 0; row < 12; ++row) rows += random_puzzle(is_combine, random.between(3, 6), random) + '\n';
    check_same_with_any_jobs(command + "--batch -", rows, jobs);
    check_same_with_any_jobs(command + random_puzzle(is_combine, is_combine ? 7 : 9, random), "", jobs);
  }
}

TEST_CASE("the time limit does not count a slow reader") {
  const Outcome range = shell("getting100 12345 '+-*/' 1..70000 --any --time-limit 1.5 | (sleep 2; cat)");
  CHECK(lines_of(range.out).size() == 70'000);
  CHECK(!contains(range.out + range.err, "gave up"));
}

TEST_CASE("the time limit does not count other rows") {
  const std::string hard = "101 102 103 104 105 106 107 108 109 110 111 112 113 114 1234567890123456789012\n";
  // The last row has so much to print that it waits for its turn.
  const Outcome outcome =
      shell("getting100 combine --batch - --use-all --time-limit 1 -j 8", hard + hard + "1 2 1..70000\n");
  CHECK(contains(outcome.out, "gave up on 1234567890123456789012\n"));
  CHECK(outcome.out.ends_with("\tno solution for 70000\n"));
}

TEST_CASE("a reader that has gone is noticed on a socket") {
  std::array<int, 2> ends{};
  REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
  close(ends[0]);
  const Outcome outcome =
      shell("getting100 combine {101..116} 1234567890123456789012345 --use-all -c --time-limit 20 >&" +
            std::to_string(ends[1]) + "; echo $?");
  close(ends[1]);
  CHECK(outcome.out == "141\n");
  CHECK(outcome.err.empty());
}

TEST_CASE("a dumb terminal gets no escape codes") {
  const Outcome outcome = terminal(
      "TERM=dumb getting100 combine {101..116} 1234567890123456789012345 --use-all -j 1 --time-limit 1.3");
  CHECK(contains(outcome.out, "gave up"));
  CHECK(!contains(outcome.out, "\x1B"));
}

TEST_CASE("the library still works in an atexit handler") {
  static constexpr int parsed_rightly = 42;
  static constexpr auto parses = [] {
    return Number::parse(std::string(90, '6') + "/2").text() == std::string(90, '3');
  };
  static_cast<void>(std::fflush(nullptr));
  const pid_t child = fork();
  if (child == 0) {
    static_cast<void>(std::atexit([] { _exit(parses() ? parsed_rightly : 1); }));
    parses();
    std::exit(0);
  }
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  CHECK((WIFEXITED(status) && WEXITSTATUS(status) == parsed_rightly));
}

TEST_CASE("the tightest control group binds, in either version") {
  const auto limits_of = [](const std::string& name,
                            std::initializer_list<std::pair<const char*, const char*>> files) {
    const std::filesystem::path root = scratch_folder() / name;
    for (const auto& [path, text] : files) {
      create_directories((root / path).parent_path());
      std::ofstream(root / path) << text << '\n';
    }
    const ContainerLimits limits = container_limits(root.string());
    return std::pair(limits.cores, limits.bytes);
  };
  using Limits = std::pair<std::uint64_t, std::uint64_t>;
  CHECK(limits_of("v1", {{"proc/self/cgroup", "5:cpuset:/x\n4:memory:/a/b\n3:cpu,cpuacct:/a/b\n0::/"},
                         {"sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712"},
                         {"sys/fs/cgroup/memory/a/memory.limit_in_bytes", "1000"},
                         {"sys/fs/cgroup/memory/a/b/memory.limit_in_bytes", "2000"},
                         {"sys/fs/cgroup/cpu,cpuacct/a/cpu.cfs_quota_us", "250000"},
                         {"sys/fs/cgroup/cpu,cpuacct/a/cpu.cfs_period_us", "100000"},
                         {"sys/fs/cgroup/cpu,cpuacct/a/b/cpu.cfs_quota_us", "-1"},
                         {"sys/fs/cgroup/cpu,cpuacct/a/b/cpu.cfs_period_us", "100000"}}) == Limits(3, 1000));
  CHECK(limits_of("v2", {{"proc/self/cgroup", "0::/a"},
                         {"sys/fs/cgroup/memory.max", "5000"},
                         {"sys/fs/cgroup/cpu.max", "max 100000"},
                         {"sys/fs/cgroup/a/memory.max", "max"},
                         {"sys/fs/cgroup/a/cpu.max", "50000 100000"}}) == Limits(1, 5000));
  CHECK(limits_of("high", {{"proc/self/cgroup", "0::/a"},
                           {"sys/fs/cgroup/memory.high", "max"},
                           {"sys/fs/cgroup/a/memory.max", "5000"},
                           {"sys/fs/cgroup/a/memory.high", "3000"}}) == Limits(UINT64_MAX, 3000));
  CHECK(limits_of("none", {}) == Limits(UINT64_MAX, UINT64_MAX));
}

// The sanitizers cannot start in a small address space, and take memory of their own.
#ifndef GETTING100_SANITIZE

TEST_CASE("a batch on eight threads stays within one and a half times the memory limit") {
  // The peak is read while the program waits for more rows.
  const Outcome outcome =
      shell(R"(coproc { exec getting100 combine --batch - --game year --max-memory 32M -j 8; }
for row in {1..10}; do echo '4 6 4 2 3 2 4 -16756/5'; done >&"${COPROC[1]}"
for row in {1..10}; do read -r answer <&"${COPROC[0]}"; done
grep VmHWM "/proc/$COPROC_PID/status" | tr -dc 0-9)");
  CAPTURE(outcome.err);
  const std::uint64_t kibibytes = std::stoull(outcome.out);
  CHECK(kibibytes > 16 << 10);
  CHECK(kibibytes <= 48 << 10);
}

TEST_CASE("a small address space only means fewer threads") {
  std::string rows;
  Random random(0);
  for (int row = 0; row < 3000; ++row) rows += random_puzzle(true, 5, random) + '\n';
  const std::string alone = shell("getting100 combine --batch - -j 1", rows).out;
  REQUIRE(lines_of(alone).size() == 3000);
  for (const std::string limit : {"60000", "400000"})
    CHECK(shell("ulimit -v " + limit + "; getting100 combine --batch - -j 8", rows).out == alone);
}

#endif

}  // namespace getting100::test
