#include <set>

#include "getting100/getting100.hpp"
#include "math/inverse.hpp"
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
    const auto op = static_cast<Operator>(random.between(0, operator_table.size() - 1));
    const Value result = apply(op, a, b, {100});
    const Side side = random.percent(50) ? Side::left : Side::right;
    const Value& known = side == Side::left ? a : b;
    if (!result.exists()) continue;
    CAPTURE(a.text(), facts(op).symbol, b.text());
    bool has_original = absorbs(op, side, known, result);
    each_other_operand(op, side, known, result, {100}, [&](const Value& other) {
      if (!other.exists()) return;
      REQUIRE((side == Side::left ? apply(op, known, other, {100}) : apply(op, other, known, {100})).text() ==
              result.text());
      has_original = has_original || other == (side == Side::left ? b : a);
    });
    REQUIRE(has_original);
  }
}

TEST_CASE("a power is too large from one digit past the limit") {
  CHECK(power(10, 5, 6).text() == "100000");
  CHECK(power(10, 6, 6).text() == "too large");
  CHECK(power(999, 2, 6).text() == "998001");
  CHECK(power(10, -6, 6).text() == "too large");
  CHECK(power(1234567, 1, 6).text() == "too large");
  CHECK(power(0, 0, 6).text() == "1");
  CHECK(power(0, -1, 6).text() == "undefined");
  CHECK(power(4, Value::parse("1/2"), 6).text() == "undefined");
}

TEST_CASE("numbers are read exactly") {
  CHECK(Number::parse("010").text() == "10");
  CHECK(Number::parse("-14/4").text() == "-7/2");
  CHECK(Number::parse("3.50").text() == "7/2");
  CHECK(Number::parse("0.1").text() == "1/10");
  CHECK(Number::parse("−5") == -5);
  CHECK(Number::parse("-0") == 0);
  CHECK(Number::parse("9/2") < Number(10));
  for (const char* bad : {"", "-", "1/0", "1e3", "0x10", "1/-2", "1.2.3", "--1", "1 2"})
    CHECK_THROWS_AS(Number::parse(bad), InputError);
  CHECK(Targets::parse("1..10000000").is_range());
  for (const char* bad : {"2..1", "0..10000000", "1..", "1...5", "1/2..3"})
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
