// How templates and the answers to them are read, and how fillings are shown.
#include "getting100/template_shape.hpp"
#include "support/expect.hpp"
#include "support/fillings.hpp"

namespace getting100::test {
namespace {

std::string only(const std::string& text, const FillRules& rules = {}) {
  const Lines lines = filled({text, rules});
  return lines.size() == 1 ? lines[0] : std::to_string(lines.size()) + " fillings";
}

}  // namespace

TEST_CASE("a template is read as it is printed") {
  CHECK(only("8___4=2") == "8 / 4 = 2");
  CHECK(only("Send+more=MONEY") == "9567 + 1085 = 10652");
  CHECK(only("?x3=12") == "4 * 3 = 12");
  CHECK(only("TWO X TWO = THREE") == "138 * 138 = 19044");
  CHECK(only("AAxA = 99") == "33 * 3 = 99");
  CHECK(only("six + seven + seven = twenty") == "650 + 68782 + 68782 = 138214");
  CHECK(only("x x x = 49", {.digits = "0..9"}) == "7 * 7 = 49");
  CHECK(only("[9 − ?] ÷ 2 × 3 = 2**3 + 1") == "(9 - 3) / 2 * 3 = 2 ^ 3 + 1");
  CHECK(only("８ ＿ ４ ＝ ２") == "8 / 4 = 2");
  CHECK(only("1 _ -2 = 3") == "1 - (-2) = 3");
  CHECK(only("-2 ^ 2") == "-2 ^ 2 = -4");
  CHECK(only("-2 ^ 2", {.parens = true}) == "(-2) ^ 2 = 4");
  CHECK(only("1 + -2 * 3", {.left_to_right = true}) == "(1 + (-2)) * 3 = -3");
  CHECK(only("?? * 0 = 0?") == "0 fillings");
  CHECK(only("4294967296 * 4294967296 = ??") == "0 fillings");
  CHECK(only(repeated("(", 498) + "?" + repeated(")", 498) + " = 7") == "7 = 7");
  CHECK(count_fillings({repeated("A + ", 498) + "A = ??9?"}).count == "7");
}

TEST_CASE("a template has the notation of an answer") {
  CHECK(only("I + BB == ILL") == "1 + 99 = 100");
  CHECK(only("TO+GO=OUT.") == "21 + 81 = 102");
  CHECK(only("8 : 4 _ 2 = 1") == "8 / 4 / 2 = 1");
  CHECK(only("2(A + 1) = 1A") == "2 * (8 + 1) = 18");
  CHECK(only("3 + 4² = 49", {.parens = true}) == "(3 + 4) ^ 2 = 49");
  CHECK(only("2² _ 3 = 64", {.operators = "^"}) == "(2 ^ 2) ^ 3 = 64");
  CHECK(only("√AB = A + B") == "sqrt(81) = 8 + 1");
  CHECK(only("sqrt(AB)xB = 9") == "sqrt(81) * 1 = 9");
  CHECK(only("√2 _ √8 = 4") == "sqrt(2) * sqrt(8) = 4");
  CHECK(only("A!=6", {.digits = "0..9"}) == "3! = 6");
  CHECK(only("?.? * 4 = 2") == "0.5 * 4 = 2");
  CHECK(only("??.? * 4 = 2") == "0 fillings");
  CHECK(only("0.\\overline{A} = 1 / 3") == "0.(3) = 1 / 3");
  CHECK(only("8 ^ (A / B) = 4", {.digits = "1..3"}) == "8 ^ (2 / 3) = 4");
  CHECK(only(R"($\frac{A}{4} \times \left(1 + 1\right) \leq 0$)") == "0 / 4 * (1 + 1) <= 0");
  CHECK(only("MAX + 1 = 124") == "123 + 1 = 124");
  CHECK(only("a + 123 = max + 9") == "0 fillings");
}

TEST_CASE("statements end at semicolons, and at line breaks where each line is one") {
  CHECK(only("A + B = 9\nA - B = 1\n") == "5 + 4 = 9; 5 - 4 = 1");
  CHECK(only("A + B = 9;\r\nA ≥ 9;") == "9 + 0 = 9; 9 >= 9");
  CHECK(only("AB +\nB = BA") == "89 + 9 = 98");
  CHECK(only("AB + B\n= BA") == "89 + 9 = 98");
  CHECK(only("A = 1 +\n2 = 3", {.digits = "0..9"}) == "3 = 1 + 2 = 3");
}

TEST_CASE("columns are read as they are set") {
  for (const char* text :
       {"  SEND\n+ MORE\n------\n MONEY", "  S E N D\r\n+ M O R E\r\n─────────\r\nM O N E Y\r\n",
        "SEND\nMORE\n=====\n= MONEY"})
    CHECK(only(text) == "9567 + 1085 = 10652");
  for (const char* rule : {"--", "- - -", "-- --", "──", "_ _ _", "= = =", "––––"}) {
    CAPTURE(rule);
    CHECK(only(std::string(" TO\n+GO\n").append(rule).append("\nOUT")) == "21 + 81 = 102");
  }
  CHECK(only("1 + ?\n==\n3") == "1 + 2 = 3");
  check_refuses("fill ' TO\n+GO\n+----\nOUT'", "a sign before its rule");
  CHECK(only(" 5□\n- □7\n___\n 15") == "52 - 37 = 15");
  CHECK(only("9\n2\n-3\n---\n?") == "9 - 2 - 3 = 4");
  CHECK(only(" 1\n+2\nx 3\n---\n?") == "(1 + 2) * 3 = 9");
  CHECK(only(" 1.?\n+ .25\n---\n1.75") == "1.5 + .25 = 1.75");
  CHECK(only("  1 2\n+ X 0\n---\n  4 2") == "12 + 30 = 42");
  CHECK(only("1 2\nX   ?\n---\n4 8") == "12 * 4 = 48");
  // With and without the zero of the second partial product.
  CHECK(only("  2?\nx ?3\n----\n  ?2\n ??0\n----\n 3??") == "24 * 13 = 312");
  CHECK(only("  2?\nx ?3\n----\n  ?2\n+??\n----\n 3??") == "24 * 13 = 312");
  check_refuses("fill 'AB\n---\nCD\n---\nEF\n---\nG'", "line 6, character 1");
  check_refuses("fill 'AB\n---\nCD'", "two numbers or more");
  check_refuses("fill 'AB\nCD\n---'", "a ? or letter for each digit of the total");
  check_refuses("fill 'AB\nCD\n---\nEF\nGH'", "one number below");
  check_refuses("fill 'AB + C\nD\n---\nEF'", "expected one number");
  check_refuses("fill 'AB\nx CD\n---\nEFG\n---\nHIJ'", "expected 2, one for each digit");
  check_refuses("fill 'AB\n- CD\n---\nEF\nGH\n---\nIJ'", "long multiplication");
  check_refuses("fill 'AB\nx CD\n---\nEF\n GH\n---\nIJ'", "aligned on the right");
  check_refuses("fill 'A B C\nX Y Z\n---\nD E F'", "a letter or a sign");
}

TEST_CASE("a sign may stand after its number") {
  for (const char* text :
       {"TO\nGO+\n---\nOUT", "TO +\nGO\n---\nOUT", "TO +\nGO =\n---\nOUT", "T O +\nG O +\n---\nOUT"})
    CHECK(only(text) == "21 + 81 = 102");
  for (const char* text : {"52\n3? -\n--\n15", "52 -\n3? =\n--\n15", "52 −\n3?\n--\n15"})
    CHECK(only(text) == "52 - 37 = 15");
  for (const char* text : {"12\n3? ×\n---\n408", "12\n3? x\n---\n408", "12 x\n3? =\n---\n408",
                           " 12\n 3? x\n---\n 48\n36\n---\n408"})
    CHECK(only(text) == "12 * 34 = 408");
  CHECK(only("9 +\n5 -\n2 =\n--\n??") == "9 + 5 - 2 = 12");
  CHECK(only("12\n3x +\n--\n45") == "12 + 33 = 45");
  CHECK(only("12\n3X\n--\n45") == "12 + 33 = 45");
  check_refuses("fill '12\n3x\n--\n45'", "a letter or a sign");
  check_refuses("fill '9\n5 -\n2\n--\n?'", "its own line or the next");
  check_refuses("fill '9 -\n5 -\n--\n?'", "a sign too many");
}

TEST_CASE("a rule may close a sum, or ask for its total") {
  for (const char* text :
       {" 3_5\n+27_\n----\n 623", "3 _ 5\n2 7 _\n-----\n6 2 3\n-----",
        " 345\n+2__\n----\n 623\n====\n====", " 345\n+278\n----", " 345\n+278\n____",
        " 345\n+278\n----\n ___", " 345\n+278\n----\n ___\n----", " 345\n+278\n----\n\n----"}) {
    CAPTURE(text);
    CHECK(only(text) == "345 + 278 = 623");
  }
  CHECK(only(" 1.2\n+3.45\n-----") == "1.2 + 3.45 = 4.65");
  CHECK(only(" 12\nx34\n---\n 48\n36\n---") == "12 * 34 = 408");
  CHECK(only(" 12\nx34\n---\n 48\n37\n---") == "0 fillings");
  CHECK(only(" 12\nx3?\n---\n 48\n36\n---\n408\n---") == "12 * 34 = 408");
}

TEST_CASE("a long multiplication must be aligned on the right") {
  CHECK(only("    1 2\n×   3 ?\n-------\n    4 8\n  3 6\n-------\n  4 0 8") == "12 * 34 = 408");
  for (const std::string text : {"12\nx 3?\n-----\n48\n36\n-----\n408", " 12\nx3?\n---\n48\n36\n---\n408",
                                 "  12\nx11?\n----\n  48\n 12\n 12\n----\n1368"})
    check_refuses("fill '" + text + "'", "aligned on the right");
}

TEST_CASE("a box is a digit where boxes touch a number, and else a sign or a missing number") {
  CHECK(only("8 □ 4 ○ 2 = 1") == "8 / 4 / 2 = 1");
  CHECK(only("4□ + □3 = 70") == "47 + 23 = 70");
  CHECK(only("☐☐ - ☐ = 99") == "99 - 0 = 99");
  CHECK(only("□.□ * 4 = 2") == "0.5 * 4 = 2");
  CHECK(only("□ + 17 = 42") == "25 + 17 = 42");
  check_refuses("fill '8□4□2 = 4'", "'□' at character 2");
}

TEST_CASE("a missing number is any rational number") {
  CHECK(only("? + 17 = 42") == "25 + 17 = 42");
  CHECK(only("? + 17 = 42", {.digits = "0..9"}) == "0 fillings");
  CHECK(only("7 x n = 84") == "7 * 12 = 84");
  CHECK(only("_ x 7 = 84") == "12 * 7 = 84");
  CHECK(only("3 - 5 = __") == "3 - 5 = -2");
  CHECK(only("5 + _ = 3") == "5 + (-2) = 3");
  CHECK(only("5 + _ = 3", {.whole = true}) == "0 fillings");
  CHECK(only("6 / _ = 9") == "6 / (2/3) = 9");
  CHECK(only("8 ^ _ = 1 / 4") == "8 ^ (-2/3) = 1 / 4");
  CHECK(only("_ ^ (2 / 3) = 4") == "8 ^ (2 / 3) = 4");
  CHECK(only("√2 ^ _ = 4") == "sqrt(2) ^ 4 = 4");
  CHECK(only("(_ + 1)! = 120") == "(4 + 1)! = 120");
  CHECK(only("√_ = 2 * √3") == "sqrt(12) = 2 * sqrt(3)");
  CHECK(filled({"(_ * √2)² = 8"}) == Lines{"((-2) * sqrt(2)) ^ 2 = 8", "(2 * sqrt(2)) ^ 2 = 8"});
  CHECK(only("_! = 1") == "2 fillings");
  CHECK(only("_ ^ 2 = 2") == "0 fillings");
  CHECK(only("_ * 0 = 1") == "0 fillings");
  for (const char* text :
       {"'_ * 0 = 0'", "'1 ^ _ = 1'", "'_ + _ = 30'", "'_ < 3'", "'_ + 1 = max'", "'_ + 1 * 0 = 0' --parens"})
    check_refuses(std::string("fill ") + text, "--from");
}

TEST_CASE("an item of a list serves one blank") {
  CHECK(only("? + ? = 8", {.digits = "4,4"}) == "4 + 4 = 8");
  for (const char* digits : {"1-3", "123", "1..3", "3 2,1"})
    CHECK(only("? + ? = 4", {.digits = digits}) == "2 fillings");
  CHECK(only("_ * _ = 36", {.from = "1..20"}) == "6 fillings");
  CHECK(only("_ * _ = 36", {.from = "1..20", .reuse = true}) == "7 fillings");
  CHECK(only("A - B = 15", {.from = "-5..5,10"}) == "10 - (-5) = 15");
  CHECK(only("A + B = 19999; A < B", {.from = "1..10000"}) == "9999 + 10000 = 19999; 9999 < 10000");
  CHECK(only("ABCDEFGHIJK = 11111111111", {.reuse = true}) == "11111111111 = 11111111111");
  check_refuses("fill '? + ? = ?' --digits 1,2", "--digits has too few");
  check_refuses("fill '? = 1' --digits 1..10", "'1..10'");
  check_refuses("fill '? = 1' --digits 1,10", "'10'");
  check_refuses("fill '? = 1' --from 0..10000", "limit of 10000");
  check_refuses("fill '? = 1' --from 1.5", "'1.5'");
  check_refuses("fill '? = 1' --from 1 --digits 1", "exclude each other");
  check_refuses("fill 'AB + C = 20' --from 1..9", "stand alone");
}

TEST_CASE("clues leave the rows of Nerdle that would give their colours") {
  const std::string row(8, '?');
  CHECK(count_fillings({row, {.nerdle = true, .clues = {"48-32=16:bbgbppbb"}}}).count == "19");
  CHECK(only(row, {.nerdle = true, .clues = {"48-32=16:⬛⬛🟩⬛🟪🟪⬛⬛", "9*8-7=65:ppbpppbp"}}) ==
        "4 fillings");
  // Of two 1s, only the first is purple where the row has one.
  CHECK(only("?-?=1", {.nerdle = true, .clues = {"1+1=2:pbbgp"}}) == "3-2=1");
  check_refuses("fill '1?1=2' --game nerdle --clue 1+1=2:ggg", "--clue");
  check_refuses("fill '1?1=2' --game nerdle --clue 48-32=16:bbgbppbb", "5 characters");
  check_refuses("fill '1 _ 1 = 2' --clue 1+1=2:ggggg", "nerdle");
}

TEST_CASE("a bad template's error points at the character") {
  check_refuses("fill", "TEMPLATE");
  check_refuses("fill '1 × 2 % 3'", "'%' at character 7");
  check_refuses("fill 'A + B = 9\nA % B = 1'", "'%' at line 2, character 3");
  check_refuses("fill '1 + = 2'", "+ at character 3");
  check_refuses("fill '1 2 = 3'", "'2' at character 3");
  check_refuses("fill '2 * (1 _ 2 = 6'", "( at character 5");
  check_refuses("fill '1 _ 2) = 3'", ") at character 6");
  check_refuses("fill '1 _ 2 ='", "'=' at character 7");
  check_refuses("fill 'A =< B'", "'<' at character 4");
  check_refuses("fill 'A != B'", "'!=' at character 3");
  check_refuses("fill 'A + B = 9; A!=B'", "'!=' at character 13");
  check_refuses("fill 'A + B = 9; A - B'", "no statement");
  check_refuses("fill '2sqrt(A) = 4'", "'sqrt' at character 2");
  check_refuses("fill 'ABCDEF + GHIJK = L'", "'GHIJK' at character 10");
  check_refuses("fill '" + std::string(65, '?') + " = 1'", "limit of 64 blanks");
  check_refuses("fill " + repeated("1+", 500) + "1", "limit of 1000");
  check_refuses("fill '(1 _ 2) _ 3 = 6' --parens", "--parens");
  check_refuses("fill '1 _ 2 = 3' --parens --left-to-right", "--left-to-right");
  check_refuses(R"(fill '????' --game nerdle)", "5 to 8");
  check_refuses("fill '2^?=8' --game nerdle", "'^' at character 2");
  check_refuses("fill '1 _ 2' --check '1 + 2'", "no =");
  check_refuses("fill '1 _ 2 = A' --nearest", "ends in = and a number");
}

TEST_CASE("a template keeps its printed shape") {
  const TemplateShape signs = shape_of({"8_-(4 _ 2)=√A!; 1?<=2"});
  CHECK(signs.lines == Lines{"8 ○ −(4 ○ 2) = √A!", "1? ≤ 2"});
  CHECK(signs.operators == "+-*/");
  CHECK(signs.within.empty());
  CHECK(signs.sign_blanks == 2);
  CHECK(signs.digit_blanks == 1);
  CHECK(signs.letters == TemplateShape::Letters::digits);
  CHECK(signs.most_operators == 2);
  CHECK(!signs.has_leading_blank);
  const TemplateShape missing = shape_of({"? x 3 = 12"});
  CHECK(missing.lines == Lines{"□ × 3 = 12"});
  CHECK(missing.within.empty());
  CHECK(missing.number_blanks == 1);
  CHECK(missing.printed_operators == "*");
  CHECK(shape_of({"?? x ? = max"}).goal == TemplateShape::Goal::largest);
  const TemplateShape columns = shape_of({"  2?\nx ?3\n----\n  ?2\n ??\n----\n 312"});
  CHECK(columns.is_columns);
  CHECK(columns.lines == Lines{"  2?", "× ?3", "────", "  ?2", " ?? ", "────", " 312"});
}

TEST_CASE("a filling has its first statement's sides, and its letters") {
  const Summary summary =
      Solver().solve(FillPuzzle{"Ab + b = bA = 98; 1 < 2"}, {}, Question::first, [](const Answer& answer) {
        const Equation& equation = answer.equation;
        CHECK(std::string(equation.expression) == "89 + 9");
        CHECK(std::string(equation.equals) == "98");
        CHECK(std::string(equation.value) == "98");
        std::string letters;
        for (const Letter& letter : equation.letters) letters += letter.name + letter.value;
        CHECK(letters == "A8b9");
        return true;
      });
  CHECK(summary.solved == 1);
}

TEST_CASE("an answer gets the first verdict that applies") {
  struct Case {
    FillPuzzle puzzle;
    std::vector<std::pair<std::string, std::string>> verdicts;
  };
  const std::vector<Case> cases{
      {{"8 _ 4 _ 2 = 4"},
       {{"8 ÷ 4 + 2", "right"},
        {"Answer: 4 = (8 / 4) x 2", "right"},
        {"8 / 4 + 2 = 2 + 2 = 4", "right"},
        {"8 / 4 + 2 = 2 + 3 = 4", "value"},
        {"8 - 4 - 2", "value"},
        {"8 - 4 - 2 = 2", "numbers"},
        {"4 * 8 / 2", "numbers"},
        {"8 / 2", "numbers"},
        {"8 / (4 - 2)", "operators"},
        {"8 ^ 4 + 2", "operators"},
        {"-8 + 4 * 2", "operators"},
        {"8 - sqrt(4) - 2", "operators"},
        {"", "unreadable"},
        {"none", "solvable"},
        {"no solution for 4", "solvable"},
        {"no solution for 5", "unreadable"}}},
      {{"8 _ 4 = 5"}, {{"impossible", "right"}}},
      {{"2 _ 3 = 4 + 2"}, {{"2 * 3 = 6", "right"}, {"2 * 3 = 4 * 2", "operators"}}},
      {{"AB + C = BA"},
       {{"12 + 9 = 21", "right"},
        {"12 + 9", "numbers"},
        {"11 + 0 = 11", "numbers"},
        {"12 + 9 = 31", "numbers"},
        {"01 + 9 = 10", "numbers"},
        {"12 - 9 = 21", "operators"},
        {"12 + 8 = 21", "value"}}},
      {{"? + ? = 4", {.digits = "1..4"}}, {{"1 + 3", "right"}, {"2 + 2", "numbers"}, {"0 + 4", "numbers"}}},
      {{"1 _ 2 _ 4 = 2", {.whole = true}}, {{"1 / 2 * 4", "steps"}}},
      {{"1 _ 0 = 1"}, {{"1 / 0", "steps"}}},
      {{"-2 _ 2 _ 1 = 4", {.operators = "*^", .parens = true}},
       {{"(-2) ^ (2 * 1)", "right"},
        {"-(2 * 2) * 1", "value"},
        {"-2 ^ 2 * 1", "operators"},
        {"2 * 2 * 1", "operators"}}},
      {{"81 _ 40 _ 27 = 3267", {.left_to_right = true}},
       {{"81 + 40 * 27", "right"}, {"(81 + 40) * 27", "right"}, {"81 + (40 * 27)", "operators"}}},
      {{"????????", {.nerdle = true}},
       {{"48-32=16", "right"},
        {"48-32=17", "value"},
        {"1+2=3", "numbers"},
        {"16=48-32", "numbers"},
        {"48-32=(16)", "operators"}}},
      {{"????????", {.nerdle = true, .clues = {"48-32=16:bbgbppbb"}}},
       {{"52-5*9=7", "right"}, {"48-32=16", "numbers"}}},
      {{"6 _ 3 _ 2 = 9", {.whole = true}}, {{"6 * 3 / 2", "right"}, {"6 * (3 / 2)", "steps"}}},
      {{"6 _ (3 _ 2) = 9", {.whole = true}}, {{"6 * 3 / 2", "steps"}}},
      {{"2 _ -(3 _ 4) = -24"},
       {{"2 * (-3 * 4) = -24", "right"}, {"2 * -(3 * 4)", "right"}, {"2 * 3 * -4", "operators"}}},
      {{"3 _ 2! = 120", {.parens = true}}, {{"(3 + 2)!", "operators"}}},
      {{"14 = 3 + 4 * 2", {.parens = true}}, {{"(3 + 4) * 2", "right"}, {"14 = 3 + 4 * 2", "value"}}},
      {{"8 _ 4 _ 2 = 4"},
       {{"÷ +", "right"}, {"/, x", "right"}, {": +", "right"}, {"+ +", "value"}, {"^ +", "operators"}}},
      {{"AB + B = BA"},
       {{"A=8, B=9", "right"},
        {"b: 9\na: 8", "right"},
        {R"({"A": 8, "B": "9"})", "right"},
        {"89 9 98", "right"},
        {"A=9, B=8", "value"},
        {"A=8", "numbers"},
        {"A=0, B=0", "numbers"},
        {"A=8, B=9, A=7", "numbers"},
        {"A=18, B=9", "numbers"},
        {"A=8, B=9, C=1", "numbers"}}},
      {{"A _ B = 3"}, {{"A=1, B=2", "operators"}, {"1 + 2", "right"}}},
      {{"6 / n = 9"},
       {{"2/3", "right"},
        {"n = 4/6", "right"},
        {"6 ÷ \\frac{2}{3} = 9", "right"},
        {"6 / 2 / 3 = 9", "operators"},
        {"0.67", "value"},
        {"0", "steps"},
        {"2/0", "numbers"}}},
      {{"6 / _ = 1", {.parens = true}}, {{"6 / 2 / 3", "operators"}}},
      {{"5 + _ = 3"}, {{"-2", "right"}, {"5 + -2 = 3", "right"}, {"5 + (-2.0)", "right"}, {"2", "value"}}},
      {{"? - ? = 2", {.from = "-5..5"}},
       {{"5 - 3", "right"}, {"-1, -3", "right"}, {"6 - 4", "numbers"}, {"1 - (-1)", "right"}}},
      {{"? + ? + ? = 12", {.digits = "4,4,8"}}, {{"4 4 4", "numbers"}}},
      {{"A + B = 9; A < B"},
       {{"4 + 5 = 9; 4 < 5", "right"},
        {"4 + 5 = 9, 4 < 5", "right"},
        {"Answer: 4 + 5 = 9\n4 < 5", "right"},
        {"5 + 4 = 9; 5 < 4", "value"},
        {"4 + 5 = 9; 3 < 5", "numbers"},
        {"4 + 5 = 9", "numbers"},
        {"4 + 5 = 9; 4 > 5", "numbers"},
        {"none", "solvable"}}},
      {{"  2?\nx ?3\n----\n  ?2\n ??0\n----\n 3??"},
       {{"24 * 13 = 312", "right"}, {"24 13 72 240 312", "right"}, {"25 * 13 = 325", "numbers"}}},
      {{"?? * ?? = max", {.digits = "1..9"}},
       {{"96 * 87", "right"},
        {"87 * 96 = 8352", "right"},
        {"97 * 86", "value"},
        {"96 * 87 = 8353", "value"}}},
  };
  for (const auto& [puzzle, verdicts] : cases) {
    for (const auto& [answer, verdict] : verdicts) {
      CAPTURE(puzzle.text, answer);
      CHECK(verdict_on(puzzle, answer) == verdict);
    }
  }
  CHECK(verdict_on({"8 _ 4 _ 2 = 4"}, "I think that 8 / 4 + 2 = 4 works.", {.lenient = true}) == "right");
  for (const char* answer : {"8 + 4", "8 + 4 = 12 (nearest to 22)", "8 * 4 = 32", "*"})
    CHECK(verdict_on({"8 _ 4 = 22"}, answer, {.nearest = true}) == "right");
  for (const char* answer : {"8 - 4", "8 + 4 = 22"})
    CHECK(verdict_on({"8 _ 4 = 22"}, answer, {.nearest = true}) == "value");
}

TEST_CASE("fill answers each question, in each format") {
  check_prints("fill 8 _ 4 _ 2 = 4", 0, "8 / 4 + 2 = 4\n8 / 4 * 2 = 4\n");
  check_prints("fill 8 _ 4 _ 2 = 4 -f", 0, "8 / 4 + 2 = 4\n");
  check_prints("fill 8 _ 4 _ 2 = 4 -q", 0, "");
  check_prints("fill 8 _ 4 = 5", 1, "");
  check_prints("fill 8 _ 4 = 5 -f", 1, "no solution\n");
  check_prints("fill 8 _ 4 = 5 -c", 1, "0\n");
  check_prints("fill '8 _ 4 = -1 * -2' --format unicode", 0, "8 ÷ 4 = −1 × (−2)\n");
  check_prints("fill '8?4=2' --game nerdle --format unicode", 0, "8÷4=2\n");
  check_prints("fill '14 = 3 + 4 * 2' --parens --format steps", 0, "3 + 4 = 7; 7 * 2 = 14\n");
  check_prints("fill '8 _ 4 = 1 + 1' --format rpn", 0, "8 4 / = 1 1 +\n");
  check_prints("fill '6 / _ = 9; 1 <= 2' --format unicode", 0, "6 ÷ (2/3) = 9; 1 ≤ 2\n");
  check_prints("fill 8 _ 4 = 2 -c --format json", 0, "{\"count\":\"1\"}\n");
  check_prints("fill 8 _ 4 = 2 --check 8/4", 0, "right: 8 / 4 = 2\n");
  check_prints("fill 8 _ 4 = 2 --check 8-4", 1, "wrong: makes 4, not 2\n");

  const Outcome batch = shell("getting100 fill --batch -", "A + A = BC + 19\n1 % 2\n8 _ 4 = 2\n");
  CHECK(batch.status == 2);
  CHECK(batch.out.ends_with("8 _ 4 = 2\t8 / 4 = 2\n"));
  CHECK(contains(batch.err, ":2: cannot read"));
}

}  // namespace getting100::test
