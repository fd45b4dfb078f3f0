#include <set>

#include "core/math/inverse.hpp"
#include "core/math/numeral.hpp"
#include "getting100/getting100.hpp"
#include "reference/reference.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

namespace getting100::test {
namespace {

/// Values on both sides of every boundary between the forms of a Value.
std::vector<std::string> edge_values() {
  const std::vector<std::string> parts{"1",
                                       "2",
                                       "3",
                                       "6",
                                       "64",
                                       "4294967296",
                                       "3037000500",
                                       "9223372036854775807",
                                       "9223372036854775808",
                                       "18446744073709551616",
                                       "340282366920938463463374607431768211457"};
  std::set<std::string> values{"0"};
  for (const std::string& top : parts) {
    for (const std::string& bottom : parts) {
      const mpq_class value = mpq_class(top) / mpq_class(bottom);
      values.insert({value.get_str(), mpq_class(-value).get_str()});
    }
  }
  return {values.begin(), values.end()};
}

}  // namespace

TEST_CASE("arithmetic agrees with GMP across the limits of a word") {
  const std::vector<std::string> values = edge_values();
  for (const std::string& a : values) {
    for (const std::string& b : values) {
      CAPTURE(a, b);
      REQUIRE((Value::parse(a) < Value::parse(b)) == (mpq_class(a) < mpq_class(b)));
      for (const Operator op : OperatorSet::binary()) {
        const Value got = apply(op, Value::parse(a), Value::parse(b), {40});
        const reference::Exact wanted =
            reference::calculate(facts(op).symbol, mpq_class(a), mpq_class(b), 40);
        REQUIRE((got.exists() ? got.text() : "none") == (wanted ? wanted->get_str() : "none"));
        const Value for_whole = apply(op, Value::parse(a), Value::parse(b), {40, true});
        REQUIRE((for_whole == got || (!for_whole.exists() && !got.is_whole())));
        // One form for each value, or a table would hold it twice.
        if (wanted)
          REQUIRE((got == Value::parse(got.text()) && got.hash() == Value::parse(got.text()).hash()));
      }
    }
  }
}

TEST_CASE("running an operator backwards finds exactly the operands that work") {
  const std::vector<std::string> values = edge_values();
  for (int round = 0; round < 20'000; ++round) {
    Random random(round);
    const auto draw = [&] {
      return random.percent(60) ? Value(static_cast<int>(random.between(0, 8)) - 4)
                                : Value::parse(random.pick(values));
    };
    const Value a = draw();
    const Value b = draw();
    const auto op = static_cast<Operator>(random.between(0, binary_operators - 1));
    const Value result = apply(op, a, b, {100});
    const Side side = random.percent(50) ? Side::left : Side::right;
    const Value& known = side == Side::left ? a : b;
    if (!result.exists()) continue;
    CAPTURE(a.text(), facts(op).symbol, b.text());
    if (absorbs(op, side, known, result)) continue;
    if (op != Operator::power) {
      REQUIRE(other_operand(op, side, known, result, {100}).text() == (side == Side::left ? b : a).text());
    } else if (result.height() > 2 && b.is_whole()) {
      bool has_original = b.height() == 2;
      each_root(result, [&](const Value& base, std::int64_t exponent) {
        REQUIRE(power(base, exponent, 100).text() == result.text());
        has_original = has_original || (base == a && b == exponent) || (1 / base == a && b == -exponent);
      });
      REQUIRE(has_original);
    }
  }
}

TEST_CASE("a unary operator run backwards gives its operand") {
  std::vector<std::string> operands = edge_values();
  for (int n = 0; n <= 130; ++n) operands.push_back(std::to_string(n));
  for (const Operator op :
       {Operator::negate, Operator::sqrt, Operator::factorial, Operator::double_factorial}) {
    for (const std::string& text : operands) {
      const Value operand = Value::parse(text);
      CAPTURE(facts(op).word, text);
      const Value result = apply(op, operand, {100});
      if (result.exists() && result != operand) CHECK(operand_of(op, result, {100}).text() == text);
      const Value before = operand_of(op, operand, {100});
      if (before.exists()) CHECK(apply(op, before, {100}).text() == text);
    }
  }
}

TEST_CASE("roots and factorials are exact, and obey the limit on digits") {
  CHECK(square_root(Value::parse("4/9"), 1).text() == "2/3");
  CHECK(square_root(8, 9).text() == "undefined");
  CHECK(square_root(-4, 9).text() == "undefined");
  CHECK(square_root(1024, 3).text() == "too large");
  CHECK(square_root(power(2, 128, 100), 100).text() == "18446744073709551616");
  CHECK(factorial(0, 1, 1).text() == "1");
  CHECK(factorial(21, 1, 20).text() == "51090942171709440000");
  CHECK(factorial(21, 1, 19).text() == "too large");
  CHECK(factorial(6, 2, 2).text() == "48");
  CHECK(factorial(Value::parse("1/2"), 1, 9).text() == "undefined");
  CHECK(factorial(Value::parse("100000000000000000000"), 1, 100'000).text() == "too large");
}

TEST_CASE("numerals have their exact values") {
  std::string all;
  each_numeral("04", {.points = true, .repeating = true}, [&](std::string_view numeral) {
    all.append(numeral).append("=" + numeral_value(numeral).text() + " ");
  });
  CHECK(all == "0.4=2/5 0.(4)=4/9 .04=1/25 .(04)=4/99 ");
  CHECK(numeral_value("1.(23)").text() == "122/99");
}

TEST_CASE("a power is too large from one digit past the limit") {
  CHECK(power(10, 5, 6).text() == "100000");
  CHECK(power(10, 6, 6).text() == "too large");
  CHECK(power(999, 2, 6).text() == "998001");
  CHECK(power(10, -6, 6).text() == "too large");
  CHECK(power(1234567, 1, 6).text() == "too large");
  CHECK(power(0, 0, 6).text() == "1");
  CHECK(power(0, -1, 6).text() == "undefined");
}

TEST_CASE("an exponent may be a fraction where the result is one") {
  const auto raised = [](const char* base, const char* exponent) {
    return power(Value::parse(base), Value::parse(exponent), 6).text();
  };
  CHECK(raised("125", "1/3") == "5");
  CHECK(raised("4/9", "-3/2") == "27/8");
  CHECK(raised("0", "1/2") == "0");
  CHECK(raised("1", "-1/100000000000000000000") == "1");
  // Only the result is limited.
  CHECK(raised("18446744073709551616", "1/64") == "2");
  CHECK(raised("100", "7/2") == "too large");
  CHECK(raised("2", "1/2") == "undefined");
  CHECK(raised("-8", "1/3") == "undefined");
  CHECK(raised("-1", "1/3") == "undefined");
  CHECK(raised("0", "-1/2") == "undefined");
  CHECK(raised("4", "1/100000000000000000000") == "undefined");
}

TEST_CASE("surds take any number of roots") {
  const int roots = GENERATE(15, 16, 40, 62, 63, 64, 200);
  CAPTURE(roots);
  Value surd = 3;
  for (int i = 0; i < roots; ++i) surd = apply(Operator::sqrt, surd, widest_arithmetic);
  REQUIRE(surd.roots() == roots);
  CHECK(power(-surd, power(2, roots + 1, 100), 100) == 9);
  CHECK(power(surd, -power(2, roots - 1, 100), 100).text() == "sqrt(1/3)");
  CHECK((surd * surd).roots() == roots - 1);
  CHECK(surd * 1 / surd == 1);
  CHECK(-surd * -1 - surd == 0);
  CHECK((surd * 1'000'000).is_too_large());
}

TEST_CASE("numbers are read exactly") {
  CHECK(Number::parse("010").text() == "10");
  CHECK(Number::parse("-14/4").text() == "-7/2");
  CHECK(Number::parse("3.50").text() == "7/2");
  CHECK(Number::parse("0.1").text() == "1/10");
  CHECK(Number::parse("−5") == -5);
  CHECK(Number::parse("-0") == 0);
  CHECK(Number::parse("(−１/２)") == Number::parse("-.5"));
  for (const auto& [typed, spelling] : std::vector<std::pair<const char*, const char*>>{{"0.5", "0.5"},
                                                                                        {"-.050", "-0.05"},
                                                                                        {"12.25", "12.25"},
                                                                                        {"40.0", "40"},
                                                                                        {"-0.0", "0"},
                                                                                        {"2/4", "1/2"}})
    CHECK(Number::parse(typed).spelling() == spelling);
  CHECK(Number::parse("9/2") < Number(10));
  for (const char* bad : {"", "-", "1/0", "1e3", "0x10", "1/-2", "1.2.3", "--1", "1 2", "(7)"})
    CHECK_THROWS_AS(Number::parse(bad), InputError);
  for (const std::string text : {"7/2", "3..3", "1..10000000", "-5..", "all"}) {
    const Targets targets = Targets::parse(text);
    CHECK(targets.text() == text);
    CHECK(targets.is_range() == (text != "7/2"));
    CHECK(targets.is_open() == (text == "-5.."));
    CHECK(targets.is_all() == (text == "all"));
  }
  for (const char* bad : {"2..1", "0..10000000", "..", "..5", "1/2..", "1...", "1...5", "1/2..3", "al"})
    CHECK_THROWS_AS(Targets::parse(bad), InputError);
}

TEST_CASE("steps and RPN follow the text") {
  CHECK(to_steps({"(100 + 6) * 3", "318"}) == "100 + 6 = 106; 106 * 3 = 318");
  CHECK(to_steps({"8 / (3 - 8 / 3)", "24"}) == "8 / 3 = 8/3; 3 - (8/3) = 1/3; 8 / (1/3) = 24");
  CHECK(to_steps({"6", "6"}) == "6 = 6");
  CHECK(to_steps({"-6", "-6"}) == "-6 = -6");
  CHECK(to_steps({"-1 + 2", "1"}) == "(-1) + 2 = 1");
  CHECK(to_steps({"-2 ^ 2", "-4"}) == "2 ^ 2 = 4; -4 = -4");
  CHECK(to_steps({"1 / 0 + 2", "undefined"}) == "1 / 0 = undefined");
  CHECK(to_rpn({"(100 + 6) * 3", "318"}) == "100 6 + 3 * = 318");
  CHECK(to_rpn({"-2 ^ 3 ^ 1 - 05", "-13"}) == "2 3 1 ^ ^ neg 05 - = -13");
  for (const char* bad : {"", "1 +", "(1", "1)", "1 2", "a"}) CHECK_THROWS_AS(to_rpn({bad, "1"}), InputError);
}

}  // namespace getting100::test
