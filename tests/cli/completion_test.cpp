// The completions, each in its real shell.
#include "support/tools.hpp"

namespace getting100::test {
namespace {

// zsh's pseudo-terminal module types the line and a tab into the shell, and then Enter.
constexpr const char* typist = R"zsh(
zmodload zsh/zpty
zpty session $1
zpty -w session "$2; getting100() { echo \"<\$*\"'>'; }; echo re''ady"
zpty -r session seen '*ready*'
zpty -w session "getting100 $3"$'\t'
zpty -r session seen "*<${3%% *}*>*"
print -r -- ${${seen##*<}%%>*}
)zsh";

/// The words after a tab at the end of `typed`.
std::string completed(const std::string& name, const std::string& typed) {
  const std::string script = "'" GETTING100_BINARY_DIR "/share/getting100." + name + "'";
  if (name == "fish") {
    const std::string last = shell("HOME=$PWD fish --no-config -c \"source " + script +
                                   "; complete -C 'getting100 " + typed + "'\" | cut -f 1")
                                 .out;
    return typed.substr(0, typed.rfind(' ') + 1) + last;
  }
  const std::string start = name == "bash"
                                ? "'bash --norc' '. ./_getting100'"
                                : "'zsh -f' 'fpath=($PWD $fpath); autoload compinit; compinit -u -D'";
  return shell("cp " + script + " _getting100; cat >typist; HOME=$PWD timeout 60 zsh -f typist " + start +
                   " '" + typed + "'",
               typist)
      .out;
}

}  // namespace

TEST_CASE("a tab completes commands, options and their values") {
  const std::string name = GENERATE("bash", "zsh", "fish");
  CAPTURE(name);
  if (!has_tool(name) || (name == "bash" && !has_tool("zsh"))) return;
  shell("touch hands.csv");
  CHECK(completed(name, "comb") == "combine\n");
  CHECK(completed(name, "combine --use") == "combine --use-all\n");
  CHECK(completed(name, "combine 1 2 3 --fra") == "combine 1 2 3 --fractions\n");
  CHECK(completed(name, "12 + 3 --par") == "12 + 3 --parens\n");
  CHECK(completed(name, "12 + 3 --format j") == "12 + 3 --format json\n");
  CHECK(completed(name, "12 + 3 --color=n") == "12 + 3 --color=never\n");
  CHECK(completed(name, "combine 5 7 --game tc") == "combine 5 7 --game tchisla\n");
  CHECK(completed(name, "gen") == "generate\n");
  CHECK(completed(name, "generate 5 --un") == "generate 5 --unique\n");
  CHECK(completed(name, "generate 5 --difficulty h") == "generate 5 --difficulty hard\n");
  CHECK(completed(name, "combine --batch han") == "combine --batch hands.csv\n");
  CHECK(completed(name, "fill 1_2 --lef") == "fill 1_2 --left-to-right\n");
  CHECK(completed(name, "generate 5 --exclude han") == "generate 5 --exclude hands.csv\n");
}

}  // namespace getting100::test
