// The real program on files of puzzles.
#include <fmt/format.h>

#include <fstream>

#include "core/runtime/text.hpp"
#include "files/exclusions.hpp"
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
                                 "Ann,4,6,24\nBen,3,8,24\n", "a,b,c,result\n4,6,2,\n"}) {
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
        "rows.txt:1: skipped the title 'Week \\x1b[1m3'\nrows.txt:3: NUMBER is 't\\w\\x7fo': expected "
        "one such as 25, -7, 1/2 or 0.5\n");
  CHECK(shell("getting100 combine --batch - --format json", rows).out ==
        R"({"line":2,"puzzle":"8 2 4","target":"4","expression":"8 / 2","value":"4","match":true}
{"line":3,"error":"NUMBER is 't\\w\\x7fo': expected one such as 25, -7, 1/2 or 0.5"}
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

TEST_CASE("under --header 0, a first line that might be a title is answered at once") {
  CHECK(shell(R"(coproc getting100 combine --batch - --header 0 --format json 2>/dev/null
echo 'four six 24' >&"${COPROC[1]}"; read -t 60 -r answer <&"${COPROC[0]}"; echo "${answer:0:16}")")
            .out == "{\"line\":1,\"error\n");
}

TEST_CASE("kept fields stay with their rows, and a total counts them all, on any number of threads") {
  std::string sheet = "id,numbers,target,reply\n";
  std::string marks;
  for (int id = 0; id < 9000; ++id) {
    sheet += std::to_string(id) + (id % 3 == 0 ? ",4 6,24,4*6\n" : id % 3 == 1 ? ",4 6,24,4+6\n" : ",4 6\n");
    if (id % 3 != 2)
      marks += std::to_string(id) + "\t4 6 24\t" +
               (id % 3 == 0 ? "right: 4 * 6 = 24\n" : "wrong: makes 10, not 24\n");
  }
  const std::string command = "getting100 combine --batch - --check reply -j 4 ";
  const Outcome kept = shell(command + "--keep id", sheet);
  CHECK((kept.out == marks));
  const Outcome total = shell(command + "--total", sheet);
  CHECK(total.out == "3000 of 9000 right, 3000 bad rows\n");
  CHECK(shell(command + "--total --keep reply", sheet).out ==
        "4*6\t3000 of 3000 right\n4+6\t0 of 3000 right\n\t0 of 3000 right, 3000 bad rows\n");
  CHECK((total.status == 2 && total.err == kept.err && lines_of(total.err).size() == 3000));
}

TEST_CASE("a sheet of results is not begun without its kept columns") {
  using Case = std::pair<std::string, std::string>;
  for (const auto& [fields, file] : {Case{"all", R"({"nums":[4,6],"target":24})"}, Case{"all", "4 6 24\n"},
                                     Case{"age", "nums,target\n4 6,24\n"}}) {
    const Outcome outcome = shell("getting100 combine --batch - --format csv --keep " + fields, file);
    CAPTURE(file, outcome.err);
    CHECK((outcome.status == 2 && outcome.out.empty() && contains(outcome.err, "--keep")));
  }
}

TEST_CASE("rows may hold templates, cards, and open targets") {
  CHECK(shell("getting100 fill --batch -", "TO + GO = OUT\n8 _ 4 = 2\n").out ==
        "TO + GO = OUT\t21 + 81 = 102\n8 _ 4 = 2\t8 / 4 = 2\n");
  CHECK(shell("getting100 combine --batch - --game 24 --target 24 --tally", "A J Q K\n").out ==
        "1 11 12 13 24\t1 of 1 solved\n");
  const Outcome open = shell("getting100 combine --batch - --tally", "1 2 all\n1 2 1..\n");
  CHECK(open.out == "1 2 all\t3 values\n1 2 1..\t3 of 4 solved\n");
  CHECK(open.status == 0);
}

TEST_CASE("a file of exclusions is read as a batch, and a bad row in it is an error") {
  const auto read = [](const std::string& text, const Setup& setup) {
    const std::string path = scratch_folder() / "exclude.txt";
    std::ofstream(path) << text;
    Exclusions exclusions;
    files::add_exclusions(path, setup, exclusions);
    return exclusions;
  };
  Setup setup{.command = Command::generate};
  setup.check_options.cards = true;
  setup.deal = {.deck = {Targets(1, 13)}, .fewest_numbers = 2, .most_numbers = 2, .targets = {0, 99}};
  const Exclusions hands = read("Test set\ntarget,numbers\n24,K 2\n5..7,1 6\n", setup);
  CHECK(hands.contains(std::vector<Number>{2, 13}, 24));
  CHECK(hands.contains(std::vector<Number>{6, 1}, 6));
  CHECK(!hands.contains(std::vector<Number>{2, 13}, 6));
  for (const std::string row : {"1 two 3", "7", "1 2 all", "1 2 3..", "25 60 1,500"}) {
    CAPTURE(row);
    std::string message;
    try {
      read("1 1 2\n" + row, setup);
    } catch (const InputError& error) {
      message = error.what();
    }
    CHECK(contains(message, "exclude.txt:2: "));
  }
  setup.deal.templates = true;
  CHECK(read("{\"template\":\"8_4=2\"}\n", setup).contains_template("8 _ 4 = 2"));
}

TEST_CASE("a game's hand needs no target") {
  const std::string command = "getting100 combine --batch - --game 24 --tally ";
  for (const std::string file :
       {"3 3 8 8\n", "3 3 8 8 24\n", "Puzzles\n3 3 8 8 24\n", "Puzzles, week 3\n3 3 8 8 24\n",
        "numbers\n3 3 8 8\n", "Rank,Puzzles\n1,3 3 8 8\n", "a,b,c,d\n3,3,8,8\n", R"({"nums":[3,3,8,8]})",
        "[[3,3,8,8]]"}) {
    CAPTURE(file);
    CHECK(shell(command, file).out == "3 3 8 8 24\t1 of 1 solved\n");
  }
  for (const std::string file : {"3 3 8 = 8\n", "[3, 3, 8] 8\n", "nums,goal\n3 3 8,8\n"})
    CHECK(shell(command, file).out == "3 3 8 8\t1 of 1 solved\n");
  CHECK(shell(command + "--header 1", "Puzzles\n3 3 8 8\n").status == 0);
  CHECK(shell(command + "--target 24", "3 3 8 8 24\n").status == 2);
  CHECK(shell(command, "id,puzzle\n1,3 3 8 8 24\n").status == 2);
}

TEST_CASE("a file with no puzzle is an error, unless it is empty and nothing depends on it") {
  CHECK(shell("getting100 combine --batch -", "\uFEFF\n").status == 0);
  for (const std::string file : {"#1 4 6 24\n", "numbers,target\n", "Week 3\n", "[]"})
    CHECK(shell("getting100 combine --batch -", file).status == 2);
  CHECK(shell("getting100 combine --batch - --total").status == 2);
  CHECK(shell("getting100 combine --batch - --check answer").status == 2);
  CHECK(shell("getting100 generate 1 --exclude -").status == 2);
}

TEST_CASE("a sheet of results opens where its sheet did, and can be read again") {
  const std::string mark = "getting100 combine --batch - --check answer --negation ";
  const std::string marked =
      shell(mark + "--keep all --format csv", "\uFEFFnumbers;target;answer;a;b\n4 3 8;20;-4+3*8;-0.53;''=1\n")
          .out;
  CHECK(marked.starts_with("\uFEFFnumbers;kept.target;answer;a;b;line;"));
  CHECK(contains(marked, "\r\n4 3 8;20;'-4+3*8;-0.53;''=1;2;"));
  CHECK(shell(mark + "--total", marked).out == "1 of 1 right\n");
  CHECK(shell(mark + "--total --keep a --format csv", marked).out.starts_with("\uFEFFa;rows;bad;right;"));
  CHECK(shell(mark + "--total --keep a --format json", marked)
            .out.starts_with(R"({"kept":{"a":"-0.53"},"rows":1,)"));
  for (const std::string format : {"csv", "json"}) {
    CHECK(shell("getting100 combine --batch - --format " + format + " | getting100 combine --batch -",
                "8 2 4\n")
              .out == "8 2 4\t8 / 2 = 4\n");
  }
}

TEST_CASE("rows that release 1.2 dealt are read whole") {
  struct Case {
    std::string deal;  // so small that these rows are all of it
    std::string solve;
    std::vector<std::string> files;  // as text, JSON and CSV
  };
  const std::vector<Case> cases{
      {"--game 24 --from 4,6",
       "combine --game 24",
       {"4 4 4 4 24\n6 4 4 4 24\n6 4 6 6 24\n6 6 6 6 24\n",
        R"({"numbers":["4","4","4","4"],"target":"24","expression":"4 + 4 + 4 * 4","difficulty":8.0})"
        "\n"
        R"({"numbers":["6","4","4","4"],"target":"24","expression":"6 * 4 - 4 + 4","difficulty":4.6})"
        "\n"
        R"({"numbers":["6","4","6","6"],"target":"24","expression":"6 - 6 + 6 * 4","difficulty":4.6})"
        "\n"
        R"({"numbers":["6","6","6","6"],"target":"24","expression":"6 + 6 + 6 + 6","difficulty":7.1})"
        "\n",
        "numbers,target,expression,difficulty\r\n4 4 4 4,24,4 + 4 + 4 * 4,8.0\r\n6 4 4 4,24,6 * 4 - 4 + "
        "4,4.6\r\n6 4 6 6,24,6 - 6 + 6 * 4,4.6\r\n6 6 6 6,24,6 + 6 + 6 + 6,7.1\r\n"}},
      {"--game 24 --numbers 3 --from 1,4,2 --target=-7/2",
       "combine --use-all --fractions",
       {"2 1 4 -7/2\n4 4 2 -7/2\n",
        R"({"numbers":["2","1","4"],"target":"-7/2","expression":"1 / 2 - 4","difficulty":15.2})"
        "\n"
        R"({"numbers":["4","4","2"],"target":"-7/2","expression":"2 / 4 - 4","difficulty":14.5})"
        "\n",
        "numbers,target,expression,difficulty\r\n2 1 4,'-7/2,1 / 2 - 4,15.2\r\n4 4 2,'-7/2,2 / 4 - "
        "4,14.5\r\n"}},
      {"--game blanks --numbers 2 --from 3 --target 6..9",
       "fill",
       {"3 _ 3 = 9\n3 _ 3 = 6\n",
        R"({"template":"3 _ 3 = 9","expression":"3 * 3"})"
        "\n"
        R"({"template":"3 _ 3 = 6","expression":"3 + 3"})"
        "\n",
        "template,expression\r\n3 _ 3 = 9,3 * 3\r\n3 _ 3 = 6,3 + 3\r\n"}}};
  for (const Case& one : cases) {
    for (const std::string& file : one.files) {
      CAPTURE(file);
      const Outcome solved =
          shell("getting100 " + one.solve + " --batch - --tally >out && cut -f1 out", file);
      CHECK((solved.status == 0 && solved.out == one.files[0]));
      CHECK(lines_of(shell("getting100 generate 9 " + one.deal).out).size() == lines_of(one.files[0]).size());
      const Outcome rest = shell("getting100 generate 9 --exclude - " + one.deal, file);
      CHECK((rest.status == 1 && rest.out.empty()));
    }
  }
}

TEST_CASE("hands without a target are kept out of a deal") {
  const std::string deal = "getting100 generate 9 --numbers 2 --from 3,4,6,8 --target 24 --exclude -";
  for (const std::string file : {"4 6\n8 3\n", "numbers\n4 6\n3 8\n", "puzzle,id\n4 6 24,1\n3 8 24,2\n",
                                 "Test set\n[4, 6]\n3 8 24\n"}) {
    const Outcome outcome = shell(deal, file);
    CAPTURE(file, outcome.err);
    CHECK((outcome.status == 1 && outcome.out.empty()));
    CHECK(contains(outcome.err, "-:1: skipped the title") == file.starts_with("Test"));
  }
}

TEST_CASE("a file of exclusions must hold puzzles that could be dealt") {
  using Case = std::pair<std::string, std::string>;
  const std::string deal = "getting100 generate 1 --exclude - --game ";
  for (const auto& [row, cause] : {Case{"0,3,3,8,8,24", "5 NUMBERs"}, Case{"3 3 8 14", "no '14'"},
                                   Case{"3 3 8 8 25", "target is '25'"}, Case{"3 3 8 1/2 24", "no '1/2'"}}) {
    const Outcome alone = shell(deal + "24", row);
    CAPTURE(row, alone.err);
    CHECK((alone.status == 2 && alone.out.empty() && contains(alone.err, row) && contains(alone.err, cause)));
    const Outcome among = shell(deal + "24", "3 3 8 8\n" + row + "\n1 2 3 4 20..30\n");
    CHECK((among.status == 0 && contains(among.err, "-:2: 1 of 3 rows")));
  }
  CHECK(contains(shell(deal + "countdown", "25 25 1 2 3 4 100").err, "only 1 of '25'"));
  for (const std::string row : {"TO + GO = OUT", "1 _ 2 = 3", "1 + 2 _ 3 _ 4 = 10"})
    CHECK(shell(deal + "blanks", row).status == 2);
  CHECK(shell(deal + "blanks", "1_2_3_4=10").err.empty());
}

TEST_CASE("records of a template with several lines are read back as that template") {
  for (const std::string format : {"csv", "json"}) {
    CHECK(shell("getting100 fill --batch - --format " + format + " | getting100 fill --batch -",
                " TO\n+GO\n---\nOUT\n")
              .out == "TO +GO --- OUT\t21 + 81 = 102\n");
  }
}

TEST_CASE("no format passes control characters on to a terminal") {
  std::ofstream(scratch_folder() / "controls.jsonl")
      << R"({"template":"1\u000b_\u00852 = 3","answer":"1\u001b[2J\u009b\u007f","a\u009b":["\u009b\u0007"]})";
  for (const std::string format : {"text", "json", "csv", "steps"}) {
    for (const std::string question : {"", " --check answer"}) {
      const std::string shown =
          terminal(fmt::format("getting100 fill --batch controls.jsonl --color never --keep answer,a\xC2\x9B "
                               "--format {}{}",
                               format, question))
              .out;
      CAPTURE(format, question, escaped(shown));
      CHECK(contains(shown, "[2J"));
      for (const std::string_view line : pieces(shown, "\r\n\t")) CHECK(escaped(line) == line);
    }
  }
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
