// What the symbols of a template mean: each row of the table in docs/fill.md, and the cases at its edges.
#include "getting100/template_shape.hpp"
#include "support/expect.hpp"
#include "support/fillings.hpp"

namespace getting100::test {
namespace {

/// The template as it was understood: `?` is a digit, `○` a sign and `□` a number.
std::string understood(const std::string& text, const FillRules& rules = {}) {
  std::string lines;
  for (const std::string& line : shape_of({text, rules}).lines) lines += (lines.empty() ? "" : "; ") + line;
  return lines;
}

std::string sole_filling(const std::string& text, const FillRules& rules = {}) {
  const Lines lines = filled({text, rules});
  return lines.size() == 1 ? lines[0] : std::to_string(lines.size()) + " fillings";
}

using Letters = TemplateShape::Letters;

}  // namespace

TEST_CASE("any blank takes its meaning from its place") {
  for (const std::string blank :
       {"?", "_", "___", "□", "☐", "⬜", "⬜\uFE0F", "○", "[ ]", "( )", "[]", "\\square"}) {
    CAPTURE(blank);
    CHECK(understood("8 " + blank + " -4 = 2") == "8 ○ −4 = 2");
    CHECK(understood(blank + " + 3 = 5") == "□ + 3 = 5");
    CHECK(understood(blank + " + 3 = 5", {.digits = "1..9"}) == "? + 3 = 5");
    CHECK(understood("2x = 4; x + " + blank + " = 5") == "2x = 4; x + □ = 5");
    CHECK(understood("3 " + blank + "/4 = 13/4") == "3 ?/4 = 13/4");
  }
  check_refuses("fill '__5 + 1 = 126'", "touches a number");
  CHECK(understood("? ? ? = 4") == "? ○ ? = 4");
  CHECK(count_fillings({"□/□ + □/□ = 1/2", {.digits = "1..9"}}).count == "4");
  check_refuses("fill '□/□ + □/□ = 1/2'", "--digits");
}

TEST_CASE("a circle that touches two operands is a sign, and a box is refused") {
  CHECK(understood("(8○4)○2 = 4") == "(8 ○ 4) ○ 2 = 4");
  CHECK(understood("8○4 = 3□") == "8 ○ 4 = 3?");
  CHECK(understood("□○□ = 4", {.digits = "1..9"}) == "? ○ ? = 4");
  CHECK(understood("4○ + ○3 = 70") == "4? + ?3 = 70");
  CHECK(understood("1○3 + 4○ = 170") == "1?3 + 4? = 170");
  CHECK(understood("1□3 + 4□ = 170") == "1?3 + 4? = 170");
  CHECK(understood("4□ x 3 = 126") == "4? × 3 = 126");
  CHECK(understood("4□ _ 3 = 126") == "4? ○ 3 = 126");
  CHECK(understood("2□.5 = 25.5") == "2?.5 = 25.5");
  check_refuses("fill '(8□4)□2 = 4'", "'(8_4)_2 = 4'");
  check_refuses("fill '1□3 + 1 = 124'", "'1?3 + 1 = 124'");
}

TEST_CASE("a letter is of any alphabet, or a picture, but never an unknown sign") {
  CHECK(sole_filling("УДАР + удар = ДРАКА") == "8126 + 8126 = 16252");
  for (const char* text : {"ÖÉ + e\u0301 = éö", "▲● + ● = ●▲", "努力 + 力 = 力努", "🇫🇷👍🏽 + 👍🏽 = 👍🏽🇫🇷",
                           "❤\uFE0FB + B = B❤"})
    CHECK(sole_filling(text) == "89 + 9 = 98");
  CHECK(sole_filling(" УДАР\n+УДАР\n-----\nДРАКА") == "8126 + 8126 = 16252");
  CHECK(verdict_on({"ÖÉ + É = ÉÖ"}, "ö = 8, É = 9") == "right");
  for (const std::string sign : {"±", "°", "≠", "ⁿ", "€", "\uFFFD"})
    check_refuses("fill 'A" + sign + "B = 3'", "'" + sign + "' at character 2");
}

TEST_CASE("letters are unknown numbers only if all are small and stand apart") {
  for (const char* text : {"2x + 3 = 27", "a + b = 9", "▲ + 2★ = 9", "α + 4? = 50", "N + 3 = 27", "3x4 = n"})
    CHECK(shape_of({text}).letters == Letters::unknown_numbers);
  for (const char* text : {"2N + 3 = 27", "a + B = 9", "ab + c = 20", "1a + a1 = 44", "a? + 1 = 20",
                           "a_b = 12", "0.a * 2 = 1", "力 + 力 = 4"})
    CHECK(shape_of({text}).letters == Letters::digits);
  CHECK(sole_filling("2x + 3 = 27", {.digits = "0..9"}) == "24 + 3 = 27");
  CHECK(shape_of({"2x + 3 = 27", {.from = "1..20"}}).letters == Letters::listed_numbers);
}

TEST_CASE("a number multiplies the unknown after it, and x multiplies two operands") {
  CHECK(sole_filling("12 ÷ 2x = 3") == "12 / (2 * 2) = 3");
  CHECK(sole_filling("2 x - 3 = 5") == "2 * 4 - 3 = 5");
  CHECK(sole_filling("2 x -3 = _") == "2 * (-3) = -6");
  CHECK(sole_filling("(1/2)x - 2 = 4") == "1 / 2 * 12 - 2 = 4");
  CHECK(sole_filling("½x = 4") == "1 / 2 * 8 = 4");
  CHECK(sole_filling("2 x/3 = 4") == "2 * 6 / 3 = 4");
  CHECK(understood("2x ? 3 = 27") == "2x ○ 3 = 27");
  CHECK(understood("🍎x🍌 = 12") == "🍎 × 🍌 = 12");
  check_refuses("fill '1/2x = 4'", "1/(2x), or (1/2)x");
  check_refuses("fill '2^3x = 64'", "2^(3x), or (2^3)x");
  check_refuses("fill '√2x = 4'", "√(2x), or (√2)x");
  check_refuses("fill '2x(x + 1) = 12'", "the unknown or a sign");
}

TEST_CASE("max or min is the goal of any statement") {
  const FillPuzzle product{"A * B = max; A + B = 10"};
  CHECK(filled(product) == Lines{"4 * 6 = 24; 4 + 6 = 10", "6 * 4 = 24; 6 + 4 = 10"});
  CHECK(sole_filling("ab * c = max") == "87 * 9 = 783");
  CHECK(sole_filling("A > 7; min = A * 2; A < 10") == "8 > 7; 16 = 8 * 2; 8 < 10");
  CHECK(sole_filling("1 _ 2 _ 3 _ 4 _ 5 _ 6 _ 7 _ 8 _ 9 = max; 1 _ 2 = 3") ==
        "1 + 2 * 3 * 4 * 5 * 6 * 7 * 8 * 9 = 362881; 1 + 2 = 3");
  CHECK(understood("max = A * B; A < B") == "max = A × B; A < B");
  for (const char* answer : {"4 * 6 = 24; 4 + 6 = 10", "4 * 6; 4 + 6 = 10", "A=6, B=4"})
    CHECK(verdict_on(product, answer) == "right");
  for (const char* answer : {"3 * 7 = 21; 3 + 7 = 10", "4 * 6 = 25; 4 + 6 = 10"})
    CHECK(verdict_on(product, answer) == "value");
  check_refuses("fill 'A < max'", "the goal of no side");
  check_refuses("fill 'A = max; B = min'", "a second goal");
}

TEST_CASE("a comma and a space, or two ampersands, divide statements") {
  CHECK(sole_filling("TO + GO = OUT, O > 0") == "21 + 81 = 102; 1 > 0");
  CHECK(sole_filling("TO + GO = OUT&&O > 0") == "21 + 81 = 102; 1 > 0");
  CHECK(sole_filling("3,000 - _ = 1, 1{,}000,000 > 1") == "3000 - 2999 = 1; 1000000 > 1");
  CHECK(verdict_on({"3,000 - _ = 1"}, "2,999") == "right");
  check_refuses("fill '0,500 + _ = 1'", "',' at character 2");
  check_refuses("fill '1,5 + _ = 3'", "',' at character 2");
}

TEST_CASE("a fraction after a division sign is one number, and so is a mixed number") {
  CHECK(sole_filling("3/4 ÷ 1/2 = _") == "3 / 4 / (1 / 2) = 3/2");
  CHECK(sole_filling("3 : -1/2 = _") == "3 / (-1 / 2) = -6");
  CHECK(sole_filling("8 ÷ 4 / 2 = _") == "8 / 4 / 2 = 1");
  CHECK(sole_filling("8/4/2 = _") == "8 / 4 / 2 = 1");
  const FillPuzzle signs{"3/4 _ 1/2 = 3/2"};
  CHECK(filled(signs) == Lines{"3 / 4 / (1 / 2) = 3 / 2"});
  for (const char* answer : {"3/4 ÷ 1/2", "3/4 / 1/2", "÷"}) CHECK(verdict_on(signs, answer) == "right");
  Solver solver;
  CHECK(check(solver, CombinePuzzle{{12, 1, 2}, {.fractions = true}}, 24, "12 ÷ 1/2").verdict ==
        Verdict::right);

  for (const std::string number : {"3 1/2", "3½", "3 ½", "3 1⁄2"}) {
    CHECK(sole_filling("2 * " + number + " = _") == "2 * (3 + 1 / 2) = 7");
    for (const std::string& answer : Lines{"3/2", "1 1/2", "1½", number + " + 1 1/2 = 5"})
      CHECK(verdict_on({number + " + _ = 5"}, answer) == "right");
  }
  CHECK(sole_filling("A B/C = 7/2", {.digits = "1..3"}) == "3 + 1 / 2 = 7 / 2");
  check_refuses("fill '8 4/2 = _'", "a sign is missing");
  check_refuses("fill '1/2 1/3 = _'", "a sign is missing");
}

TEST_CASE("a template with a decimal prints decimals") {
  CHECK(sole_filling("1.2 + 3.45 = _") == "1.2 + 3.45 = 4.65");
  CHECK(sole_filling("0.3 + _ = 0.25") == "0.3 + (-0.05) = 0.25");
  CHECK(sole_filling("0.3 * _ = 0.1") == "0.3 * (1/3) = 0.1");
  CHECK(sole_filling("1.5 * 3") == "1.5 * 3 = 4.5");
  CHECK(sole_filling("?.? * 3 = max") == "9.9 * 3 = 29.7");
  check_prints("fill '0.5x + 1 = 2.2' --format steps", 0, "0.5 * 2.4 = 1.2; 1.2 + 1 = 2.2\n");
  check_prints("fill '0.5 _ 2 = 2.6' --nearest", 1, "0.5 + 2 = 2.5 (nearest to 2.6)\n");
  check_prints("fill '0.5 + _ = 2.2' --check 2", 1, "wrong: makes 2.5, not 2.2\n");
}

TEST_CASE("a lone word, and an operator that is listed twice, are refused") {
  for (const std::string text : {"Columns", "5", "(AB)"})
    check_refuses("fill '" + text + "'", "no operator or relation");
  check_refuses("fill '6 _ 9 _ 2 = 17' --ops ++-", "digits in order");
  check_refuses("combine 6 9 2 17 --ops '*×'", "digits in order");
  CHECK(sole_filling("2 _ 3 = 8", {.operators = "** *"}) == "2 ^ 3 = 8");
}

TEST_CASE("the shape of a template is as it was typed") {
  for (const char* text :
       {"1/2 + □ = 3/4", "3² + □ = 25", "3 ^ 2 + □ = 25", "0.5 + □ = 1.25", "3/4 ÷ 1/2 = □", "3 1/2 + □ = 5",
        "2x + 3(x − 1) = 27", "√(A!) = (3!)!", "УдАР + 1 = ДРАКА"})
    CHECK(understood(text) == text);
  CHECK(understood("8/4/2 = 2^3/4 + _") == "8/4 ÷ 2 = 2 ^ 3 ÷ 4 + □");
  CHECK(understood(R"(1 / \frac{1 + 2}{3} = \frac{1}{2} + _)") == "1 ÷ ((1 + 2) ÷ 3) = 1/2 + □");
}

}  // namespace getting100::test
