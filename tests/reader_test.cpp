// Files as people save them, read into rows.
#include "batch/reader.hpp"

#include "support/catch.hpp"
#include "support/text.hpp"

namespace getting100::test {
namespace {

using batch::Layout;
using batch::Row;

/// Puzzles as their words, titles as `title` and bad rows as `bad LINE`, joined by ` | `.
std::string read_in_pieces(std::string_view bytes, const Layout& layout, std::size_t piece) {
  batch::Reader reader(layout);
  for (std::size_t at = 0; at < bytes.size(); at += piece) reader.feed(bytes.substr(at, piece));
  reader.finish();
  std::string summary;
  for (const Row& row : reader.rows()) {
    summary += " |";
    if (row.kind != Row::Kind::puzzle)
      summary += row.kind == Row::Kind::title ? " title" : " bad " + std::to_string(row.line);
    for (const std::string& word : row.arguments) summary += ' ' + word;
  }
  return summary.empty() ? "" : summary.substr(3);
}

std::string read(std::string_view bytes, const Layout& layout = {.is_combine = true}) {
  const std::string whole = read_in_pieces(bytes, layout, bytes.size());
  CHECK(read_in_pieces(bytes, layout, bytes.size() < 1000 ? 1 : 4099) == whole);
  return whole;
}

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string bytes;
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

}  // namespace

TEST_CASE("every form of the same file gives the same rows") {
  const std::vector<std::string> forms{
      "50 2 8 17\n1 1 9",
      "50 2 8 17\r\n1 1 9\r\n",
      "50 2 8 17\r1 1 9\r",
      "\uFEFF50 2 8 17\n\uFEFF1 1 9\n",
      "\xFF\xFE" + utf16("50 2 8 17\r\n1 1 9\r\n", false),
      "\xFE\xFF" + utf16("50 2 8 17\n1 1 9", true),
      utf16("50 2 8 17\n1 1 9", false),
      "\n# easy\n50\t2\t8\t17  # note: a = b\n,,,\n\"\";\"\"\n  1 1 9  \n",
      "50,2,8,17\n1,1,9,\n",
      "50;2;8;17\n\"1\";\"1\";\"9\"\n",
      "50,2,8=17\n1\u00A01 → 9\n",
      "[50, 2, 8] -> 17\n(1, 1): 9\n",
      "{50, 2, 8} => 17\n'1 1' 9\n",
      "17: 50 2 8\n9 = 1 1\n",
      "id,Target,Numbers\n1,17,\"50, 2, 8\"\n2,9,\"1, 1\"\n",
      " NUMS ; Goal \n50 2 8;17\n;\n1 1;9;;\n",
      "#\tinput\toutput\n1\t[50 2 8]\t17\n2\t[1 1]\t9\n",
      "nums,target,note\n50 2 8,17,\"a \"\"b\"\"\n\n# c\"\nnums,target,note\n1 1,9\n",
      "n1,n2,n3,target\n50,2,8,17\n1,1,,9\n",
      "puzzle,numbers,target,output\nA,50 2 8,17,x\nB,1 1,9,y\n",
      "{\"target\": 17, \"nums\": [50, 2, 8]}\n# c\n\n{\"Input\": \"1,1\", \"goal\": \"9\", \"x\": "
      "{\"target\": [null, \"}\"]}}",
      R"([{"nums":[50,2,8],"target":17},{"nums":["1","1"],"target":9}])",
      "[\n {\n  \"nums\": [\n 50,\n 2,\n 8\n ],\n  \"target\": 17\n },\n {\"nums\": [1, 1], \"target\": "
      "9}\n]\n",
      "{\n \"nums\": [50, 2, 8],\n \"target\": 17\n}\n{\n \"nums\": [1, 1],\n \"target\": 9\n}\n"};
  for (const std::string& form : forms) {
    CAPTURE(escaped(form));
    CHECK(read(form) == "50 2 8 17 | 1 1 9");
  }
}

TEST_CASE("titles are skipped, and nothing else is") {
  CHECK(read("My puzzles\nÜbung 3\n1 1 2\nLater words\n") == "title | title | 1 1 2 | Later words");
  CHECK(read("l 2 3 6\n1 1 2\n") == "l 2 3 6 | 1 1 2");
  CHECK(read("24 game\n2026 12 25\nnumbers,target\n1 1,2\n") == "title | title | 1 1 2");
  CHECK(read("Puzzles\n1 1 2\n") == "title | 1 1 2");
  CHECK(read("Puzzles\nRank,Puzzles\n7,1 1\n", {true, false}) == "title | 1 1");
  CHECK(read("Puzzles\n1,1\n", {true, false}) == "1 1");
  CHECK(read("Week 3\n{\"nums\": [1, 1], \"target\": 2}\n") == "title | 1 1 2");
}

TEST_CASE("what is ambiguous is refused") {
  for (const std::string line :
       {"25 60 1,500", "25, 1,500, 60", "25,60,\"1,500\"", "25;60;1 500", "1;2;3,5", "25 60 1\u00A0500",
        "1 2 = 3 4", "25 60 = 1,500", "17 [50, 2, 8]", "[50, 2 8"}) {
    CAPTURE(line);
    CHECK(read(line + "\n1 1 2\n") == "bad 1 | 1 1 2");
  }
  CHECK(read("[25,100] 125\n25,100 = 125\n25,100,125\n") == "25 100 125 | 25 100 125 | 25 100 125");
  CHECK(read("1 1 = 2\n", {true, false}) == "bad 1");
  CHECK(read("numbers,target\n25 60,1,500\n") == "bad 2");
  CHECK(read("numbers;target\n25 60;1.500\n") == "bad 2");
  CHECK(read("numbers,target,goal\n1 1,2,3\n") == "bad 1");
  CHECK(read("Rank,Puzzles\n1,1 1 4 6\n") == "bad 1");
  CHECK(read("1 1 2\n", {true, true, {"a", "b"}}) == "bad 1");
}

TEST_CASE("a broken row costs only itself") {
  CHECK(read("nums,target\n\"1 1,2\n2 2,4\n\"3 3\",6\n4 4\n\"5 5,10\n6 6,12\n") ==
        "bad 2 | 2 2 4 | 3 3 6 | bad 5 | bad 6 | 6 6 12");
  const std::string good = R"({"nums": [1, 1], "target": 2})";
  for (const std::string bad :
       {R"({"nums": [1, 1], "target": 2)", R"({"nums": [1, 1, "target": 2})",
        R"({"nums: [1, 1], "target": 2})", R"({"nums": [1, [1]], "target": 2})",
        R"({"nums": [1, 1], "target": null})", R"({"nums": [1, 1]})", "7", "[1, 2]"}) {
    CAPTURE(bad);
    const auto between_good = [&](const std::string& separator) {
      return std::string(good).append(separator).append(bad).append(separator).append(good);
    };
    CHECK(read(between_good("\n")) == "1 1 2 | bad 2 | 1 1 2");
    CHECK(read('[' + between_good(",\n") + ']') == "1 1 2 | bad 2 | 1 1 2");
  }
  CHECK(read('[' + good + ",\n") == "1 1 2 | bad 2");
}

