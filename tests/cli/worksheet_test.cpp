// Pages to print: their puzzles, their rules and their key.
#include "support/expect.hpp"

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
  const Texts commands = texts_of(markup, "<code>", "</code>");
  REQUIRE(commands.size() == 2);
  CHECK(shell(commands[0]).out == markup);
  CHECK(contains(commands[1], " --game " + game));
  CHECK(shell("cat >answers.csv; " + commands[1] + " --total", sheet).out == "Ann\t12 of 12 right\n");
  CHECK(markup.starts_with("<!DOCTYPE html>"));
  CHECK(markup.ends_with("</html>\n"));
  CHECK(!contains(markup, "{{"));
}

TEST_CASE("a page that was dealt without a seed can be made again") {
  const std::string markup = printed("generate 3 --game 24 --target=-5 --format html");
  CHECK(shell(texts_of(markup, "<code>", "</code>").at(0)).out == markup);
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
  CHECK(answers_of(templates).at(2) == "3. 21 + 81 = 102");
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
        "Use + and − to make the number in the circle. Use each number once.");
  CHECK(rules_of("").starts_with(
      "Use +, −, × and ÷ to make the number in the circle. Use each number at most once. "
      "You do not need them all. Every step must give a whole number. No step may go below 0."));
  CHECK(rules_of("--game blanks --ops +-") ==
        "Write + or − in each circle. You may use a sign more than once. No step may go below 0. Work from "
        "left to right.");
  CHECK(rules_of("--game blanks --ops +-x").ends_with("Do × before + and −, and each from left to right."));
  const auto rules_for = [](const std::string& command, const std::string& row) {
    return texts_of(printed(command + " --batch - --format html", row), R"(<p class="rules")", "</p>").at(0);
  };
  CHECK(rules_for("combine --game 24", "3 3 8 8")
            .ends_with("once. You may use brackets. A step may give a fraction."));
  CHECK(rules_for("combine --game 24", "6 6 6 6").ends_with("once."));
  CHECK(rules_for("fill", "TO + GO = OUT") ==
        "Each letter stands for a digit, and no two letters for the same one. No number starts with 0.");
  CHECK(contains(rules_for("fill --digits 1..4", "?? x ?? = max"),
                 "Choose from 1 to 4. Use each at most once."));
}

}  // namespace getting100::test
