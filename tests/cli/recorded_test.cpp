// Whole commands, with all that they print.
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace getting100::test {

TEST_CASE("recorded commands have their output and their status") {
  const std::string recorded = read_file(GETTING100_SOURCE_DIR "/tests/cli/recorded_commands.txt");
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

}  // namespace getting100::test
