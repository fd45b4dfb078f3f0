// Pages to print: their puzzles, their rules and their key.
#include <fmt/format.h>

#include <algorithm>

#include "core/runtime/text.hpp"
#include "support/expect.hpp"
#include "support/random.hpp"

namespace getting100::test {
namespace {

std::string printed(const std::string& arguments, const std::string& input = "") {
  return shell("getting100 " + arguments, input).out;
}

std::string page(const std::string& arguments) {
  return printed("generate " + arguments + " --seed 5 --format html");
}

/// Of each element that opens so, what a reader sees, with single spaces and a `_` for each box.
std::vector<std::string> texts_of(const std::string& markup, const std::string& opening,
                                  const std::string& closing) {
  std::vector<std::string> texts;
  for (std::size_t at = 0; (at = markup.find(opening, at)) != std::string::npos;) {
    std::string& text = texts.emplace_back();
    for (const std::size_t end = markup.find(closing, at); at < end; ++at) {
      char seen = markup[at] == '\n' ? ' ' : markup[at];
      if (seen == '<') {
        seen = std::string_view(markup).substr(at).starts_with(R"(<span class="box )") ? '_' : ' ';
        at = markup.find('>', at);
      }
      if (seen != ' ' || (!text.empty() && text.back() != ' ')) text += seen;
    }
    if (text.ends_with(' ')) text.pop_back();
  }
  return texts;
}

std::string rules_of(const std::string& options) {
  return texts_of(page("1 " + options), R"(<p class="rules")", "</p>").at(0);
}

std::vector<std::string> puzzles_of(const std::string& markup) {
  return texts_of(markup, R"(<li class="puzzle")", "</li>");
}

std::vector<std::string> answers_of(const std::string& markup) {
  return texts_of(markup, R"(<li class="answer")", "</li>");
}

using Texts = std::vector<std::string>;

/// The key's two commands, as a reader would type them.
Texts commands_of(const std::string& markup) {
  Texts commands = texts_of(markup, "<code>", "</code>");
  for (std::string& command : commands) {
    if (const std::size_t at = command.find("&gt;"); at != std::string::npos) command.replace(at, 4, ">");
  }
  return commands;
}

std::string page_again(const std::string& markup) {
  return shell(commands_of(markup).at(0) + "; cat sheet.html").out;
}

Texts paragraphs_for(const std::string& command, const std::string& rows) {
  return texts_of(printed(command + " --batch - --format html", rows), R"(<p class="rules")", "</p>");
}

/// Whether working such as `6 - 8 = -2; -2 + 9 = 7`, with so many of the puzzle's numbers left over, obeys
/// the printed rules. It knows nothing but their words.
bool obeys(const std::string& rules, std::string_view working, std::size_t left_over) {
  const std::string signs = rules.substr(0, rules.find('.'));
  for (const std::string_view step : pieces(working, ";")) {
    const std::vector<std::string_view> words = pieces(step, " ");
    if (words.size() < 5) continue;
    const std::string sign = words[1] == "-" ? "−" : words[1] == "*" ? "×" : words[1] == "/" ? "÷" : "+";
    if (!contains(signs, sign)) return false;
    if (words[4].starts_with('-') && contains(rules, "No step may go below 0.")) return false;
    if (contains(std::string(words[4]), "/") && contains(rules, "Every step must give a whole number."))
      return false;
  }
  return left_over == 0 || contains(rules, "You do not need them all.");
}

}  // namespace

TEST_CASE("a worksheet has the puzzles of its seed, and its key's commands make it again and mark it") {
  const std::string game = GENERATE("24", "countdown", "blanks");
  const std::string deal = "12 --game " + game + " --ops '+-*/'";
  const std::string markup = page(deal + " --title \"Ann's class\" -j 2");
  const Texts dealt = lines_of(printed("generate --seed 5 " + deal));
  const Texts puzzles = puzzles_of(markup);
  const Texts answers = answers_of(markup);
  REQUIRE(puzzles.size() == 12);
  REQUIRE(answers.size() == 12);
  std::string sheet = game == "blanks" ? "name,template,answer\n" : "name,numbers,target,answer\n";
  for (std::size_t i = 0; i < 12; ++i) {
    const std::string place = std::to_string(i + 1) + ". ";
    std::string shown = dealt.at(i);
    std::string cells = shown;
    if (game != "blanks") {
      cells[shown.rfind(' ')] = ',';
      shown.insert(shown.rfind(' '), " =");
    }
    CHECK(puzzles[i] == place + shown);
    REQUIRE(answers[i].starts_with(place));
    sheet += "Ann," + cells + ',' + answers[i].substr(place.size()) + '\n';
  }
  const Texts commands = commands_of(markup);
  REQUIRE(commands.size() == 2);
  CHECK(page_again(markup) == markup);
  CHECK(contains(commands[1], " --game " + game));
  CHECK(shell("cat >answers.csv; " + commands[1] + " --total", sheet).out == "Ann\t12 of 12 right\n");
  CHECK(markup.starts_with("<!DOCTYPE html>"));
  CHECK(markup.ends_with("</html>\n"));
  CHECK(!contains(markup, "{{"));
}

TEST_CASE("a page that was dealt without a seed can be made again") {
  const std::string markup = printed("generate 3 --game 24 --target=-5 --format html");
  CHECK(page_again(markup) == markup);
}

TEST_CASE("the key names the files that its command needs") {
  const std::string markup =
      shell(
          "echo '1 2 3 4' >'last week'; getting100 generate 3 --game 24 --format html --exclude 'last week'")
          .out;
  CHECK(contains(markup, "and with 'last week' unchanged"));
  CHECK(page_again(markup) == markup);
  CHECK(contains(printed("fill --batch - --format html", "1 _ 2 = 3"), "its standard input unchanged"));
  CHECK(!contains(page("1"), "unchanged"));
}

TEST_CASE("on random sheets, the key's command marks right just what obeys the printed rules") {
  std::size_t right = 0;
  std::size_t wrong = 0;
  for (int round = 0; round < rounds(24); ++round) {
    Random random(round);
    const bool has_blanks = round % 3 == 0;
    std::string deal =
        fmt::format("generate 6 --seed {} --numbers 3 --from 1..9 --target 1..12 --ops '{}'",
                    random.between(0, 9999), random.pick(Texts{"+-", "+*", "+/", "-*", "*/", "+-*/"}));
    deal +=
        has_blanks ? " --game blanks" : random.pick(Texts{"", " --use-all", " --fractions", " --game 24"});
    const std::string markup = printed(deal + " --format html");
    const std::string rules = texts_of(markup, R"(<p class="rules")", "</p>").at(0);
    CAPTURE(deal, rules);

    // The pupils find every way to the target, under no rule at all.
    const std::string any_way = has_blanks ? "fill" : "combine --fractions";
    std::string sheet = has_blanks ? "name,template,answer\n" : "name,numbers,target,answer\n";
    std::vector<bool> expected;
    const std::string puzzles = printed(deal + " --format csv");
    const Texts as_lines = lines_of(printed(any_way + " --batch - -s", puzzles));
    const Texts as_steps = lines_of(printed(any_way + " --batch - -s --format steps", puzzles));
    for (std::size_t i = 0; i < as_lines.size(); ++i) {
      std::string cells = as_lines[i];
      if (!has_blanks) cells[cells.rfind(' ', cells.find('\t'))] = ',';
      cells[cells.find('\t')] = ',';
      sheet += "Ann," + cells + '\n';
      const std::string working = as_steps.at(i).substr(as_steps[i].find('\t') + 1);
      expected.push_back(obeys(rules, working, contains(working, ";") ? 0 : 1));
    }
    const Texts marks = lines_of(shell("cat >answers.csv; " + commands_of(markup).at(1), sheet).out);
    REQUIRE(marks.size() == expected.size());
    for (std::size_t i = 0; i < marks.size(); ++i) {
      CAPTURE(as_steps[i], marks[i]);
      CHECK(contains(marks[i], "\tright: ") == expected[i]);
      ++(expected[i] ? right : wrong);
    }
  }
  CHECK((right > 20 && wrong > 10));
}

TEST_CASE("the key fills every box, and lists the letters") {
  CHECK(answers_of(printed("fill --batch - --format html --digits 2,3,5,7 --reuse",
                           "  □□□\n×  □□\n-----\n □□□□\n□□□□\n-----\n□□□□□\n")) ==
        Texts{"1. 775 × 33 = 25575 Partial products: 2325, 2325"});
}

TEST_CASE("a page and its key show a template as it was typed") {
  const std::string markup =
      printed("fill --batch - --format html",
              "1/2 + _ = 3/4\n0.5 + _ = 1.25\n3² + _ = 25\n2x + 3 = 27\n 345\n+278\n----\n");
  CHECK(puzzles_of(markup) == Texts{"1. 1 / 2 + _ = 3 / 4", "2. 0.5 + _ = 1.25", "3. 3² + _ = 25",
                                    "4. 2x + 3 = 27", "5. 3 4 5 + 2 7 8 _"});
  CHECK(texts_of(markup, R"(<span class="fraction")", "</i>").size() == 2);
  CHECK(answers_of(markup) == Texts{"1. 1/2 + 1/4 = 3/4", "2. 0.5 + 0.75 = 1.25", "3. 3² + 16 = 25",
                                    "4. 2 × 12 + 3 = 27 x\u00A0=\u00A012", "5. 345 + 278 = 623"});
  CHECK(paragraphs_for("fill", "1/2 + _ = 3/4") == Texts{"Write the missing number in each long box."});
  CHECK(paragraphs_for("fill", "7 x n = 84") == Texts{"Each letter stands for a number."});
  CHECK(paragraphs_for("fill", "🍎 + 🍎 = 4") == Texts{"Each picture stands for a number."});
}

TEST_CASE("a page explains conditions, and an equals sign that is to be placed") {
  const std::string conditions =
      printed("fill --batch - --format html", "AB is prime; BA is square; A > 5\n");
  CHECK(puzzles_of(conditions) == Texts{"1. AB is prime BA is square A &gt; 5"});
  CHECK(answers_of(conditions).at(0).starts_with("1. 61 is prime; 16 is square; 6 &gt; 5 A"));
  CHECK(contains(conditions, "Every line of a puzzle must be true. A prime has exactly two factors"));
  const std::string placed = printed("fill --ops +-= --batch - --format html", "2 _ 3 _ 5 _ 10\n");
  CHECK(puzzles_of(placed) == Texts{"1. 2 _ 3 _ 5 _ 10"});
  CHECK(contains(
      placed, "Write = in exactly one circle, to make a true equation. Write + or − in each of the other"));
  CHECK(shell("cat >answers.csv; " + commands_of(placed).at(1) + " --total",
              "name,template,answer\nAnn,2 _ 3 _ 5 _ 10,2+3+5=10\n")
            .out == "Ann\t1 of 1 right\n");
}

TEST_CASE("a page of more than 10000 puzzles is refused before any is solved") {
  check_refuses("generate 10001 --format html", "at most 10000 puzzles");
  // The first row would take minutes.
  const std::string slow = "101 102 103 104 105 106 107 108 109 110 111 112 1234567890123456789012\n";
  for (const std::string& rows : {slow + "1 2 3 1..1000000\n", slow + repeated("1 2 3\n", 10'000)}) {
    const Outcome outcome = shell("getting100 combine --batch - --format html --max-memory 10M", rows);
    CHECK((outcome.status == 2 && outcome.out.empty() && lines_of(outcome.err).size() == 1));
  }
  CHECK(puzzles_of(printed("combine --batch - --format html", "1 2 1..9999\n1 x\n1 2 3\n")).size() == 10'000);
}

TEST_CASE("a sheet of mixed puzzles says which rules are for which") {
  const Texts hands = paragraphs_for("combine", "4 6 24\n1/2 4 2\n3 8 24\n2 2 4\n");
  REQUIRE(hands.size() == 2);
  CHECK((hands[0].starts_with("Puzzles 1, 3–4: ") && contains(hands[0], "whole number")));
  CHECK((hands[1].starts_with("Puzzle 2: ") && !contains(hands[1], "whole number")));
  const Texts templates = paragraphs_for("fill", "8 _ 4 = 2\nTO + GO = OUT\n8 _ 4 = 5\n");
  REQUIRE(templates.size() == 3);
  CHECK(templates[0] == "Puzzles 1, 3: Write +, −, × or ÷ in each circle.");
  CHECK(templates[2].starts_with("Some puzzles may have no answer."));
}

TEST_CASE("a file of any kind of puzzle becomes a worksheet") {
  const std::string hands =
      printed("combine --game 24 --batch - --format html -j 4", "3 3 8 8\n1 x 2\n1 1 1 1\n2 3 = max\n");
  CHECK(puzzles_of(hands) == Texts{"1. 3 3 8 8 = 24", "2. 1 1 1 1 = 24", "3. 2 3 ="});
  CHECK(answers_of(hands) == Texts{"1. 8 ÷ (3 − 8 ÷ 3) = 24", "2. There is no solution.", "3. 3 × 2 = 6"});

  const std::string digits = printed("--batch - --format html", "123456789 +-- 100\n");
  CHECK(puzzles_of(digits) == Texts{"1. 1 2 3 4 5 6 7 8 9 Signs: + − − = 100"});
  CHECK(answers_of(digits) == Texts{"1. 123 − 45 − 67 + 89 = 100"});

  const std::string templates =
      printed("fill --batch - --format html",
              "template\n_ + 17 = 42\n1 < ?; 7 _ 2 = 5\n\"  TO\n+ GO\n----\n OUT\"\n");
  CHECK(puzzles_of(templates) == Texts{"1. _ + 17 = 42", "2. 1 &lt; _ 7 _ 2 = 5", "3. T O + G O O U T"});
  CHECK(answers_of(templates).at(2) ==
        "3. 21 + 81 = 102 T\u00A0=\u00A02, O\u00A0=\u00A01, G\u00A0=\u00A08, U\u00A0=\u00A00");
}

TEST_CASE("there is a line for each step") {
  CHECK(texts_of(page("1"), R"(<div class="line")", "</div>").size() == 5);
  CHECK(texts_of(page("1 --game 24"), R"(<div class="line")", "</div>").size() == 3);
}

TEST_CASE("without its key, a page has no answer and no seed") {
  const std::string markup = printed("generate 3 --seed 987654321 --format html --no-key");
  CHECK((puzzles_of(markup).size() == 3 && answers_of(markup).empty() && !contains(markup, "987654321")));
}

TEST_CASE("a worksheet's title stays text") {
  const std::string markup = page("1 --title $'5 & 6 </title><script>{{rules}}\\xff'");
  CHECK(contains(markup, "<h1>5 &amp; 6 &lt;/title&gt;&lt;script&gt;{{rules}}\\xff</h1>"));
  CHECK(!contains(markup, "<script"));
  CHECK(contains(page("1 --title ''"), "<h2>Answers</h2>"));
  check_refuses("generate 1 --format html --numbers 9", "9");
}

TEST_CASE("a worksheet's rules are true to the options, and say no more than its puzzles need") {
  CHECK(rules_of("--numbers 3 --from 1..10 --target 1..20 --ops +- --use-all") ==
        "Use + and − to make the number in the circle. Use each number once. No step may go below 0. Work "
        "from left to right.");
  CHECK(rules_of("").starts_with(
      "Use +, −, × and ÷ to make the number in the circle. Use each number at most once. "
      "You do not need them all. Every step must give a whole number. No step may go below 0."));
  CHECK(rules_of("--game blanks --ops +-") ==
        "Write + or − in each circle. You may use a sign more than once. Do not add brackets. No step may go "
        "below 0. Work from "
        "left to right.");
  CHECK(rules_of("--game blanks --ops +-x").ends_with("Do × before + and −, and each from left to right."));
  const auto rules_for = [](const std::string& command, const std::string& row) {
    return paragraphs_for(command, row).at(0);
  };
  CHECK(contains(rules_for("combine --game 24", "3 3 8 8"),
                 "You may use brackets. A step may give a fraction."));
  CHECK(!contains(rules_for("combine --game 24", "6 6 6 6"), "may"));
  CHECK(contains(rules_for("combine --decimals", "4 4 10"), "(.4 = 0.4)"));
  CHECK(contains(rules_for("fill --parens", "1 + 2 * 3 = 9"), "make the equation true"));
  CHECK(contains(rules_for("--left-to-right", "123 +* 9"),
                 "Do not use brackets. Work from left to right, whatever"));
  CHECK(
      rules_for("fill", "TO + GO = OUT") ==
      "Each letter stands for a digit, and no two letters for the same one. No number of two or more digits "
      "starts with 0.");
  CHECK(!contains(rules_for("fill", "A + B = 3"), "starts with 0"));
  CHECK(contains(rules_for("fill --digits 1..4", "?? x ?? = max"),
                 "Choose from 1 to 4. Use each item of that list at most once."));
}

}  // namespace getting100::test
