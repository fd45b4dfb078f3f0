// The real program's records in each format, and its totals.
#include "support/expect.hpp"

namespace getting100::test {
namespace {

const char* const class_sheet =
    "id,name,numbers,target,reply\n"
    "7,\"A, \"\"B\"\"\",4 6,24,4*6\n"
    "8,=1+1,4 6,24,4+6\n"
    "9,\"two\nlines\",four,24,4*6\n";

std::string printed(const std::string& arguments, const std::string& input = "") {
  return shell("getting100 " + arguments, input).out;
}

/// With plain line ends.
std::string table(const std::string& arguments, const std::string& input = "") {
  return printed(arguments + " --format csv | tr -d '\\r'", input);
}

}  // namespace

TEST_CASE("csv has the records of json under one header") {
  check_prints("combine 8 2 3..4 --format csv", 1,
               "target,expression,value,match,error,within\r\n3,,,false,,\r\n4,8 / 2,4,true,,\r\n");
  CHECK(table("10 / 0") == "target,expression,value,match,reason,error,within\n0,1 / 0,,false,undefined,,\n");
  CHECK(table("combine 8 2 4 -c") == "target,count,error,within\n4,1,,\n");
  CHECK(
      table("123456789 +-- 100 --hint=2") ==
      "target,steps,hint,expression,value,match,error,within\n100,3,\"123 - 45 = 78; 78 - 67 = 11\",,,,,\n");
  CHECK(
      table("fill 'A * B = 35' -f") ==
      "expression,equals,value,match,error,filling,letters,within\n5 * 7,35,35,true,,5 * 7 = 35,A=5 B=7,\n");
  CHECK(table("generate 1 --numbers 2 --from 2 --target 4 --ops +")
            .starts_with("numbers,target,expression,difficulty\n2 2,4,2 + 2,"));
  CHECK(table("combine --batch -") == "line,puzzle,target,expression,value,match,error,within\n");
  check_refuses("combine 8 two 4 --format csv", "two");
  check_prints("combine 8 2 4 -q --format csv", 0, "");
}

TEST_CASE("every kind of record finds its columns") {
  const std::string arguments =
      GENERATE("123 + 15", "123 + 15 -s", "123 + 1..3 -n", "123 + all", "123 + all --tally", "123 + 15.. -c",
               "123 + 15 --check 12+3", "combine 2 3 4..6 --rate", "combine 2 3 4..6 --hint",
               "combine 2 3 4..6 --tally", "combine 2 3 4 --check none",
               "combine {101..120} 1234567890123456789012345 --use-all --max-memory 1K",
               "combine {101..120} 1234567890123456789012345 --use-all --max-memory 1K --tally",
               "fill '1 _ 1'", "fill '1 _ 1 = 9' -f", "fill '1 _ 1 = 1' -c", "fill '1 _ 1 = 2' --check 1+1",
               "generate 3 --game blanks", "generate 3", "--batch - -l <<<'10 / 0'",
               "combine --batch - --total <<<'1 2 3'");
  CAPTURE(arguments);
  const Outcome json = shell("getting100 --format json " + arguments);
  const Outcome csv = shell("getting100 --format csv " + arguments);
  REQUIRE(json.status != 2);
  CHECK(csv.status == json.status);
  CHECK(lines_of(csv.out).size() == lines_of(json.out).size() + (contains(json.out, "tested") ? 0 : 1));
}

TEST_CASE("a long listing in csv has its header first, whatever the jobs") {
  const std::string rows = table("12345678 +-* 100 --any -j1");
  CHECK(rows.starts_with("target,"));
  CHECK(lines_of(rows).size() == 1 + 16384);
  CHECK((table("12345678 +-* 100 --any -j4") == rows));
}

TEST_CASE("a spreadsheet runs no cell") {
  CHECK(contains(table("12 -- -3 --leading-minus"), "\n-3,'-1 - 2,-3,true"));
  const auto cell = [](const std::string& json) {
    const std::string row =
        table("combine --batch - --keep a -c", R"({"nums":[1],"target":1,"a":)" + json + "}");
    return row.substr(row.find('\n') + 1, row.rfind(",1,1 1,") - row.find('\n') - 1);
  };
  CHECK(cell(R"("@x")") == "'@x");
  CHECK(cell(R"("+1")") == "'+1");
  CHECK(cell(R"("\t=1")") == "\"'\t=1\"");
  CHECK(cell(R"("a;=1")") == "\"a;=1\"");
  CHECK(cell("-12") == "-12");
  CHECK(cell("-0.53") == "-0.53");
  CHECK(cell(R"("-1/2")") == "'-1/2");
  CHECK(cell("null").empty());
}

TEST_CASE("kept fields open each result, in every format") {
  const std::string marking = "combine --batch - --check reply --keep name,target";
  CHECK(printed(marking, class_sheet) ==
        "A, \"B\"\t24\t4 6 24\tright: 4 * 6 = 24\n=1+1\t24\t4 6 24\twrong: makes 10, not 24\n");
  CHECK(table(marking, class_sheet)
            .starts_with(
                R"(name,kept.target,line,puzzle,target,expression,value,match,verdict,reason,error,within
"A, ""B""",24,2,4 6 24,24,4 * 6,24,true,right,,,
'=1+1,24,3,4 6 24,24,4 + 6,10,false,value,"makes 10, not 24",,
"two
lines",24,4,,,,,,,,)"));
  const std::string row = R"({"a":"x\t\\\u001bé","b":[1, null],"c":"","nums":[4,6],"target":24})";
  CHECK(printed("combine --batch - -c --keep a,b,c,d", row) == "x\\t\\\\\\x1bé\t[1,null]\t\t\t4 6 24\t1\n");
  CHECK(
      printed("combine --batch - -c --keep a,b,c,d --format json", row) ==
      R"({"line":1,"puzzle":"4 6 24","kept":{"a":"x\t\\\u001Bé","b":[1,null],"c":"","d":null},"target":"24","count":"1"})"
      "\n");
  CHECK(printed("fill --batch -", R"({"template":"8 _ 2\n=\t4"})") == "8 _ 2 = 4\t8 / 2 = 4\n");
}

TEST_CASE("a total stands for the results, and changes nothing else") {
  const std::string marking = "getting100 combine --batch - --check reply";
  const Outcome total = shell(marking + " --total", class_sheet);
  CHECK(total.out == "1 of 3 right, 1 bad row\n");
  CHECK(total.status == 2);
  CHECK(total.err == shell(marking, class_sheet).err);
  CHECK(
      shell(marking + " --total --format json", class_sheet).out ==
      R"({"rows":3,"bad":1,"right":1,"verdicts":{"right":1,"solvable":0,"value":1,"steps":0,"operators":0,"numbers":0,"unreadable":0}})"
      "\n");
  CHECK(table("combine --batch - --check reply --total", class_sheet)
            .ends_with("unreadable\n3,1,1,1,0,1,0,0,0,0\n"));
  check_prints("combine --batch - --target 1..3 --total <<<$'1 2\\n1 1'", 1, "5 of 6 solved\n");
  check_prints("fill --batch - --total <<<$'1 _ 1 = 1\\n1 _ 1 = 9'", 1, "1 of 2 solved\n");
  check_refuses("combine --batch - --total </dev/null", "empty");
  CHECK(printed("combine --batch - --total -j4", repeated("4 6 24\n1 1 9\n", 20'000)) ==
        "20000 of 40000 solved\n");
}

TEST_CASE("every value and the first gap have their own tally and status") {
  check_prints("combine 2 3 all --tally", 0, "5 values\n");
  check_prints("combine 2 all --tally", 0, "1 value\n");
  check_prints("combine 2 3 all --tally --format json", 0, "{\"values\":\"5\"}\n");
  check_prints("10 / all", 1, "");
  check_prints("combine 2 3 2.. -c", 0, "2\t1\n3\t1\n4\t0\n");
  check_prints("combine --batch - --tally <<<'2 3 1..'", 0, "2 3 1..\t3 of 4 solved\n");
}

}  // namespace getting100::test
