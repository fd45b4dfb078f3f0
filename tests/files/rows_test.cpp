// Files as people save them, read into rows.
#include "support/rows.hpp"
#include "core/runtime/text.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace getting100::test {
namespace {

using files::Layout;

constexpr Layout::Kind combine = Layout::Kind::combine;

const Layout with_target{.kind = combine};
const Layout without_target{.kind = combine, .has_target = false};
const Layout with_reply{.kind = combine, .answer = "reply"};

/// Puzzles as their words and any `<answer>`, remarks as `title` and bad rows as `bad LINE`, joined by ` | `.
std::string summary_of(const std::vector<ReadRow>& rows) {
  std::string summary;
  for (const ReadRow& row : rows) {
    summary += " |";
    for (const std::string& word : row.arguments) summary += ' ' + word;
    if (row.kind != ReadRow::Kind::puzzle) {
      summary += row.kind == ReadRow::Kind::remark ? " title" : " bad " + std::to_string(row.line);
    } else if (!row.text.empty()) {
      summary += " <" + row.text + '>';
    }
  }
  return summary.empty() ? "" : summary.substr(3);
}

std::string read(std::string_view bytes, const Layout& layout = with_target) {
  const std::string whole = summary_of(read_rows(bytes, layout, [] { return SIZE_MAX; }));
  CHECK(summary_of(read_rows(bytes, layout,
                             [&]() -> std::size_t { return bytes.size() < 3000 ? 1 : 40'009; })) == whole);
  return whole;
}

/// The first row's message.
std::string message(std::string_view bytes, const Layout& layout = with_target) {
  return read_rows(bytes, layout, [] { return 1U; }).at(0).text;
}

/// Each row's kept fields, as ReadRow shows them.
std::string kept(std::string_view bytes, std::vector<std::string> names) {
  std::string all;
  for (const ReadRow& row :
       read_rows(bytes, {.kind = combine, .keep = std::move(names)}, [] { return 7U; })) {
    all += row.kind == ReadRow::Kind::bad ? " | bad" : " |";
    for (const std::string& field : row.kept) all += ' ' + field;
  }
  return all.substr(3);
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
      "```csv\nnums,target\n50 2 8,17\n1 1,9\n```\n",
      "```json\n[[50,2,8,17],[1,1,9]]\n```\n",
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
      "numbers,target,\"my\nnote\"\n50 2 8,17,7\n1 1,9,\n",
      "\"my\nid\";numbers;target\n1;50 2 8;17\n2;\"1\n1\";9\n",
      "numbers,target\n\"c(50, 2, 8)\",17\n\"c(1, 1)\",=\"9\"\n",
      "{\"numbers\":[50,2,8],\n\"target\":17}\n{\"x\":1e999,\"numbers\":[1,1],\"target\":9}\n",
      "{\"x\":[\n {\"y\":1},\n {}\n],\"nums\":[50,2,8]\n,\"target\":17},\n{\"x\":\"\xE9\\\\\",\"nums\":[1,1],"
      "\"target\":9}",
      "{\"n1\":50,\"n2\":2,\"n3\":8,\"target\":17}\n{\"n1\":1,\"n2\":1,\"n3\":null,\"target\":9}\n",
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
  CHECK(read("NaN,2,8,17\n4,6,1,24\n") == "NaN 2 8 17 | 4 6 1 24");
  CHECK(read("Round 1: 3 3 8 8 24\n1 1 2\n") == "bad 1 | 1 1 2");
  CHECK(read("Year 5, week 3\n======\n1 1 2\n") == "title | title | 1 1 2");
  CHECK(read("Class,4b,2026,12,31\nn1,n2,target\n1,1,2\n") == "title | 1 1 2");
  CHECK(read("sep=;\n1;1;2\n") == "1 1 2");
  CHECK(read("l 2 3 6\n1 1 2\n") == "l 2 3 6 | 1 1 2");
  CHECK(read("24 game\n2026-12-25 10:30\nnumbers,target\n1 1,2\n") == "title | title | 1 1 2");
  CHECK(read("Puzzles,,\nRank,Puzzles,\n7,1 1,\n", without_target) == "title | 1 1");
  CHECK(read("Puzzles, week 3\n1,1,2\n") == "title | 1 1 2");
  CHECK(read(repeated("# a long preface\n", 5000) + "id,nums,target\n7,1 1,2\n") == "1 1 2");
  CHECK(read("Puzzles\n1 1 2\n") == "title | 1 1 2");
  CHECK(read("Puzzles\nRank,Puzzles\n7,1 1\n", without_target) == "title | 1 1");
  CHECK(read("Puzzles\n1,1\n", without_target) == "1 1");
  CHECK(read("Week 3\n{\"nums\": [1, 1], \"target\": 2}\n") == "title | 1 1 2");
}

TEST_CASE("what is ambiguous is refused") {
  for (const std::string line :
       {"25 60 1,500",       "25, 1,500, 60", "25,60,\"1,500\"", "25;60;1 500",   "1;2;3,5",
        "25 60 1\u00A0500",  "1 2 = 3 4",     "25 60 = 1,500",   "17 [50, 2, 8]", "7,\"4 6\",24",
        "(4,6,24),(3,8,24)", "1,5;2;3",       "1,5\t2\t3",       "1 500;2;3",     "500;4;2.000",
        "500\t4\t1.500",     "500 4 2.000",   "[50, 2 8",        "7,4 6,24",      "1\t4 6\t10",
        "4,,6,24",           ",4,6,24",       "4\t\t6\t24",      "1.500 2 3",     "3 500 1.500",
        "\"25 50\" 3 75"}) {
    CAPTURE(line);
    CHECK(read(line + "\n1 1 2\n") == "bad 1 | 1 1 2");
  }
  CHECK(read("[25,100] 125\n25,100 = 125\n25,100,125\n") == "25 100 125 | 25 100 125 | 25 100 125");
  CHECK(read("1 1 = 2\n", without_target) == "bad 1");
  CHECK(read("numbers,target\n25 60,1,500\n") == "bad 2");
  CHECK(read("numbers;target\n25 60;1.500\n") == "bad 2");
  CHECK(read("numbers,target,goal\n1 1,2,3\n") == "bad 1");
  CHECK(read("Rank,Puzzles\n1,1 1 4 6\n") == "bad 1");
  CHECK(read("1 1 2\n", {combine, true, {"a", "b"}}) == "bad 1");
  CHECK(read("n1\tn2\ttarget\n500\t4\t2.000\n7\t2\t3.5\n") == "bad 2 | 7 2 3.5");
  CHECK(read("25 8 3.125\n4,6;24\n4 6,24\n4,6 24\n\t4 6 24\n") ==
        "25 8 3.125 | 4 6 24 | 4 6 24 | 4 6 24 | 4 6 24");
  for (const std::string file :
       {"n1,n2,n3,target\n3,,8,24\n", "n1;n2;target\n1,5;2;3\n", "numbers,target\n1.500 2,3\n"})
    CHECK(read(file) == "bad 2");
  CHECK(read(R"({"puzzles":["4 6","3 8"]})", without_target) == "bad 1");
  CHECK(read(R"({"nums":["1,500",2],"target":3000})") == "bad 1");
}

TEST_CASE("a broken row costs only itself") {
  CHECK(read("nums,target\n\"1 1,2\n2 2,4\n\"3 3\",6\n4 4\n\"5 5,10\n6 6,12\n") ==
        "bad 2 | 2 2 4 | 3 3 6 | bad 5 | bad 6 | 6 6 12");
  const std::string good = R"({"nums": [1, 1], "target": 2})";
  for (const std::string bad :
       {R"({"nums": [1, 1], "target": 2)", R"({"nums": [1, 1, "target": 2})",
        R"({"nums: [1, 1], "target": 2})", R"({"nums": [1, [[1]]], "target": 2})",
        R"({"nums": [1, 1], "target": null})", R"({"nums": [1, 1]})", R"({"nums": [1, 1,)", R"({"nums":)",
        R"({"nums": {"a": 1}, "target": 2})", R"({"nums" [4, 6], "target": 2})", "{}", "7", "null"}) {
    CAPTURE(bad);
    const auto between_good = [&](const std::string& separator) {
      return std::string(good).append(separator).append(bad).append(separator).append(good);
    };
    CHECK(read(between_good("\n")) == "1 1 2 | bad 2 | 1 1 2");
    // In an array, a row that does not end takes the rest with it.
    CHECK(read('[' + between_good(",\n") + ']').starts_with("1 1 2 | bad 2"));
  }
  CHECK(read('[' + good + ",\n") == "1 1 2 | bad 2");
  CHECK(read(R"({"nums": ][50, 2], "target": 25})"
             "\n" +
             good) == "bad 1 | 1 1 2");
  CHECK(read('[' + good + ", {\"x\": 1,}, " + good + ']') == "1 1 2 | bad 1 | 1 1 2");
  CHECK(contains(message("[{\"x\": [1}, " + good + ']'), "the rest is not read"));
}

TEST_CASE("rows past a limit are refused") {
  const std::string huge(files::max_row_bytes + 1, '1');
  CHECK(read("1 1 2\n" + huge + "\n2 2 4\n") == "1 1 2 | bad 2 | 2 2 4");
  CHECK(read("[{\"x\": \"" + huge + R"("}, {"nums": [1], "target": 1}])") == "bad 1");
  CHECK(read("{\"x\": \"" + huge + huge + "\"\n" + R"({"nums": [1], "target": 1})") == "bad 1 | 1 1");
  CHECK(read("nums,target,x\n1,1,\"" + repeated("5 5\n", 300'000) + "\"\n2,2,\n") == "bad 2 | 2 2");
  CHECK(read("nums,target,x\n1,1,\"" + huge + "\n5,5,\"\n2,2,\n") == "bad 2 | 2 2");
  const auto nested = [](std::size_t depth) {
    return R"({"nums": [1], "target": 1, "x": )" + std::string(depth - 1, '[') + std::string(depth - 1, ']') +
           "}\n";
  };
  CHECK(read(nested(64) + nested(65) + nested(2)) == "1 1 | bad 2 | 1 1");
}

TEST_CASE("a header that comes after puzzles is reported, and obeyed") {
  CHECK(read("2026 12 25\nid,numbers,target\n7,1 1,2\n") == "2026 12 25 | bad 2 | 1 1 2");
}

TEST_CASE("no row is taken for a comment or a title") {
  CHECK(read("id,numbers,target\n#1,4 6,24\n\"#2\",3 8,24\n") == "4 6 24 | 3 8 24");
  CHECK(read("#id,numbers,target\n# 1,1 1,24\n# a \"note\n#a, b\n\"# so\"\n#id,numbers,target\n1,4 6,24\n") ==
        "1 1 24 | bad 4 | 4 6 24");
  CHECK(read("numbers,target\n#4 6,24\n#N/A,17\n#REF!,\n") == "#4 6 24 | #N/A 17 | #REF! ");
  CHECK(read("reply,nums,target\n# Answer: 4+6,\"4, 6\",24\n", with_reply) == "4 6 24 <# Answer: 4+6>");
  CHECK(read("# So 4+6,4 6,24\n", {.kind = combine, .fields = {"2", "3"}, .answer = "1", .header = 0}) ==
        "4 6 24 <# So 4+6>");
  CHECK(read("#N/A,4,6\n4 6 #DIV/0!\n#Next\n") == "#N/A 4 6 | 4 6 #DIV/0!");
  CHECK(read("Scores\nAnn,4,6,24\nBen,3,8,24\n") == "title | Ann 4 6 24 | Ben 3 8 24");
  CHECK(read("reply,nums,target\n\"# Step 1\n4*6\",4 6,24\n\"\n3*8\",3 8,24\n", with_reply) ==
        "4 6 24 <# Step 1\n4*6> | 3 8 24 <\n3*8>");
}

TEST_CASE("a stray quote swallows no rows, and a long cell makes none") {
  CHECK(read("note\tnumbers\ttarget\n6\" tiles\t4 6\t24\n\"a \"\"b\"\"\"\t3 8\t24\n") == "4 6 24 | 3 8 24");
  CHECK(read("note\tnumbers\ttarget\n\"open\t4 6\t24\n6\"\t3 8\t24\n") == "bad 2 | 3 8 24");
  CHECK(read("numbers,target,note\n4 6,24,\"open\n1 1,2,\n3 8,24,6\"\n") == "bad 2 | 1 1 2 | 3 8 24");
  CHECK(read("a,b,numbers,target\n\"" + repeated("5 5\n", 300) + "\",\"" + repeated("x\n", 300) +
             "\",4 6,24\n") == "4 6 24");
  CHECK(read("numbers,target,note\n4 6,24,\"one\n5,5\ntwo \"x\" three\"\n3 8,24,\n") == "bad 2 | 3 8 24");
  CHECK(read("numbers,target,note\n4 6,24,\"cut\n5,5\nshort") == "bad 2");
  const std::string many = "nums,target\n\"1,1\n" + repeated("2 2,4" + std::string(500, ' ') + '\n', 3000);
  CHECK(read(many) == "bad 2" + repeated(" | 2 2 4", 3000));
}

TEST_CASE("an unknown header is skipped only if it names no more than a plain line") {
  for (const std::string header : {"first,second,third", "a,b,c"})
    CHECK(read(header + "\n4,6,24\n") == "title | 4 6 24");
  for (const std::string header : {"Card 1,Card 2,Result", "x1,x2,sum"})
    CHECK(read(header + "\n4,6,24\n") == "4 6 24");
  CHECK(read("first,second\n4,6\n3,8\n", without_target) == "title | 4 6 | 3 8");
  CHECK(read("Tiles,Result\n4 6,24\n") == "4 6 24");
  CHECK(read("id,a,b\n2,4,6\n", without_target) == "bad 1");
  CHECK(read("a,b,target\n4,6,24\n", without_target) == "bad 1");
  for (const std::string file :
       {"Result,Tiles\n24,4 6\n", ",0,1,2\n0,4,6,24\n1,3,8,24\n", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",4,6,24\n",
        "V1,V2,V3\n1,4,6,24\n", "Nr;Zahl1;Zahl2;Ziel\n1;4;6;24\n", "id,tiles,result\n1,4 6,24\n",
        "id,0,1,2\n7,4,6,24\n", "id a b c\n7 4 6 24\n", "index,a,b,c,d\n7,4,6,24\n", "numbers,id\n\n4 6,1\n",
        "No. A B\n1 4 6\n", "Nr,Z1,Z2,Z3,Ziel\n1,4,6,24\n", "Nr,Z1,Z2\nHard ones\n1,4,6\n"}) {
    CAPTURE(file);
    CHECK(read(file) == "bad 1");
  }
  CHECK(read("1,0,1\n") == "1 0 1");
}

TEST_CASE("each inner array or string is one puzzle") {
  for (const std::string file :
       {"[[4,6,24],[3,8,24]]", "[\n  [\n\t4,\n\t6,\n\t24\n  ],\n  [3, 8, 24]\n]\n",
        R"(["4 6 24", "3,8 = 24"])", "[4, 6, 24]\n[3, 8, 24]\n", "\"4 6 24\"\n\"3\\t8\\t24\"\n",
        "[[4,6],24]\n[[3,8],24]\n", "[\"4\",\"6\",\"24\"]\n[\"3 8\",24]\n", "[[[4,6],24],[[3,8],24]]",
        "[\n4,\n6,\n24\n]\n[3,\n8,24]\n", R"([{"nums":[4,6],"target":24},[3,8,24]])",
        "[4,6,24]\n{\"nums\":[3,8],\"target\":24}\n"}) {
    CAPTURE(file);
    CHECK(read(file) == "4 6 24 | 3 8 24");
  }
  CHECK(read(R"(["4 6", "3 8"])", without_target) == "4 6 | 3 8");
  CHECK(read("1 1 2\n[[4,6,24],[3,8,24]]\n") == "1 1 2 | bad 2");
  CHECK(read("[\"123\",\"+\",15]\n[[10,9],\"\\u00d7\",90]\n\"6 '' 6\"\n[6,\"\",6]", {}) ==
        "123 + 15 | 10, 9 × 90 | 6  6 | 6  6");
}

TEST_CASE("dotted names reach into objects, and one name holds a whole line") {
  CHECK(read("{\"m\":{\"n\":[4,6],\"t\":24}}\n{\"m.n\":[3,8],\"m\":{\"n\":[1],\"t\":24}}\n{\"m\":[{\"n\":[1],"
             "\"t\":1}]}",
             {combine, true, {"m.n", "M.t"}}) == "4 6 24 | 3 8 24 | bad 3");
  CHECK(read(R"({"a":{"x":{"r":1},"b":{"r":"4*6"}},"nums":[4,6],"target":24})",
             {combine, true, {}, "a.b.r"}) == "4 6 24 <4*6>");
  CHECK(read("{\"input\":\"4,6,24\",\"output\":\"4*6=24\"}\n{\"input\":[3,8,24]}",
             {combine, true, {"input"}}) == "4 6 24 | 3 8 24");
  CHECK(read("id,q\n1,123 + 15\n", {Layout::Kind::digits, true, {"q"}}) == "123 + 15");
}

TEST_CASE("an answer is taken as it stands") {
  const auto row = [](const std::string& reply) { return R"({"nums":[4,6],"target":24)" + reply + "}\n"; };
  CHECK(read(row(R"(,"reply":" 4\n*6")") + row(R"(,"reply":null)") + row(R"(,"reply":24)") + row("") +
                 row(R"(,"reply":["2 + 2 = 4", "4 * 6 = 24"])"),
             with_reply) ==
        "4 6 24 < 4\n*6> | 4 6 24 | 4 6 24 <24> | bad 4 | 4 6 24 <2 + 2 = 4, 4 * 6 = 24>");
  CHECK(read("nums;target;reply\n4 6;24;1.500\n4 6;24;\n4 6;24\n", with_reply) ==
        "4 6 24 <1.500> | 4 6 24 | bad 4");
  CHECK(read("nums,target\n4 6,24\n", with_reply) == "bad 1");
  CHECK(read("4 6 24\n3 8 24\n", with_reply) == "bad 1");
  CHECK(read("input,output\n4 6,4*6\n", {combine, true, {}, "output"}) == "bad 1");
}

TEST_CASE("a row is read as soon as it is whole") {
  const auto read_so_far = [](std::string_view bytes, const Layout& layout = with_target) {
    return summary_of(read_rows(bytes, layout, [] { return 1U; }, false));
  };
  for (const std::string& start : std::vector<std::string>{
           "4 6 24\n", "4 6 24\r", "[4, 6] -> 24\n", "[[4,6],24]\n", "24: 4 6\n", "nums,target\n\"4,6\",24\n",
           "{\"nums\":[4,6],\"target\":24}\n", R"([{"nums":[4,6],"target":24},)"}) {
    CAPTURE(escaped(start));
    CHECK(read_so_far(start) == "4 6 24");
  }
  CHECK(read_so_far("7\n", without_target) == "7");
  CHECK(read_so_far("1 two 3\n") == "1 two 3");
  CHECK(read_so_far("1234 -/- -5..5\n", {}) == "1234 -/- -5..5");
  CHECK(read_so_far("12 x 2\n", {}) == "12 x 2");
  CHECK(read_so_far("1 _ 2 = 3\n", {.kind = Layout::Kind::fill}) == "1 _ 2 = 3");
  CHECK(read_so_far("1 _ 2 _ 3\n", {.kind = Layout::Kind::fill, .header = 0}) == "1 _ 2 _ 3");
  CHECK(read_so_far("Week 3\n4 6 24\n") == "title | 4 6 24");
}

TEST_CASE("broken UTF-16 costs only its row") {
  const std::string half_a_pair("\x3D\xD8", 2);
  CHECK(read(utf16("1 1 2", false) + half_a_pair + utf16("\r\n2 2 4", false)) == "bad 1 | 2 2 4");
  CHECK(read(utf16("1 1 2 # a", false) + half_a_pair + utf16("\n2 2 4", false)) == "bad 1 | 2 2 4");
  CHECK(read(utf16("1 1 2\n4 6 2", false) + '4') == "1 1 2 | bad 2");
  CHECK(read(utf16("1 1 2\n4 6 2", true) + '\0') == "1 1 2 | bad 2");
}

TEST_CASE("JSON numbers stay exact") {
  const std::string huge(400, '7');
  CHECK(kept(R"({"a": [1e999, -2.5E+400, "1e999"], "nums": [1], "target": 1})", {"a"}) ==
        R"(a=[1e999,-2.5E+400,"1e999"])");
  CHECK(read(R"({"nums": [18446744073709551617, )" + huge + R"(], "target": 0.1})") ==
        "18446744073709551617 " + huge + " 0.1");
}

TEST_CASE("a long string of JSON is read as a short one") {
  const std::string padding = GENERATE(std::string(), std::string(400, 'x'));
  const auto reply = [&](const std::string& json) {
    return read(R"({"nums":[4,6],"p":")" + padding + R"(","target":24,"reply":")" + json + "\"}\n",
                with_reply);
  };
  CHECK(reply(R"(4\u00D76 \ud83d\ude00 \u20ac \/\b\f\t\"\\)") == "4 6 24 <4×6 😀 € /\b\f\t\"\\>");
  CHECK(reply(R"(\ud83d<\udc00\ud83d\u0041\ud83d)") == "4 6 24 <\uFFFD<\uFFFD\uFFFDA\uFFFD>");
  CHECK(reply(R"(\udc00 \ud55c)") == "4 6 24 <\uFFFD 한>");
  CHECK(reply(R"(NaN \\\\\" Infinity)") == R"(4 6 24 <NaN \\" Infinity>)");
  for (const std::string broken : {R"(\x)", R"(\u12)", R"(\u12g4)", R"(\u-123)", "a\tb", R"(\)", R"(a"b)"}) {
    CAPTURE(broken);
    CHECK(reply(broken) == "bad 1");
  }
}

TEST_CASE("numbers as Python and R write them") {
  CHECK(read(R"({"nums":[4,6],"target":24,"a":NaN,"b":[-Infinity,Infinity]})") == "4 6 24");
  CHECK(read(R"({"n1":4,"n2":Infinity,"n3":NaN,"target":24})") == "4 1e999 24");
  CHECK(contains(message(R"({"nums":[4,6],"target":NaN})"), "'target' is not a number"));
  CHECK(read("1e+05 2 -2e+05\n1 1E+05 1.2e+05 12e+05 1e-05\n") ==
        "100000 2 -200000 | 1 1E+05 1.2e+05 12e+05 1e-05");
}

TEST_CASE("numbers as NumPy prints and saves them") {
  CHECK(read("4. 6. 24.\n[4. 6.] 24\n[ 4.   6.5 26. ]\n4 6 24.\n1 2 1..\n") ==
        "4 6 24 | 4 6 24 | 4 6.5 26 | 4 6 24 | 1 2 1..");
  CHECK(read("numbers,target\n[4. 6.],24.\n") == "4 6 24");
  CHECK(read("5.000000000000000000e-01 2.500000000000000000e-02 -1.125000000000000000e+00 "
             "0.000000000000000000e+00 1.000000000000000000e+03\n") == "0.5 0.025 -1.125 0 1000");
  // Each of these may have lost digits, and stays as it is for the reader of numbers to refuse.
  for (const std::string word :
       {"1.000000000000000056e-01", "1.000000000000000000e+16", "1.200000e+11", "1.20e+01"})
    CHECK(read("1 2 " + word) == "1 2 " + word);
  CHECK(read("1.;4;6;24\n") == "1. 4 6 24");
}

TEST_CASE("NA fills up a short hand, and zeros a short target") {
  CHECK(read("n1,n2,n3,n4,target\n4,6,NA,NA,024\n4,NA,6,1,000\n") == "4 6 24 | 4 NA 6 1 0");
  CHECK(read("4 NA nan 24\n4 6 NA\n") == "4 24 | 4 6 NA");
  CHECK(read("4,6,NA\n", without_target) == "4 6");
  CHECK(read("4 6 024\n1,4,6 024\n1;4;6;024\n1 4 6 = 024\n25 40 1 024\n") ==
        "4 6 24 | 1 4 6 24 | 1 4 6 24 | 1 4 6 24 | bad 5");
}

TEST_CASE("commas set off thousands only in a word that is grouped so throughout") {
  CHECK(read("25,50,100,9,4,1 641\n10,5,100\t606\n1000,100 10\n") ==
        "25 50 100 9 4 1 641 | 10 5 100 606 | 1000 100 10");
  for (const std::string line : {"1,500 3", "25,100,100 225", "-1,500 3", "1,500.5 3", "25,50 1,500"})
    CHECK(read(line) == "bad 1");
}

TEST_CASE("a list marker is skipped, unless it may be part of the puzzle") {
  const Layout fill{.kind = Layout::Kind::fill};
  for (const std::string marker : {"1. ", "12) ", "b) ", "B. ", "(1) ", "* ", "• ", "  2.\t", "3.\u00A0"}) {
    CAPTURE(marker);
    CHECK(read(marker + "4 6 24") == "4 6 24");
    CHECK(read(marker + "12 + 3", {}) == "12 + 3");
    CHECK(read(marker + "TO + GO = OUT", fill) == "TO + GO = OUT");
  }
  CHECK(read("1. [4. 6.] 24\n2. 0.5 6 3\n(4) 24\n3. 0.5 1.5\n") == "4 6 24 | 0.5 6 3 | 4 24 | bad 4");
  CHECK(read("- _ + 9 = 13\n– 1 _ 2 = 3\n-3 + _ = 13\n(1) x 2 = _\n", fill) ==
        "bad 1 | bad 2 | -3 + _ = 13 | (1) x 2 = _");
  CHECK(read("1.  TO\n  + GO # carry\n  ----\n   OUT\n", fill) == "    TO\n  + GO\n  ----\n   OUT");
  CHECK(read("1. 5\n+ 2. ?\n----\n4. 0\n", fill) == "1. 5\n+ 2. ?\n----\n4. 0");
}

TEST_CASE("a row index without a name never becomes a number") {
  for (const std::string file :
       {"\"n1\" \"n2\" \"target\"\n\"1\" 4 6 25\n", "n1 n2 target\n1 4 6 25\n", "V1 V2 V3\n1 4 6 25\n",
        "Zahl1 Zahl2 Ziel\n1 4 6 25\n", "\"x\" \"y\" \"Ziel\"\n\"1\" 4 6 25\n",
        "   n1  n2  target\n0   4   6      25\n", "    left  right  sum\n17     4      6   25\n",
        "  numbers  target\n7     4 6      25\n", "    numbers target\n7 100 75 50     25\n",
        "   0  1   2\n0  4  6  25\n", "    n1  n2  target\nid                \n7    4   6      25\n"}) {
    CAPTURE(file);
    CHECK(read(file) == "bad 1");
    CHECK(contains(message(file), "row index"));
    if (!contains(file, "id ")) CHECK(read(file, {.kind = combine, .header = 1}).starts_with("bad"));
  }
  CHECK(read("# A tibble\n     n1    n2 target\n  <dbl> <dbl>  <dbl>\n1     4     6     24\n") == "bad 2");
  CHECK(read("  numbers\n0     4 6\n", without_target) == "bad 1");
  CHECK(read("     template\n0  -3 + _ = 5\n", {.kind = Layout::Kind::fill}) == "bad 1");
  for (const std::string top : {" n1  n2  target", "numbers target", "My weekly", "       Sums"})
    CHECK(read(top + "\n  4   6      25\n") == "title | 4 6 25");
  CHECK(read("     numbers  target\n100 75 50 25      25\n") == "title | 100 75 50 25 25");
}

TEST_CASE("a Markdown table is read without its rule") {
  CHECK(read("| numbers | target |\n|---|---:|\n| 4 6 | 24 |\n") == "4 6 24");
  CHECK(read("numbers | target\n:-- | :-:\n4 6 | 24\n") == "4 6 24");
  CHECK(read("| a | b | c |\n|---|---|---|\n| 4 | 6 | 24 |\n") == "title | 4 6 24");
  for (const std::string top : {"|    | a | b | c |", "|    | 0 | 1 | 2 |"})
    CHECK(read(top + "\n|---:|--:|--:|--:|\n|  0 | 4 | 6 | 24 |\n") == "bad 1");
}

TEST_CASE("a quoted cell belongs to its row, unless it would swallow a puzzle") {
  CHECK(read("numbers,target,reply\n4 6,24,\"Answer:\n1 + 3 = 4, 4 * 2 = 8, 8 * 3 = 24\"\n", with_reply) ==
        "4 6 24 <Answer:\n1 + 3 = 4, 4 * 2 = 8, 8 * 3 = 24>");
  CHECK(read("numbers,target,reply\n4 6,24,\"open\n3 8,24,x\"\n", with_reply) == "bad 2 | 3 8 24 <x\">");
  CHECK(kept("a\tnums\ttarget\n\"Easy\" one\t4 6\t24\n\"x\"\"y\"z \"w\"\t4 6\t24\n", {"a"}) ==
        R"(a='"Easy" one' | a='"x""y"z "w"')");
}

TEST_CASE("a header is never dropped as a comment or a title") {
  for (const std::string file :
       {"# target,n1,n2\n24,4,6\n", "# id,n1,n2,target\n1,4,6,24\n", "# target n1 n2\n24 4 6\n",
        "target n1 n2\n24 4 6\n", "# target;numbers\n24;4 6\n"}) {
    CAPTURE(file);
    CHECK(read(file) == "bad 1");
    CHECK(contains(message(file), "--header"));
    CHECK(read(file, {.kind = combine, .header = 1}) == "4 6 24");
  }
  for (const std::string comment : {"# n1,n2,target", "# numbers target", "# numbers, then the target"})
    CHECK(read(comment + "\n4,6,24\n") == "4 6 24");
  CHECK(read("#target,n1,n2\n24,4,6\n") == "4 6 24");
  CHECK(read("Make the target\n4 6 24\n") == "title | 4 6 24");
}

TEST_CASE("the header is where it is said to be") {
  const auto at = [](std::uint64_t line, std::vector<std::string> fields = {}) {
    return Layout{.kind = combine, .fields = std::move(fields), .header = line};
  };
  CHECK(read("1,1,2\n\"open\nnumbers,target\n4 6,24\n4\n", at(3)) == "4 6 24 | bad 5");
  CHECK(read("2026 12 25\na,b,c\n4,6,24\n", at(2)) == "4 6 24");
  CHECK(read("id,a,b\n7,4,6\n", at(1)) == "bad 1");
  CHECK(contains(message("numbers,target\n", at(3)), "ends before"));

  const std::string headless = "r1;4,6;24\nr2;3,8;24\n";
  CHECK(read(headless, at(0, {"2", "3"})) == "4 6 24 | 3 8 24");
  for (const std::string& file : {headless, "r0;2;3\n" + headless})
    CHECK(contains(message(file, {.kind = combine, .fields = {"2", "3"}}), "--header 0"));
  CHECK(read(",0,1\n0,4 6,24\n", {.kind = combine, .fields = {"0", "1"}}) == "4 6 24");
  CHECK(summary_of(read_rows("four six 24\n", at(0), [] { return 1U; }, false)) == "four six 24");
}

TEST_CASE("fields are kept as they stood") {
  const std::string sheet = "ID,nums,target,note\n007,4 6,24, \"a\"\n,4 6,24, b \n9,4 6\n";
  CHECK(kept(sheet, {"note", "id"}) == "note='a' id='007' | note=' b ' id='' | bad note= id='9'");
  CHECK(kept("n,nums,target\n\"a\n\"\"b\"\"\",4 6,24\n", {"all"}) == "n='a\n\"b\"' nums='4 6' target='24'");
  CHECK(kept("nums, target, note\n4 6, 24, b\n", {"note"}) == "note='b'");
  CHECK(kept(sheet, {"age"}) == "bad age=");
  CHECK(kept("4 6 24\n3 8 24\n", {"id"}) == "bad id=");

  const std::string row =
      R"({"id": 1.50, "m": {"t": ["a\n", null, {"b": true}]}, "nums": [4, 6], "target": "24"})";
  CHECK(kept(row, {"id", "m.t", "m.t.0", "z"}) == "id=1.50 m.t=[\"a\\n\",null,{\"b\":true}] m.t.0='a\n' z=");
  CHECK(kept(row, {"all"}) == R"(id=1.50 m={"t":["a\n",null,{"b":true}]} nums=[4,6] target='24')");
  CHECK(kept("{\"id\":7}\n{\"id\":8,\n", {"id"}) == "bad id=7 | bad id=");
}

TEST_CASE("a whole number in a dotted name picks from a list") {
  const auto reply = [](const std::string& name) {
    return read(R"({"nums":[4,6],"target":24,"m":[{"c":"a"},["b"],{"c":"c"}],"o":{"0":"d"}})",
                {.kind = combine, .answer = name});
  };
  CHECK(reply("m.0.c") == "4 6 24 <a>");
  CHECK(reply("m.-2.0") == "4 6 24 <b>");
  CHECK(reply("m.-1.c") == "4 6 24 <c>");
  CHECK(reply("o.0") == "4 6 24 <d>");
  for (const std::string name : {"m.3.c", "m.-4.c", "m.c", "m.99999999999999999999.c", "m."})
    CHECK(reply(name) == "bad 1");
}

TEST_CASE("bytes that are not UTF-8 matter only in a field that is used") {
  const std::string sheet = "name,nums,target,reply\nZo\xEB,4 6,24,4*6\nAl,4 6,24,4\xD7 6\n";
  CHECK(read(sheet) == "4 6 24 | 4 6 24");
  CHECK(read(sheet, with_reply) == "4 6 24 <4*6> | bad 3");
  CHECK(kept(sheet, {"name"}) == "bad name= | name='Al'");
  CHECK(contains(message("4\xA0 6 24\n"), "save the file as UTF-8"));
  CHECK(read("4 6 24 # caf\xE9\n") == "4 6 24");
}

TEST_CASE("a file of another kind is refused with the way out") {
  using Case = std::pair<std::string, std::string>;
  for (const auto& [file, way_out] :
       {Case{"\x1F\x8B\x08\n1 1 2\n", "gzip -dc"}, Case{"PK\x03\x04\x14\n", "CSV"},
        Case{"PAR1\x15\x04\n", "Parquet"},
        Case{R"({"results":[{"nums":[4,6],"target":24}]})", "jq -c '.results[]'"},
        Case{R"({"puzzles":[{"nums":[4,6],"target":24}]})", "jq -c '.puzzles[]'"},
        Case{R"({"target":24,"rows":[[4,6],[3,8]]})", "jq -c '.rows[]'"},
        Case{R"({"nums":{"0":[4,6]},"target":{"0":24}})", "jq"}}) {
    CAPTURE(escaped(file));
    CHECK(read(file) == "bad 1");
    CHECK(contains(message(file), way_out));
  }
  CHECK(contains(message(R"({"rows":[{"a":")" + std::string(files::max_row_bytes, 'x') + "\"}]}"), "jq"));
  CHECK(!contains(message(R"({"nums":[4,6],"messages":[{"a":1}]})"), "jq"));
}

TEST_CASE("rows of templates") {
  const Layout fill{.kind = Layout::Kind::fill};
  for (const std::string file :
       {"TO + GO = OUT\n8 _ 4 = 2 # easy\n", "id,Template\n1,TO + GO = OUT\n2,8 _ 4 = 2\n",
        "puzzle\nTO + GO = OUT\n\"8 _ 4 = 2\"\n",
        "{\"puzzle\":\"TO + GO = OUT\"}\n{\"template\":\"8 _ 4 = 2\"}",
        R"(["TO + GO = OUT", "8 _ 4 = 2"])"}) {
    CAPTURE(file);
    CHECK(read(file, fill) == "TO + GO = OUT | 8 _ 4 = 2");
  }
  CHECK(read("Week 3\n????????\n", fill) == "title | ????????");
  for (const std::string text :
       {"PUZZLE = TEMPLATE", "SEND + MORE - MONEY", "AB × C", "AB x C", "ab / c", "AB is prime"})
    CHECK(read(text + "\n1 _ 2\n", fill) == text + " | 1 _ 2");
  for (const std::string title :
       {"Warm-up", "Sums - easy", "Topic: sums", "Year 5/6 sums", "Sums!", "**Sums**"})
    CHECK(read(title + "\n1 _ 2\n", fill) == "title | 1 _ 2");
}

TEST_CASE("a template comes through whole") {
  const Layout fill{.kind = Layout::Kind::fill};
  for (const std::string file :
       {"template\n\"  TO\n+ GO\n----\n OUT\"\n", "id;template\r\n1;\"  TO\r\n+ GO\r\n----\r\n OUT\"\r\n",
        R"({"template": "  TO\n+ GO\n----\n OUT"})", R"("  TO\n+ GO\n----\n OUT")",
        R"(["  TO\n+ GO\n----\n OUT"])", "  TO\r\n+ GO\r\n----\r\n OUT",
        "template\n  TO\n+ GO\n----\n OUT"}) {
    CAPTURE(file);
    CHECK(read(file, fill) == "  TO\n+ GO\n----\n OUT");
  }
  for (const std::string top : {"", "sep=;\n", "template\n"})
    CHECK(read(top + "A + B = C; C < A * B\nAB > BA\n", fill) == "A + B = C; C < A * B | AB > BA");
}

TEST_CASE("columns among plain lines are one template") {
  const Layout fill{.kind = Layout::Kind::fill};
  const std::string sum = "  T O\n+ G O\n-----\nO U T";
  const std::string product = "  □□\n× □7\n────\n □□5\n□□\n────\n= □□□";
  const std::string file = sum + "\n1 _ 2 = 3\n" + product + "\n\n" + sum + "\n# the end\n";
  const std::string rows = "title | " + sum + " | 1 _ 2 = 3 | " + product + " | " + sum;
  for (const std::string title : {"Week 3\n", "WEEK 3\n", "Puzzles\n", "Задачи\n", "Sums\n\n"}) {
    CAPTURE(title);
    CHECK(read(title + file, fill) == rows);
  }
  CHECK(read("Ten\nTen\n+ Forty\n---\nSixty", fill) == "Ten\nTen\n+ Forty\n---\nSixty");
  for (const char* text : {" TO\n+GO\n--\nOUT", " TO\n+GO\n- - -\nOUT", " TO\n+GO\n––––\nOUT"})
    CHECK(read(text, fill) == text);
  CHECK(read("4?\n?7\n1 _ 2\n", fill) == "4? | ?7 | 1 _ 2");
  CHECK(read("template\n to\n+go\n---\nout\n", fill) == " to\n+go\n---\nout");
  CHECK(read("  TO,,\n+ GO,,\n----,,\n OUT,,\n", fill) == "  TO\n+ GO\n----\n OUT");
}

TEST_CASE("adjacent lines with a rule are one row, whether or not they make sense") {
  const Layout fill{.kind = Layout::Kind::fill};
  for (const std::string text :
       {"TO\nGO+\n---\nOUT", "TO + GO\n---\nOUT", "TO\nGO\n+---\nOUT", "345\n+278\n----",
        "TO\nGO\n---\nAT\n---\nON\n---\nOUT", "TO\n+GO =\n---\nOUT = 102"})
    CHECK(read("1 _ 2 = 3\n" + text + "\n\n2 _ 2\n", fill) == "1 _ 2 = 3 | " + text + " | 2 _ 2");
  CHECK(read(repeated("1 _ 2\n", 2000) + "\nTO\n+GO\n---\nOUT", fill) ==
        repeated("1 _ 2 | ", 2000) + "TO\n+GO\n---\nOUT");
}

TEST_CASE("numbers may be negative, fractions or decimals, in any spelling") {
  CHECK(read("[-4, -6] -> 24\n(-7) (1/2) 0.5 0.125 3\n１，−２ → ３\nmax: 4 6\n") ==
        "-4 -6 24 | -7 1/2 0.5 0.125 3 | 1 -2 3 | 4 6 max");
  CHECK(read("numbers,target\n'-7 2,'-7/2\n") == "-7 2 -7/2");
  CHECK(read(R"({"nums": [1.125, -2], "target": "min"})") == "1.125 -2 min");
  CHECK(read(R"({"nums": ["1.125", -2], "target": 2})") == "bad 1");
}

TEST_CASE("rows of cards, and of every value") {
  const Layout cards{.kind = combine, .has_target = false, .has_cards = true};
  CHECK(read("Hands\nA J Q K\nk,11,q,a\n", cards) == "title | 1 11 12 13 | 13 11 12 1");
  CHECK(read("a,b,c,d\nA,2,3,4\n", cards) == "title | 1 2 3 4");
  CHECK(read("A J Q K\n", without_target) == "A J Q K");
  CHECK(read("7 all\n4 6 1..\n") == "7 all | 4 6 1..");
  CHECK(read("all: 4 6\n") == "4 6 all");
  CHECK(read("12 + all\n", {}) == "12 + all");
}

TEST_CASE("rows of digits in order") {
  CHECK(read("1234 +- 5\n'10 9' \"-\" 1\n6 '' 6\n12,+,3\n12;+;3\n10,9 +,- 1\n", {}) ==
        "1234 +- 5 | 10 9 - 1 | 6  6 | 12 + 3 | 12 + 3 | 10,9 +,- 1");
  CHECK(read("digits,operators,target\n\"=\"\"007\"\"\",+,7\n123.0,+,15\n", {}) == "007 + 7 | 123 + 15");
  CHECK(read("12 x+\n34 -x\n", {.has_target = false}) == "12 x+ | 34 -x");
  CHECK(read("Target,Ops,Digits\n5,+-,0123\n", {}) == "0123 +- 5");
  CHECK(read(R"({"a": [10, 9], "b": ["-"], "target": 1})", {Layout::Kind::digits, false, {"A", "b"}}) ==
        "10, 9 -");
}

}  // namespace getting100::test
