// A sum that is filled in its columns, as the answer to a template.
#include "support/expect.hpp"

namespace getting100::test {
namespace {

std::string marked(const std::string& puzzle, const std::string& answer) {
  return shell("getting100 fill '" + puzzle + "' --check '" + answer + "'").out;
}

}  // namespace

TEST_CASE("the filled columns are a right answer") {
  const std::string sum = " TO\n+GO\n---\nOUT";
  for (const std::string answer :
       {" 21\n+81\n---\n102", "2 1\n8 1 +\n─────\n1 0 2\n─────", "```\n 21\n+81\n---\n102\n```"}) {
    CAPTURE(answer);
    CHECK(marked(sum, answer) == "right: 21 + 81 = 102\n");
    CHECK(marked("TO + GO = OUT", answer) == "right: 21 + 81 = 102\n");
  }
  CHECK(marked(" 345\n+278\n----", " 345\n+278\n----\n 623") == "right: 345 + 278 = 623\n");
  CHECK(marked(" 1\n+2\nx ?\n---\n9", " 1\n+2\nx 3\n---\n9") == "right: (1 + 2) * 3 = 9\n");

  CHECK(marked(sum, " 31\n+81\n---\n143") == "wrong: makes 112, not 143\n");
  for (const std::string answer :
       {" 21\n-81\n---\n102", " 21\n+81\n---", " 21\n+G1\n---\n102", " 21\n+81\n+ 0\n---\n102"})
    CHECK(marked(sum, answer).starts_with("wrong: "));
}

TEST_CASE("the partial products of an answer must be right too") {
  const std::string product = "  2?\nx ?3\n----\n  ?2\n ??\n----\n 312";
  for (const std::string second : {" 24", " 240"})
    CHECK(marked(product, "  24\nx 13\n----\n  72\n" + second + "\n----\n 312") == "right: 24 * 13 = 312\n");
  CHECK(marked(product, "  24\nx 13\n----\n  62\n 25\n----\n 312") ==
        "wrong: has the partial product 62, but 24 * 3 is 72\n");
}

}  // namespace getting100::test
