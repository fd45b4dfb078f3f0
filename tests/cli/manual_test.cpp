// The manual says what the program does.
#include <set>
#include <span>

#include "cli/arguments/help.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace getting100::test {
namespace {

std::filesystem::path source(const std::string& name) {
  return std::filesystem::path(GETTING100_SOURCE_DIR) / name;
}

struct Example {
  std::string command;
  std::vector<std::string> output{};
};

/// The lines after `$ ` in `console` blocks, each with the lines below it.
std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  bool in_block = false;
  for (const std::string& line : lines_of(page)) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      examples.push_back({line.substr(2)});
    } else if (in_block) {
      examples.at(examples.size() - 1).output.push_back(line);
    }
  }
  return examples;
}

/// A line `...` stands for any lines.
bool matches(std::span<const std::string> shown, std::span<const std::string> printed) {
  if (shown.empty()) return printed.empty();
  if (shown[0] != "...")
    return !printed.empty() && shown[0] == printed[0] && matches(shown.subspan(1), printed.subspan(1));
  for (std::size_t skipped = 0; skipped <= printed.size(); ++skipped) {
    if (matches(shown.subspan(1), printed.subspan(skipped))) return true;
  }
  return false;
}

std::set<std::string> long_options_in(const std::string& text) {
  std::set<std::string> names;
  for (std::size_t at = text.find("--"); at != std::string::npos; at = text.find("--", at + 2)) {
    const std::string name = text.substr(at, text.find_first_not_of("-abcdefghijklmnopqrstuvwxyz", at) - at);
    if (name.size() > 3) names.insert(name);
  }
  return names;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

}  // namespace

TEST_CASE("the examples print what the manual shows") {
  std::vector<std::filesystem::path> pages{source("README.md")};
  for (const auto& entry : std::filesystem::directory_iterator(source("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  int count = 0;
  for (const std::filesystem::path& page : pages) {
    for (const Example& example : examples_in(read_file(page))) {
      const std::string printed =
          shell("export PARALLEL_HOME=$PWD LC_ALL=C; exec 2>&1\n" + example.command).out;
      CAPTURE(page.string(), example.command, printed.substr(0, 1000));
      CHECK(matches(example.output, lines_of(printed)));
      ++count;
    }
  }
  CHECK(count > 30);
}

TEST_CASE("the man page and the reference have every option of the help") {
  const std::set<std::string> options = long_options_in(
      shell(
          "for subject in digits combine generate fill files pages limits; do getting100 help $subject; done")
          .out);
  REQUIRE(options.size() > 20);
  CHECK(long_options_in(replaced(read_file(GETTING100_BINARY_DIR "/share/getting100.1"), "\\-", "-")) ==
        options);
  CHECK(long_options_in(replaced(read_file(source("docs/command-line.md")), "---", "")) == options);
}

TEST_CASE("the reference gives each game the options that it stands for") {
  const std::string page = replaced(read_file(source("docs/command-line.md")), "'", "");
  for (const Game& game : games()) {
    if (!game.rules) continue;
    const std::string words = cli::words_of(options_of(game));
    const std::string options = words.empty() ? "none" : '`' + words + '`';
    CHECK(contains(page, "| `" + std::string(game.name) + "` | " + options + " |"));
  }
}

TEST_CASE("the library's example is the program that is built against the package") {
  CHECK(contains(read_file(source("docs/library.md")), read_file(source("tests/consumer/main.cpp"))));
}

}  // namespace getting100::test
