// Two promises about files, on seeded random ones: no line that could hold a puzzle vanishes, and a hand
// with consistent separators is read as that hand.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/runtime/text.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/rows.hpp"

namespace getting100::test {
namespace {

using files::Layout;
using Texts = std::vector<std::string>;

Texts random_hand(Random& random) {
  Texts numbers(random.between(3, 6));
  for (std::string& number : numbers)
    number = std::to_string(random.percent(30) ? 25 * random.between(1, 4) : random.between(1, 13));
  return numbers;
}

/// One slip of the kind that typing, pasting or a full disk leaves in a line.
std::string damaged(std::string line, Random& random) {
  const std::size_t at = random.between(1, line.size() - 1);
  switch (random.between(0, 4)) {
    case 0:
      return line.erase(at, 1);
    case 1:
      return line.substr(0, std::max(at, line.size() - 3));
    case 2:
      return line.insert(at, random.pick(Texts{",", ";", "\t", " ", "\"", "O", "?", "\xE9", "NA"}));
    case 3:
      return random.pick(Texts{"- ", "1. ", "• ", "\"", " ", "> "}) + line;
    default:
      return line + random.pick(Texts{",", " ", ".", "\"", " ok", " # why"});
  }
}

/// A file that is built line by line, and what must be found in it.
struct SampleFile {
  struct Puzzle {
    std::uint64_t line;
    std::string arguments;  // empty if it is damaged, and so may be read in any way or refused
  };

  void add_line(const std::string& line) {
    text += line + '\n';
    lines += 1 + static_cast<std::uint64_t>(std::ranges::count(line, '\n'));
  }

  void add_puzzle(const std::string& line, const std::string& arguments, Random& random) {
    std::string written = random.percent(25) ? damaged(line, random) : line;
    // Two stray quotes can make a proper cell of several lines, so a file gets only one.
    if (std::ranges::count(written, '"') != std::ranges::count(line, '"') &&
        std::exchange(has_stray_quote, true))
      written = line;
    puzzles.push_back({lines + 1, written == line ? arguments : ""});
    add_line(written);
  }

