// What was written for releases 1.0 and 1.1 still works. Every expected text here is what that release
// printed.
#include "compatibility/names-1.1.hpp"
#include "compatibility/program-1.0.hpp"
#include "compatibility/program-1.1.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace getting100::test {

TEST_CASE("commands written for earlier releases keep their output and their status") {
  const std::string release = GENERATE("1.0", "1.1");
  const std::string recorded =
      read_file(GETTING100_SOURCE_DIR "/tests/compatibility/commands-" + release + ".txt");
  REQUIRE(recorded.starts_with("$ "));
  for (std::size_t at = 0; at < recorded.size();) {
    const std::size_t end = recorded.find('\n', recorded.find("\nstatus ", at) + 1) + 1;
    const std::string expected = recorded.substr(at, end - at);
    const std::string command = expected.substr(2, expected.find('\n') - 2);
    const Outcome outcome =
        shell("set -o pipefail; export LC_ALL=C; " + command + R"( | sed $'s/\e/\\\\e/g')");
    CHECK("$ " + command + '\n' + outcome.out + "status " + std::to_string(outcome.status) + '\n' ==
          expected);
    at = end;
  }
}

TEST_CASE("a program written for 1.0 prints the same") {
  CHECK(written_for_1_0::run() == R"(digits combine 533
123 - 45 = 78; 78 - 67 = 11; 11 + 89 = 100 | 123 45 - 67 - 89 + = 100
8 / 3 = 8/3; 3 - (8/3) = 1/3; 8 / (1/3) = 24 | 8 3 8 3 / - / = 24
9 = 9 | 9 = 9
6:1
7:0
168
1
5 of 9
2 ^ 10 = too large
7/211
refused
)");
}

TEST_CASE("a program written for 1.1 prints the same") {
  CHECK(written_for_1_1::run() == R"(√(9)! = 6 | 2 sqrt(9) = 3
123 − 45 − 67 + 89 = 100 | 3 123 - 45 = 78
rated 1
1
right2 value1 numbers0 solvable0 unreadable0 4 * 6 = 24 why
2 6 5 1 110 64
[1 + 23:24] 12 + 3! 1 of 2
)");
}

}  // namespace getting100::test
