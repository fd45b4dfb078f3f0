// The real program's hints, ratings, verdicts and deals, in text and in JSON.
#include "support/expect.hpp"

namespace getting100::test {

TEST_CASE("a hint gives away the first steps, and never the last") {
  check_prints("combine 50 2 8 17 --hint", 0, "2 steps: 50 / 2 = 25; ...\n");
  check_prints("combine --hint 8 2 4", 0, "1 step: ...\n");
  check_prints("123456789 +-- 100 --hint=2", 0, "3 steps: 123 - 45 = 78; 78 - 67 = 11; ...\n");
  check_prints("123456789 +-- 100 --hint=99999999999999999999", 0,
               "3 steps: 123 - 45 = 78; 78 - 67 = 11; ...\n");
  check_prints("combine 2 3 3..5 --hint", 1, "3\t0 steps: ...\n4\tno solution for 4\n5\t1 step: ...\n");
  check_prints("123456789 +-- 100 --hint=2 --format json", 0,
               R"({"target":"100","steps":3,"hint":["123 - 45 = 78","78 - 67 = 11"]}
)");
  check_prints("combine 2 3 4..5 --hint --format json", 1,
               R"({"target":"4","expression":null,"value":null,"match":false}
{"target":"5","steps":1,"hint":[]}
)");
  check_prints("combine --batch - --hint <<<'50 2 8 17'", 0, "50 2 8 17\t2 steps: 50 / 2 = 25; ...\n");
  check_prints("combine 3 3 8 8 --game 24 --hint=2 --format unicode", 0,
               "3 steps: 8 ÷ 3 = 8/3; 3 − (8/3) = 1/3; ...\n");
  check_prints("combine 5 7 11 100 --hint -n", 1, "2 steps: 11 + 7 = 18; ... = 90 (nearest to 100)\n");
  check_refuses("combine 1 2 3 --hint=0", "'0'");
  check_refuses("combine 1 2 3 --hint=", "--hint");
  check_refuses("combine 1 2 3 --hint -f", "--first excludes --hint");
}

TEST_CASE("max and min are answered as their values are") {
  check_prints("123456789 +-- max", 0, "1 - 2 - 3 + 456789 = 456785\n");
  check_prints("combine 2 3 4 MIN --use-all -c", 0, "2\n");
  check_prints("23 +x max --any -l", 0,
               "*******\n23 = 23\n*******\n2 + 3 = 5\n2 * 3 = 6\n3 possible equations tested\n");
  check_prints("10 / max", 1, "no solution\n");
  check_refuses("generate 1 --target max", "'max'");
}

TEST_CASE("a map has a character for each target") {
  const std::string legend = "1-9 fewest numbers   + ten or more   . no solution\n";
  check_prints("combine 2 3 50 0..104 --format map", 1,
               "  0: .211.22... 3.....3... ..3..2..3. .......... ....33.223\n"
               " 50: 1322.33... .......... .....3.... .......... ....3..3..\n"
               "100: 2..3.\n26 of 105 solved\n" +
                   legend);
  check_prints("combine 1 8..12 --reuse --ops + --format map", 0, " 8: 89+++\n5 of 5 solved\n" + legend);
  check_prints("combine --batch - --format map <<<'2 3 1..'", 0,
               "    1: 211.\n2 3 1..\t3 of 4 solved\n" + legend);
  CHECK(shell("getting100 12 + 12..13 --any --format map").out.starts_with("12: 0.\n"));
  CHECK(shell("getting100 combine {101..120} 1..3 --use-all --max-memory 1K --format map")
            .out.starts_with("1: ???\n"));
  CHECK(contains(terminal("getting100 combine 2 3 4..5 --format map").out, "m.\x1B[0m"));
  check_refuses("combine 2 3 5 --format map", "a range");
  check_refuses("combine 2 3 all --format map", "a range");
  check_refuses("combine 2 3 1..5 --format map -c", "--count");
  check_refuses("fill 1_2 --format map", "'map'");
}

TEST_CASE("a rating has one decimal") {
  const auto without_figures = [](const std::string& arguments) {
    return shell("getting100 " + arguments + " | sed -E 's/[0-9]+[.][0-9]/N/'").out;
  };
  CHECK(without_figures("combine 2 3 6 --rate") == "N\n");
  CHECK(without_figures("combine 2 3 6..7 --rate") == "6\tN\n7\tno solution for 7\n");
  CHECK(without_figures("combine 2 3 6..7 --rate --format json") ==
        "{\"target\":\"6\",\"difficulty\":N}\n{\"target\":\"7\",\"difficulty\":null}\n");
  check_refuses("12 + 3 --rate", "--rate is for combine");
  check_refuses("combine 4 4 8 --rate --sqrt", "--sqrt");
  check_refuses("combine --batch - --rate --game fours", "--game fours");
}

TEST_CASE("unicode has its signs, and stars as wide as the line") {
  check_prints("combine 50 2 8 17 --format unicode", 0, "50 ÷ 2 − 8 = 17\n");
  check_prints("23 x 6 --format unicode", 0, "*********\n2 × 3 = 6\n*********\n1 possible equation tested\n");
}

TEST_CASE("a verdict is one line, in every format") {
  check_prints("combine 8 2 4 --check '8 ÷ 2'", 0, "right: 8 / 2 = 4\n");
  check_prints("combine 8 2 4 --check=8/2 --format rpn", 0, "right: 8 2 / = 4\n");
  check_prints("combine 8 2 4 --check 8x2", 1, "wrong: makes 16, not 4\n");
  check_prints("combine 8 2 5 --check none", 0, "right: no solution for 5\n");
  check_prints("1234 -- -35 --check 1-2-34", 0, "right: 1 - 2 - 34 = -35\n");
  check_prints("combine 8 2 4 --check 8x2 --format json", 1,
               R"({"target":"4","expression":"8 * 2","value":"16","match":false,"verdict":"value",)"
               R"("reason":"makes 16, not 4"})"
               "\n");
  check_prints("combine 8 2 5 --check none --format json", 0,
               R"({"target":"5","expression":null,"value":null,"match":true,"verdict":"right","reason":null})"
               "\n");
  check_refuses("combine 8 2 1..5 --check 8/2", "'1..5'");
  check_refuses("combine --batch - --target 1..5 --check reply", "'1..5'");
  check_refuses("combine 8 2 4 --check 8/2 -q", "exclude");
  CHECK(terminal("getting100 combine 8 2 5 --check 8/2").out == "wrong: makes 4, not 5\r\n");
}

TEST_CASE("whatever an answer holds, it is judged") {
  check_prints("combine 8 2 4 --check '[[8/2]]'", 0, "right: 8 / 2 = 4\n");
  check_prints("combine 88 22 110 --check '[[88  ++22]]' --check '[88+22]'", 0, "right: 88 + 22 = 110\n");
  for (const std::string answer :
       {"''", "--help", "--", "-q", "'{}'", "%%", R"($'"\\\e\xff')", "[[88//22]]"}) {
    const Outcome outcome =
        shell("getting100 combine 8 2 4 --format json --check " + answer + " | jq -r .verdict");
    CAPTURE(answer, outcome.err);
    CHECK(outcome.out == "unreadable\n");
  }
}

TEST_CASE("a claim that cannot be settled gives up") {
  const Outcome outcome = shell(
      "getting100 combine {101..120} 1234567890123456789012345 --use-all --check none --time-limit 0.05");
  CHECK(outcome.status == 3);
  CHECK(outcome.out == "gave up on 1234567890123456789012345\n");
}

TEST_CASE("generate prints puzzles as a batch reads them") {
  const std::string pair = "generate 1 --numbers 2 --from 3 --target 9";
  check_prints(pair, 0, "3 3 9\n");
  CHECK(shell("getting100 " + pair + " --format json | jq -c '.difficulty |= type'").out ==
        R"({"numbers":["3","3"],"target":"9","expression":"3 * 3","difficulty":"number"})"
        "\n");
  CHECK(shell("getting100 generate 20 --game 24 --unique | getting100 combine --game 24 --batch - -c | cut "
              "-f 2 | uniq")
            .out == "1\n");
  CHECK(
      shell("getting100 generate 9 --target 10 --game 24 --numbers 3 | grep -cE '^([0-9]+ ){3}= 10$'").out ==
      "9\n");
  const Outcome few = shell("getting100 generate 5 --numbers 2 --from 3 --target 1..20");
  CHECK(few.status == 1);
  CHECK(lines_of(few.out).size() == 3);
  CHECK(contains(few.err, "only 3 "));
}

TEST_CASE("a terminal is told the seed that deals the same puzzles again") {
  const std::string shown = terminal("getting100 generate 5 >first").out;
  REQUIRE(shown.starts_with("getting100: --seed "));
  const std::string seed = shown.substr(12, shown.find(" deals") - 12);
  CHECK(terminal("getting100 generate 5 " + seed + " | cmp - first").out.empty());
}

TEST_CASE("generate refuses what it cannot deal") {
  check_refuses("generate", "COUNT");
  check_refuses("generate many", "'many'");
  check_refuses("generate 10000001", "10000000");
  check_refuses("generate 5 24", "'24'");
  check_refuses("generate 5 --difficulty hrad", "easy, medium or hard");
  check_refuses("generate 5 --hard", "did you mean --difficulty hard?");
  check_refuses("generate 5 --numbers 9", "1 to 8");
  check_refuses("generate 5 --numbers 4..3", "'4..3'");
  check_refuses("generate 5 --from 1..1,000", "thousands");
  check_refuses("generate 5 --from 1.5", "'1.5'");
  check_refuses("generate 5 --seed -1", "'-1'");
  check_refuses("generate 5 --game fours", "countdown, 24 or blanks");
  check_refuses("generate 5 --sqrt", "not for generate");
  check_refuses("generate 5 --ops ^", "'^'");
  check_refuses("generate 5 --target 1/2", "--fractions");
  check_refuses("combine 1 2 3 --seed 1", "--seed is for generate");
}

}  // namespace getting100::test
