// The real program: its words, its output and its manners in a shell.
#include "cli/advice/afterword.hpp"
#include "core/runtime/text.hpp"
#include "support/expect.hpp"

namespace getting100::test {

TEST_CASE("operators and negative targets need no escaping") {
  const std::string quiz = shell("getting100 123456789 +-- 100").out;
  for (const std::string arguments :
       {"123456789 --+ 100", "123456789 + - - 100", "123456789 -+- 100.0", "123456789 '+, − –' 200/2",
        "-- 123456789 --+ 100", "123456789 -- --+ 100", "123456789 --+ -- 100",
        "-l 123456789 -j2 --+ --format=text 100"}) {
    check_prints(arguments, 0, quiz);
  }
  for (const std::string arguments : {"1234 -- -35 -s", "-s 1234 -- -35", "-s -- 1234 -- -35",
                                      "1234 -s -- -- -35", "1234 -s -- -35 -j 1"}) {
    check_prints(arguments, 0, "1 - 2 - 34 = -35\n");
  }
  check_prints("1234 ++ 19 -s", 0, "12 + 3 + 4 = 19\n");
  check_prints("1234 -x -67 -s", 0, "1 - 2 * 34 = -67\n");
  check_prints("12 - -1..0 -c", 1, "-1\t1\n0\t0\n");
  check_prints("6 '' 6 -b", 0, "6 = 6\n");
  check_prints("'10, 9 8' -× 82 -b", 0, "10 * 9 - 8 = 82\n");
  check_prints("combine -- 8 2 4", 0, "8 / 2 = 4\n");
  check_prints("--ops - combine 8,2 --fractions -6", 0, "2 - 8 = -6\n");
  check_prints("combine 8, 2, 4 --ops=", 1, "no solution for 4\n");
}

TEST_CASE("each answer has its form and status") {
  check_prints("combine 2 3 5..7", 1, "3 + 2 = 5\n3 * 2 = 6\nno solution for 7\n");
  check_prints("combine 2 3 5..7 --tally", 1, "2 of 3 solved\n");
  check_prints("combine 2 3 5..5 -c", 0, "5\t1\n");
  check_prints("combine 2 3 7 -s", 1, "");
  check_prints("combine 2 3 6 -q", 0, "");
  check_prints("combine 9 11 10 -n", 1, "9 = 9 (nearest to 10)\n");
  check_prints("combine 5 1000005 -n", 1, "5 = 5 (nearest to 1000005)\n");
  check_prints("combine 5 1000006 -n", 1, "5 = 5 (nearest to 1000006)\n");
  check_prints("combine 2 3 7 --ops ^ -n", 1, "2 ^ 3 = 8 (nearest to 7) (within 100 digits)\n");
  CHECK(shell("getting100 combine 2 3 7 --ops ^ -n --check '2 ^ 3 = 8 (nearest to 7) (within 100 digits)'")
            .status == 0);
  check_prints("combine 1000005 5 -n", 1, "1000005 = 1000005 (nearest to 5)\n");
  check_prints("combine 1000006 5 -n", 1, "1000006 = 1000006 (nearest to 5)\n");
  check_prints("combine 3 4 7/2 -n --fractions", 1, "3 = 3 (nearest to 7/2)\n");
  check_prints("combine 300 400 0..200000 --tally", 1, "5 of 200001 solved\n");
  check_prints("999 ^^ 1", 1, "9 ^ 9 ^ 9 = too large\n1 possible equation tested\n");
}

TEST_CASE("formats") {
  check_prints("combine 100 6 3 318 --format steps", 0, "100 + 6 = 106; 106 * 3 = 318\n");
  check_prints("combine 100 6 3 319 -n --format rpn", 1, "100 6 + 3 * = 318 (nearest to 319)\n");
  check_prints("12 + 3 --format rpn", 0, "*********\n1 2 + = 3\n*********\n1 possible equation tested\n");
  check_prints("combine 2 3 6..7 --format json", 1,
               R"({"target":"6","expression":"3 * 2","value":"6","match":true}
{"target":"7","expression":null,"value":null,"match":false}
)");
  check_prints("10 / 1 --format json", 1,
               R"({"target":"1","expression":"1 / 0","value":null,"reason":"undefined","match":false}
{"tested":1}
)");
  check_prints("combine 2 3 7 -n --format json", 1,
               "{\"target\":\"7\",\"expression\":\"3 * 2\",\"value\":\"6\",\"match\":false}\n");
  check_prints("combine 2 3 6 -c --format json", 0, "{\"target\":\"6\",\"count\":\"1\"}\n");
  check_prints("combine 2 3 1..9 --tally --format json", 1, "{\"solved\":5,\"targets\":9}\n");
  check_prints("combine 2 3 6 --color always", 0, "\x1B[1;32m3 * 2 = 6\x1B[0m\n");
}

TEST_CASE("a game stands for its options, and others add to them or replace them") {
  check_prints("combine 3 3 8 8 24 --game 24", 0, "8 / (3 - 8 / 3) = 24\n");
  check_prints("combine 3 3 8 8 24 --game countdown", 0, "8 * 3 = 24\n");
  check_prints("combine 3 3 8 8 24 --game 24 --game=countdown", 0, "8 * 3 = 24\n");
  check_prints("combine --ops + 2 3 6 --game 24", 1, "no solution for 6\n");
  check_refuses("combine 1 2 3 --game chess", "'chess': expected countdown, 24, fours, year or tchisla");
  check_refuses("combine 1 2 3 --game tchisla --use-all", "--reuse (part of --game tchisla) and --use-all");
  check_refuses("combine 4 4 8 --game fours -c", "--surds (part of --game fours)");
  check_refuses("combine 4 4 8 --game fours --surds -c", "--surds: ");
  check_refuses("3 3 8 8 24 --game 24", "put combine first");
}

TEST_CASE("a game has one set of rules, and their limits bound the search alone") {
  const auto is_right = [](const std::string& arguments) {
    return shell("getting100 combine " + arguments).status == 0;
  };
  CHECK(is_right("6 27 --game tchisla --check '(6 / sqrt(6 + 6)) ^ 6'"));
  CHECK(!is_right("6 27 --game tchisla --surds=0 --check '(6 / sqrt(6 + 6)) ^ 6'"));
  CHECK(is_right("3 720 --game tchisla --check '3!!'"));
  CHECK(is_right("3 3 --game tchisla --double-factorial --check '3!!'"));
  CHECK(is_right("2 2 --game tchisla --surds=3 --check 'sqrt(sqrt(sqrt(sqrt(2)))) ^ (2 ^ (2 + 2))'"));
  CHECK(is_right("9 1 --game tchisla --check '9 ^ 99 / 9 ^ 99' --max-power-digits 18"));
}

TEST_CASE("no solution says what was proved") {
  check_prints("combine 2 3 7", 1, "no solution for 7\n");
  check_prints("combine 2 3 7 --ops ^", 1, "no solution for 7 (within 100 digits)\n");
  check_prints("23 ^ 7 -b --max-power-digits 9", 1, "no solution for 7 (within 9 digits)\n");
  check_prints("combine 1 7 --game fours --surds", 1, "no solution for 7 (within 100 digits and 6 roots)\n");
  check_prints("combine 2 3 7 --ops ^ --check none", 0, "right: no solution for 7 (within 100 digits)\n");
  check_prints("combine 2 3 7 --ops ^ -c --format json", 1,
               R"({"target":"7","count":"0","within":"100 digits"})"
               "\n");
}

TEST_CASE("a NUMBER may be any rational number, in any spelling") {
  for (const std::string numbers :
       {"-6 1/2", "'(-6)' '(1/2)'", "'(-6),(1/2)'", "'(-6, 1/2)'", "'((-6), (1/2))'", "−６，1/2"})
    check_prints("combine " + numbers + " -12 --ops /", 0, "(-6) / (1/2) = -12\n");
  check_prints("combine 1 0.125 8 --ops /", 0, "1 / 0.125 = 8\n");
}

TEST_CASE("a puzzle may be typed with --target, with cards, and after the word digits") {
  check_prints("combine 3 3 8 8 --target 24 --game 24", 0, "8 / (3 - 8 / 3) = 24\n");
  check_prints("combine --target=-6 [8,2] --fractions", 0, "2 - 8 = -6\n");
  check_prints("digits 1234 -- --target -35 -s", 0, "1 - 2 - 34 = -35\n");
  check_prints("combine a,K 12 --game 24", 0, "13 - 1 = 12\n");
  check_prints("fill -A + 3 = 1 -j1", 0, "-2 + 3 = 1\n");
  check_refuses("combine A K 14", "cards are for --game 24");
  check_refuses("combine 1 2 --target ''", "''");
}

TEST_CASE("a game's hand needs no target") {
  for (const std::string hand : {"3 3 8 8", "3,3,8,8", "[3, 3, 8, 8]", "3 3 8 8 24", "3 3 8 8 = 24"})
    check_prints("combine " + hand + " --game 24", 0, "8 / (3 - 8 / 3) = 24\n");
  for (const std::string puzzle :
       {"3 3 8 = 8", "3 3 8 '->' 8", "3,3,8 8", "[3, 3, 8] 8", "3 3 8 8..8", "3 3 8 --target 8"})
    check_prints("combine " + puzzle + " --game 24", 0, "8 - 3 + 3 = 8\n");
  check_prints("combine 2 3 4 24 --game 24 -c", 0, "1\n");
  check_prints("combine A J Q K --game 24 -q", 0, "");
  check_prints("combine 4 4 4 4 --game fours --surds=0 --tally", 0, "101 of 101 solved\n");
  check_prints("combine 4 4 4 6 --game fours --tally", 0, "1 of 1 solved\n");
  for (const std::string year : {"2027", "2 0 2 7", "2027 1..100"})
    check_prints("combine " + year + " --game year --surds=0 --tally", 0, "100 of 100 solved\n");
}

TEST_CASE("a bare number after an option that may have a value is refused") {
  check_refuses("combine 4 6 24 --hint 2", "write --hint=2");
  check_refuses("combine 6 27 --surds 4 -q", "write --surds=4");
  check_prints("combine --hint 2 2 4 2", 0, "0 steps: ...\n");
}

TEST_CASE("every row of a file gets a result") {
  check_prints("combine --batch - -s <<<$'1 1 9\\n8 2 4\\n1 1 8..9'", 1,
               "1 1 9\tno solution for 9\n8 2 4\t8 / 2 = 4\n1 1 8..9\tno solution for 8..9\n");
  check_prints("fill --batch - <<<'8 _ 4 = 5'", 1, "8 _ 4 = 5\tno solution\n");
  CHECK(shell("getting100 combine --batch - -c --time-limit 0.01 <<<\"$(echo {101..112}) 1000\"")
            .out.ends_with("\tgave up on 1000\n"));
}

TEST_CASE("an option is refused outside its command, and without the one that it needs") {
  check_refuses("fill 1_2 --target 3", "--target is for digits in order, combine and generate, not for fill");
  check_refuses("generate 1 --format rpn", "text, json, csv or html");
  check_refuses("combine --batch - --format html -c", "excludes --count");
  check_refuses("combine 1 2 3 --hint --format rpn", "excludes --format rpn");
  check_refuses("combine 1 2 3 -n -c", "excludes");
  check_refuses("fill 1_2 --game 24", "expected blanks or nerdle");
  check_refuses("fill --batch - --parens --left-to-right", "--left-to-right");
  check_refuses("combine 1 2 3 --format html", "--batch");
  check_refuses("combine 1 2 3 --game blanks", "'blanks'");
  check_refuses("combine 1 2 3 --lenient", "--lenient requires --check");
  for (const std::string option : {"--keep all", "--total", "--header 1"})
    check_refuses("combine 1 2 3 " + option, "requires --batch");
  check_refuses("combine 2 8 4 --surds=11", "0 to 10");
  check_refuses("combine 2 8 4 --surds -c", "under --surds");
  check_refuses("combine 1 2 all --check 1+2", "'all'");
  check_refuses("generate 1 --title Sums", "--format html");
  check_refuses("generate 1 --target 1..", "'1..'");
  check_refuses("generate 1 --difficulty 9..6.5", "lower end first");
  check_refuses("generate 1 --game blanks --difficulty hard", "--difficulty");
}

TEST_CASE("bad input gets one line that names it") {
  check_refuses("12a4 + 1", "'12a4'");
  check_refuses("1234 +% 1", "'%'");
  check_refuses("1234 + ten", "'ten'");
  check_refuses("1234 + 2.4E+01", "scientific");
  check_refuses("1234 + 1/0", "'1/0'");
  check_refuses("1234 +", "DIGITS OPERATORS TARGET");
  check_refuses("12 ++ 1", "1 place");
  check_refuses("10,9,8 - 1", "2 gaps");
  check_refuses("123 '' 1 --any --no-join", "2 gaps");
  check_refuses("12 + 1..2 --list", "1..2");
  check_refuses("12 + 3 --cuont", "did you mean --count?");
  check_refuses("12 + 3 --format jsno", "'jsno'");
  check_refuses("12 + 3 --steps", "did you mean --format steps?");
  check_refuses("12 - 3 --negation --leading-minus", "--negation and --leading-minus");
  check_refuses("12 + 3 --reuse", "--reuse is for combine");
  check_refuses("44 + 6 --sqrt --list", "--sqrt");
  check_refuses("combine 25 3 253 --join", "'25'");
  check_refuses("12 + 3 -cs", "exclude");
  check_refuses("12 + 3 --any=1", "--any");
  check_refuses("12 + 3 --jobs", "--jobs");
  check_refuses("12 + 3 -j 0", "'0'");
  check_refuses("12 + 3 --time-limit soon", "'soon'");
  check_refuses("12 + 3 --max-memory 1X", "'1X'");
  check_refuses("12 + 3 --use-all", "--use-all");
  check_refuses("12 + 3 --fields a", "--fields requires --batch");
  check_refuses("$'1\\n\\e[2J' + 3", "'1\\x0a\\x1b[2J'");
  check_refuses("combin 1 2 3", "did you mean combine?");
  check_refuses("25 50 5 7 641", "combine");
  check_refuses("combine 24", "NUMBER");
  check_refuses("combine 1 2 3 --parens", "--parens");
  check_refuses("combine 1 2 3 -l", "--list");
  check_refuses("combine 1 2 3 --ops %", "'%'");
  check_refuses("combine 1 2 1/2", "--fractions");
  check_refuses("combine 1 2 -1..5", "--fractions");
  check_refuses("combine 1 2 9..1", "9..1");
  check_refuses("combine 1 2.5.1 3", "'2.5.1'");
  check_refuses("combine 25,1,000 5", "'000'");
  check_refuses("combine 25 1,500 5", "'1,500'");
  check_refuses("combine 25 1.000 5", "'1.000'");
  check_refuses("combine 25 60 1,500", "1500");
}

TEST_CASE("each limit on input is refused with its figure") {
  check_refuses(std::string(10'001, '1') + " + 1", "10000");
  check_refuses("combine " + std::string(10'001, '1') + " 1", "10000");
  check_refuses("combine {1..21} 5", "20");
  check_refuses("combine 1 0..10000000", "10000000");
  check_refuses("12 ^ 1 --max-power-digits 100001", "100000");
}

TEST_CASE("a star that the shell has expanded is explained") {
  shell("touch notes.txt");
  check_refuses("1234 * 24", "quote");
  check_refuses("combine 1 2 3 --ops *", "quote");
  shell("touch ab");
  check_refuses("fill ?? + 17 = 42", "'ab' is a file name");
  shell("rm ab");
  check_refuses("fill ????????? --game nerdle",
                "'notes.txt' is a file name: a TEMPLATE with ? or * needs quotes");
}

TEST_CASE("a slip of the hand gets the words that were meant") {
  check_refuses("generat 5", "did you mean generate?");
  check_refuses("Countdown 1 2 3", "did you mean combine --game countdown?");
  check_refuses("hint 1 2 3", "did you mean --hint?");
  check_refuses("combine 1 2 3 -hint", "'-hint'; did you mean --hint?");
  check_refuses("generate 3 --level hard", "'--level'; --help lists them");
  for (const std::string other_word : {"--sort", "--test", "--speed", "--fast", "--include", "--last"})
    check_refuses("combine 1 2 3 " + other_word, "--help lists them");
  for (const auto& [slip, option] : {std::pair{"--srqt", "--sqrt"},
                                     {"--sqt", "--sqrt"},
                                     {"--sqqrt", "--sqrt"},
                                     {"--colour", "--color"},
                                     {"--fractoins", "--fractions"},
                                     {"--form", "--format"}})
    check_refuses(std::string("combine 1 2 3 ") + slip, std::string("did you mean ") + option + '?');
  check_refuses("generate 3 --solutions", "combine --batch");
  check_refuses("combine 2027 1..100 --join", "as in 2 0 2 7");
  check_refuses("play 1 2 3", "expected digits, combine, fill, generate or help");
  check_refuses("combine 4 6 24 --check 4 x 6", "needs quotes");
  check_refuses("combine 4 6 24 --game", "countdown, 24");
}

TEST_CASE("another command is suggested only where it helps") {
  for (const std::string arguments : {"'8 _ 4 _ 2 = 4'", "4? + 3", "SEND + MORE = MONEY"})
    check_refuses(arguments, "put fill first");
  check_refuses("combine '8 _ 4 _ 2 = 4'", "the command is fill");
  check_refuses("combine 1 2 3 --html", "did you mean --format html?");
  check_refuses("nerdle", "did you mean fill --game nerdle?");
  for (const std::string arguments : {"25,50,5 80", "25 50 --target 75", "--batch - --use-all"})
    check_refuses(arguments, "put combine first");
  for (const std::string arguments :
       {"1234 100", "12 + 3 --reuse", "1 2 3 4 --parens", "{1..22}", "--batch missing"})
    CHECK(!contains(shell("getting100 " + arguments).err, "combine first"));
  check_refuses("10 9 8 7 = 34", "put combine first; to keep their order, use fill '10 _ 9 _ 8 _ 7 = 34'");
}

TEST_CASE("on a terminal, a wrong answer names the option that would let it pass") {
  const auto shown = [](const std::string& arguments) { return terminal("getting100 " + arguments).out; };
  CHECK(contains(shown("combine 2 7 -14 --fractions --check -2*7"), "with --negation, this answer is right"));
  CHECK(contains(shown("combine 3 3 8 8 24 --check '8/(3-8/3)'"), "with --fractions,"));
  CHECK(contains(shown("combine 2 8 4 --sqrt --check 'sqrt(2)*sqrt(8)'"), "with --surds,"));
  CHECK(contains(shown("combine 4 6 24 --check 'It is 4*6'"), "with --lenient,"));
  CHECK(contains(shown("fill '4 _ 6 = 24' --check 'It is 4*6'"), "with --lenient,"));
}

TEST_CASE("help, version and usage") {
  const std::string help = shell("getting100 --help").out;
  CHECK(help.starts_with("Examples:\n"));
  CHECK(lines_of(help).size() <= 24);
  for (const std::string command : {"", "digits", "combine", "generate", "fill"}) {
    const std::string own = shell("getting100 help " + command).out;
    for (const std::string& line : lines_of(own)) CHECK(line.substr(0, 80) == line);
    CHECK(contains(own, "help limits"));
    CHECK_FALSE(contains(own, "--time-limit"));
    CHECK(contains(own, "--left-to-right") == (command == "fill" || command == "digits"));
    check_prints(command + " -h", 0, own);
  }
  for (const auto& [topic, words] : {std::pair("files", "--header LINE"), std::pair("pages", "--title TEXT"),
                                     std::pair("limits", "processor time")}) {
    const std::string own = shell(std::string("getting100 help ") + topic).out;
    for (const std::string& line : lines_of(own)) CHECK(line.substr(0, 80) == line);
    CHECK(contains(own, words));
  }
  check_prints("help", 0, help);
  CHECK(shell("getting100 --version").out.starts_with("getting100 3."));
  const Outcome bare = shell("getting100");
  CHECK((bare.status == 2 && bare.out.empty() && bare.err.starts_with("usage: ")));
}

TEST_CASE("a closed pipe ends an endless listing silently") {
  const std::string before = GENERATE("", "trap '' PIPE; ");
  const Outcome outcome =
      shell(before + "getting100 " + std::string(60, '7') + " +- 0 --any | head -n 100000 | tail -n 1");
  CHECK(lines_of(outcome.out).size() == 1);
  CHECK(outcome.err.empty());
}

TEST_CASE("a full disk is an error") {
  check_refuses("123456789 +-- 100 >/dev/full", "No space left");
  check_refuses("--help >/dev/full", "No space left");
  check_refuses("combine --batch - >/dev/full <<<'1 2 3'", "No space left");
  const Outcome late = shell("ulimit -f 2000; getting100 123456789123 '+-*' 0 --any >listing");
  CHECK(late.status == 2);
  CHECK(contains(late.err, "cannot write"));
}

TEST_CASE("a terminal gets colour and hints, and a pipe neither") {
  CHECK(terminal("getting100 combine 2 3 6").out == "\x1B[1;32m3 * 2 = 6\x1B[0m\r\n");
  CHECK(terminal("NO_COLOR=1 getting100 combine 2 3 6").out == "3 * 2 = 6\r\n");
  CHECK(terminal("getting100 combine 2 3 6 | cat").out == "3 * 2 = 6\r\n");
  CHECK(terminal("getting100 combine 2 3 7 -q").out.empty());
  check_prints("combine 3 3 8 8 24 --use-all", 1, "no solution for 24\n");
}

TEST_CASE("the advice after no solution names only what helps, and the limits of the proof") {
  const auto shown = [](const std::string& arguments) { return terminal("getting100 " + arguments).out; };
  CHECK(contains(shown("combine 3 3 8 8 24 --use-all"), "try --fractions, without --use-all or --nearest\r"));
  CHECK(contains(shown("combine 1 3 7 831"), "try --nearest\r"));
  CHECK(shown("combine 1 1 9999999") == "no solution for 9999999\r\ngetting100: hint: try --nearest\r\n");
  CHECK(contains(shown("combine 1 1 1 1 2 --game 24 --ops x"), "try without --ops or --nearest\r"));
  CHECK(contains(shown("123 +x 9 -n"), "try --parens or --left-to-right\r"));
  CHECK(contains(shown("1234 ++x 102 -n"), "try --any with --parens\r"));
  const std::string eights = shown("'8 8 8 8 8 8 8 8' + 1000 --any -s");
  CHECK(eights.starts_with("getting100: no solution for 1000\r\ngetting100: hint: try DIGITS as one run"));
  CHECK(!contains(eights, "--parens"));
  CHECK(contains(shown("23 ^ 9 -b"), "more than 100 digits are left out"));
  const std::string roots = shown("combine 2 3 --sqrt --max-power-digits 7");
  CHECK((contains(roots, "(--surds allows some)") && contains(roots, "7 digits")));
  CHECK(contains(shown("5,20,2 +^ 45 --parens --sqrt"), "try --surds"));
  CHECK(shown("fill '2 * 3 - 4 * 5 = -34'") ==
        "getting100: no solution\r\ngetting100: hint: try --parens\r\n");
  CHECK(contains(terminal("getting100 fill 'AB + ? = 300'").out, "each ? or letter is one digit here"));
}

TEST_CASE("on a terminal, a listing that scrolls counts its matches") {
  CHECK(terminal("getting100 123456789 +-- 100")
            .out.ends_with(
                "168 possible equations tested\r\ngetting100: 1 match above; -s prints it alone\r\n"));
  CHECK(contains(terminal("getting100 123456789 +- 100 --any").out, "11 matches"));
  for (const std::string command : {"stty rows 200; getting100 123456789 +-- 100", "getting100 1234 + 46",
                                    "getting100 123456789 +-- 100 | cat"}) {
    CHECK(terminal(command).out.ends_with(" tested\r\n"));
  }
}

TEST_CASE("progress shows on a terminal, and Ctrl-C erases it") {
  const std::string endless =
      GENERATE("exec getting100 combine {101..120} 1234567890123456789012345 --use-all",
               "exec getting100 combine --batch <(yes 1 2 3) >/dev/null");
  const Outcome outcome = terminal(endless, " s, ");
  CHECK(outcome.status == 130);
  CHECK(contains(outcome.out, "--first") != contains(endless, "--batch"));
  CHECK(outcome.out.starts_with("\r\x1B[Kgetting100: "));
  CHECK(contains(outcome.out.substr(outcome.out.rfind("getting100: ")), "\r\x1B[K"));
}

TEST_CASE("a hint names the one option that would let an answer pass") {
  const auto option = [](const std::string& arguments, const std::string& answer) {
    std::vector<std::string> words{"--check", answer};
    for (const std::string_view word : pieces(arguments, " ")) words.emplace(words.end() - 2, word);
    return cli::option_to_pass(cli::read_options(words)).value_or("");
  };
  CHECK(option("combine 6 4 2 3", "6 / 4 * 2") == "--fractions");
  CHECK(option("combine 2 7 9 14", "-2+7+9") == "--fractions");
  CHECK(option("combine 2 7 -14 --fractions", "-2*7") == "--negation");
  CHECK(option("279 ++ 14", "-2+7+9") == "--negation");
  CHECK(option("123 -+ -4", "1 - (2 + 3)") == "--parens");
  CHECK(option("combine 9 3", "√9") == "--sqrt");
  CHECK(option("combine 2 8 4 --sqrt", "√2 * √8") == "--surds");
  CHECK(option("combine 4 6 24", "It is 4 * 6.") == "--lenient");
  for (const char* answer : {"4 + 6", "It is 4 + 6.", "It is -4 * -6.", "no solution", ""})
    CHECK(option("combine 4 6 24", answer).empty());
  CHECK(option("23 -* -6 --leading-minus", "2 * -3").empty());
}

}  // namespace getting100::test