  Layout layout;
  std::string text{};
  std::uint64_t lines = 0;
  std::vector<Puzzle> puzzles{};
  bool has_stray_quote = false;
};

SampleFile file_of_hands(Random& random) {
  enum class Form : std::uint8_t { plain, sheet, markdown, json };
  const Form form =
      random.pick(std::vector{Form::plain, Form::sheet, Form::sheet, Form::markdown, Form::json});
  const std::string gap = random.pick(Texts{",", ";", "\t"});
  SampleFile file{{.kind = Layout::Kind::combine}};
  if (form != Form::plain) file.layout.answer = "answer";
  if (random.percent(30)) file.add_line("Week 3");
  if (form == Form::sheet) file.add_line(fmt::format("answer{0}numbers{0}target", gap));
  if (form == Form::markdown) file.add_line("| answer | numbers | target |\n|---|:--|--:|");
  for (std::size_t row = 0, rows = random.between(2, 8); row < rows; ++row) {
    const Texts hand = random_hand(random);
    const std::string numbers = separated(hand, " ");
    const std::size_t target = random.between(100, 999);
    const std::string answer = random.pick(Texts{"4*6", "# Answer: 4+6", "#1", "## So", "- 4", "", "answer"});
    const std::string line =
        form == Form::plain      ? fmt::format("{}{}{}", separated(hand, gap), gap, target)
        : form == Form::sheet    ? fmt::format("{1}{0}{2}{0}{3}", gap, answer, numbers, target)
        : form == Form::markdown ? fmt::format("| {} | {} | {} |", answer, numbers, target)
                                 : fmt::format(R"({{"answer":"{}","nums":[{}],"target":{}}})", answer,
                                               separated(hand, ","), target);
    const std::string arguments = fmt::format("{} {}", numbers, target);
    // A file of JSON is known by its first row.
    if (form == Form::json && row == 0) {
      file.add_line(line);
    } else {
      file.add_puzzle(line, arguments, random);
    }
    if (random.percent(20)) file.add_line(random.pick(Texts{"", "# a note"}));
  }
  return file;
}

SampleFile file_of_templates(Random& random) {
  SampleFile file{{.kind = Layout::Kind::fill}};
  for (std::size_t rows = random.between(2, 6); rows > 0; --rows) {
    const std::string text = random.pick(Texts{"8 _ 4 _ 2 = 4", "TO + GO = OUT", "  TO\n+ GO\n----\n OUT",
                                               "TO\nGO+\n---\nOUT", " 3_5\n+27_\n----\n 623\n----",
                                               " 345\n+278\n----", "3 _ 5\n2 7 _ +\n-----\n6 2 3"});
    file.add_puzzle(text, text, random);
    file.add_line("");
  }
  return file;
}

/// Whether the line belongs to a bad row that begins above it, as after a quote that never closes.
bool is_taken_along(std::uint64_t line, const std::vector<ReadRow>& rows) {
  const auto next = std::ranges::upper_bound(rows, line, {}, &ReadRow::line);
  return next != rows.begin() && next[-1].text.find("below with it") != std::string::npos;
}

}  // namespace

TEST_CASE("every line that could hold a puzzle is answered, or is a bad row") {
  std::size_t bad_rows = 0;
  for (int round = 0; round < rounds(6000); ++round) {
    Random random(round);
    const SampleFile file = round % 4 == 0 ? file_of_templates(random) : file_of_hands(random);
    CAPTURE(round, file.text);
    const std::vector<ReadRow> rows =
        read_rows(file.text, file.layout, [&] { return random.between(1, 60); });
    for (const SampleFile::Puzzle& puzzle : file.puzzles) {
      CAPTURE(puzzle.line);
      const auto row = std::ranges::find(rows, puzzle.line, &ReadRow::line);
      if (row == rows.end() && puzzle.arguments.empty() && is_taken_along(puzzle.line, rows)) continue;
      REQUIRE(row != rows.end());
      // Once its rule is damaged, the `TO` that opens a file is a title, which standard error quotes.
      REQUIRE((row->kind != ReadRow::Kind::remark || (file.layout.is_fill() && puzzle.arguments.empty())));
      if (!puzzle.arguments.empty()) REQUIRE(separated(row->arguments, " ") == puzzle.arguments);
      bad_rows += row->kind == ReadRow::Kind::bad ? 1U : 0U;
    }
  }
  CHECK(std::cmp_greater(bad_rows, rounds(500)));
}

TEST_CASE("a hand with any consistent separators is read as that hand") {
  const Texts gaps{" ", "  ", ",", ", ", ";", "; ", "\t", " | "};
  for (int round = 0; round < rounds(6000); ++round) {
    Random random(round);
    const Texts hand = random_hand(random);
    const std::string target = std::to_string(random.between(1, 999));
    const std::string gap = random.pick(gaps);
    const std::string list = separated(hand, gap);
    // `25,100,100` may be one number, if anything else than a comma sets the target apart.
    const bool may_be_one = gap == "," && std::all_of(hand.begin() + 1, hand.end(),
                                                      [](const std::string& n) { return n.size() == 3; });
    Texts lines{fmt::format("{}{}{}", list, gap, target), fmt::format("{} = {}", list, target),
                fmt::format("[{}] -> {}", list, target), fmt::format("{}: {}", target, list),
                fmt::format("({}) {}", list, target)};
    if (!may_be_one && gap.starts_with(','))
      lines.push_back(fmt::format("{}{}{}", list, random.text(" \t", 1), target));
    const std::string line = random.pick(Texts{"", "", " ", "1. ", "12) ", "b) ", "* ", "•\t"}) +
                             random.pick(lines) + random.pick(Texts{"", "", " ", " # note"});
    CAPTURE(round, line);
    const std::vector<ReadRow> rows =
        read_rows(line, {.kind = Layout::Kind::combine}, [] { return SIZE_MAX; });
    REQUIRE(rows.size() == 1);
    CAPTURE(rows[0].text);
    REQUIRE(separated(rows[0].arguments, " ") == separated(hand, " ") + ' ' + target);
  }
}

}  // namespace getting100::test
