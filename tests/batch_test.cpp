// The real program on files of puzzles.
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/shell.hpp"

namespace getting100::test {

TEST_CASE("each line starts with its puzzle") {
  CHECK(shell("getting100 combine --batch -", "[50, 2, 8] -> 17\n1,1,9\n").out ==
        "50 2 8 17\t50 / 2 - 8 = 17\n1 1 9\tno solution for 9\n");
  CHECK(shell("getting100 --batch - --target 2..3 -c", "12 +\n").out == "12 + 2..3\t2\t0\n12 + 2..3\t3\t1\n");
  CHECK(shell("getting100 --batch - --list", "12 + 4\n").out ==
        "12 + 4\t1 + 2 = 3\n12 + 4\t1 possible equation tested\n");
  CHECK(shell("getting100 combine --batch - --fields b,a", "a,b\n4,8 2\n").out == "8 2 4\t8 / 2 = 4\n");
  CHECK(shell("getting100 combine --batch - --target 4", "target,nums\n9,8 2\n").out == "8 2 4\t8 / 2 = 4\n");
}

TEST_CASE("the command line takes = and brackets as a row does") {
  for (const std::string words : {"50 2 8 = 17", "'[50, 2, 8]' 17", "[50, 2, 8] = 17", "'(' 50 2 8 ')' 17"})
    CHECK(shell("getting100 combine " + words).out == "50 / 2 - 8 = 17\n");
  CHECK(shell("getting100 12 + = 3 -b").out == "1 + 2 = 3\n");
  for (const std::string words : {"[50 2 8 17", "[50 2 8 17]", "50 = 2 8", "[] 17", "= 17"})
    CHECK(shell("getting100 combine " + words).status == 2);
}

TEST_CASE("a cell that is no single number is refused") {
  for (const std::string file : {"numbers,target\n#N/A,17\n", "n1,n2,target\n\"1,500\",,1500\n", "1,5;2;3\n",
                                 "Ann,4,6,24\nBen,3,8,24\n"}) {
    const Outcome outcome = shell("getting100 combine --batch -", file);
    CAPTURE(file);
    CHECK((outcome.status == 2 && outcome.out.empty()));
  }
}

TEST_CASE("rows of numbers without combine get advice") {
  CHECK(contains(shell("getting100 --batch -", "1 2 5 2 24\n").err, "put combine first"));
}

TEST_CASE("each row's answer is judged, in order, on any number of threads") {
  std::string rows;
  for (const std::string reply : {R"(,"reply":"4*6")", R"(,"reply":null)", R"(,"reply":"")", R"(,"reply":24)",
                                  R"(,"reply":"4\n+6")", ""})
    rows += R"({"nums":[4,6],"target":24)" + reply + "}\n";
  const std::string command = "getting100 combine --batch - --check reply --format json";
  CHECK(shell(command + R"( | jq -j '(.verdict // "bad") + " "')", rows).out ==
        "right unreadable unreadable numbers value bad ");
  for (int doubling = 0; doubling < 12; ++doubling) rows += rows;
  const Outcome alone = shell(command + " -j 1", rows);
  CHECK((alone.status == 2 && lines_of(alone.out).size() == 6 << 12));
  CHECK((shell(command + " -j 4", rows).out == alone.out));
  for (const std::string file : {"nums,target\n4 6,24\n", "4 6 24\n"})
    CHECK(contains(shell(command, file).err, "--check"));
}

TEST_CASE("a pause in the input changes nothing") {
  CHECK(
      shell(
          R"((for line in Puzzles id,numbers '7,1 2'; do echo "$line"; sleep 0.15; done) | getting100 combine --batch - --target 7)")
          .out == "1 2 7\tno solution for 7\n");
}

TEST_CASE("a bad row is reported, and the others are answered") {
  const std::string rows = "Week \x1B[1m3\n8 2 4\n1 \"t\\w\x7Fo\" 3\n1 1 9\n";
  const Outcome text = shell("cat >rows.txt; getting100 combine --batch rows.txt", rows);
  CHECK(text.status == 2);
  CHECK(text.out == "8 2 4\t8 / 2 = 4\n1 1 9\tno solution for 9\n");
  CHECK(text.err ==
        "rows.txt:1: skipped the title 'Week \\x1b[1m3'\nrows.txt:3: NUMBER is 't\\w\\x7fo': expected a "
        "whole number that is not negative\n");
  CHECK(shell("getting100 combine --batch - --format json", rows).out ==
        R"({"line":2,"puzzle":"8 2 4","target":"4","expression":"8 / 2","value":"4","match":true}
{"line":3,"error":"NUMBER is 't\\w\\x7fo': expected a whole number that is not negative"}
{"line":4,"puzzle":"1 1 9","target":"9","expression":null,"value":null,"match":false}
)");
  CHECK(shell("getting100 combine --batch -", "1 " + std::string(100'000, '?') + " 2\n").err.size() < 200);
}

TEST_CASE("the worst row decides the status") {
  const std::string command = "getting100 combine --batch - -q --use-all --max-memory 8M";
  const std::string hopeless =
      "101 102 103 104 105 106 107 108 109 110 111 112 113 114 1234567890123456789012\n";
  CHECK(shell(command, "").status == 0);
  CHECK(shell(command, "1 1 2\n").status == 0);
  CHECK(shell(command, "1 1 3\n1 1 2\n").status == 1);
  CHECK(shell(command, hopeless + "1 1 3\n").status == 3);
  CHECK(shell(command, "1 x 3\n" + hopeless).status == 2);
  CHECK(shell("getting100 combine --batch - --use-all --max-memory 8M -j 1", hopeless + "1 1 2\n")
            .out.ends_with("\n1 1 2\t1 + 1 = 2\n"));
}

TEST_CASE("what is wrong for every row is said once") {
  for (const std::string options : {"--batch no-such-file", "--batch .", "--batch - --target 1/2",
                                    "--batch - --ops %", "--batch - 1 2", "--batch - --fields a,b,c"}) {
    const Outcome outcome = shell("getting100 combine " + options, "1 1 2\n1 1 2\n");
    CAPTURE(options, outcome.err);
    CHECK((outcome.status == 2 && outcome.out.empty() && outcome.err.starts_with("getting100: ") &&
           lines_of(outcome.err).size() == 1));
  }
}

TEST_CASE("it works as a co-process") {
  const Outcome outcome = shell(R"(coproc getting100 combine --batch - --format json 2>/dev/null
for row in '1 x 2' '8 2 4' '3 2 6'; do echo "$row" >&"${COPROC[1]}"; read -t 60 -r answer <&"${COPROC[0]}"; echo "${answer:0:16}"; done)");
  CHECK(outcome.out == "{\"line\":1,\"error\n{\"line\":2,\"puzzl\n{\"line\":3,\"puzzl\n");
}

TEST_CASE("threads and GNU parallel give the bytes of a single run") {
  const std::string hands = selections({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}, 4, 4);
  const std::string command = GENERATE("getting100 combine --batch - --target 24 --use-all --fractions",
                                       "getting100 combine --batch - --target 20..24 -s");
  const std::string single = shell(command + " -j 1", hands).out;
  REQUIRE(lines_of(single).size() >= 1820);
  CHECK(shell(command + " -j 5", hands).out == single);
  // The login `:` is this machine, without ssh.
  const Outcome spread =
      shell("PARALLEL_HOME=$PWD parallel --pipe --keep-order --block 3k --sshlogin 2/: " + command + " -j 1",
            hands);
  CAPTURE(spread.err);
  CHECK(spread.out == single);
}

TEST_CASE("rows with long output stay in order") {
  const std::string rows = "123456789 +-* 1\n12 + 3\n987654321 +-* 2\n23 + 5\n111222333 +-* 3\n";
  CHECK(shell("getting100 --batch - -l --any -j 4 | cksum", rows).out ==
        shell("getting100 --batch - -l --any -j 1 | cksum", rows).out);
}

}  // namespace getting100::test