TEST_CASE("rows past a limit are refused") {
  const std::string huge(batch::max_row_bytes + 1, '1');
  CHECK(read("1 1 2\n" + huge + "\n2 2 4\n") == "1 1 2 | bad 2 | 2 2 4");
  CHECK(read("[{\"x\": \"" + huge + R"("}, {"nums": [1], "target": 1}])") == "bad 1 | 1 1");
  const auto nested = [](std::size_t depth) {
    return R"({"nums": [1], "target": 1, "x": )" + std::string(depth - 1, '[') + std::string(depth - 1, ']') +
           "}\n";
  };
  CHECK(read(nested(64) + nested(65) + nested(2)) == "1 1 | bad 2 | 1 1");
}

TEST_CASE("JSON numbers stay exact") {
  const std::string huge(400, '7');
  CHECK(read(R"({"nums": [18446744073709551617, )" + huge + R"(], "target": 0.1})") ==
        "18446744073709551617 " + huge + " 0.1");
}

TEST_CASE("rows of digits in order") {
  CHECK(read("1234 +- 5\n'10 9' \"-\" 1\n6 '' 6\n12,+,3\n12;+;3\n10,9 +,- 1\n", {}) ==
        "1234 +- 5 | 10 9 - 1 | 6  6 | 12 + 3 | 12 + 3 | 10,9 +,- 1");
  CHECK(read("Target,Ops,Digits\n5,+-,0123\n", {}) == "0123 +- 5");
  CHECK(read(R"({"a": [10, 9], "b": ["-"], "target": 1})", {false, false, {"A", "b"}}) == "10, 9 -");
}

}  // namespace getting100::test
