// The command that a message advises is the one that was probably meant, and it runs.
#include "support/expect.hpp"

namespace getting100::test {
namespace {

/// The last command in what a terminal shows, or nothing if that advises none.
std::string advised(const std::string& arguments) {
  const std::string shown = terminal("getting100 " + arguments).out;
  const std::size_t start = shown.rfind(" getting100 ");
  return start == std::string::npos ? "" : shown.substr(start + 12, shown.find('\r', start) - start - 12);
}

}  // namespace

TEST_CASE("a common slip gets the command that was meant") {
  using Case = std::pair<std::string, std::string>;
  const std::string classic = "123456789 '+-*/' 100 --any --best";
  for (const auto& [typed, meant] : {
           Case{"123456789 100", classic},
           Case{"123456789 = 100", classic},
           Case{"'1 2 3 4 5 6 7 8 9 = 100'", classic},
           Case{"fill '1 2 3 4 5 6 7 8 9 = 100'", classic},
           Case{"1234 --target 10 -c", "1234 '+-*/' --count --target 10 --any"},
           Case{"4444 '+-*/()' 7", "4444 '+-*/' 7 --parens --any --best"},
           Case{"123 '+*()' 9 -s", "123 '+*' 9 --solutions --parens"},
           Case{"fill - --whole", "fill --whole --batch -"},
           Case{"combine -", "combine --batch -"},
           Case{"fill '2?0?1?5 = 8'", "fill '2_0_1_5 = 8'"},
           Case{"fill 'A + A + A = 30'", "fill 'a + a + a = 30'"},
       }) {
    CAPTURE(typed);
    CHECK(advised(typed) == meant);
    CHECK(shell("getting100 " + meant).status == 0);
  }
}

TEST_CASE("a command that would not run, or would find nothing, is not advised") {
  for (const std::string typed : {"123456789 100 --reuse", "123456789 ten", "4444 '+%()' 7", "generate -",
                                  "fill '2?0?1?5 = 99'", "fill 'AB + AB = 1'"}) {
    CAPTURE(typed);
    CHECK(advised(typed).empty());
  }
  CHECK(!contains(shell("getting100 '8 _ _ = = 4'").err, "put fill first"));
}

}  // namespace getting100::test
