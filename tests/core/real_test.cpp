// Exact sums of surds (core/math/real.hpp), and estimates of values that are dropped
// (core/math/estimate.hpp).
#include <cmath>

#include "core/expression/evaluate.hpp"
#include "core/expression/reader.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

namespace getting100::test {
namespace {

Quantity quantity_of(const std::string& text, ArithmeticRules rules = widest_arithmetic) {
  return evaluate_past_limits(read_expression(text), rules, [](const Step&) { return true; });
}

std::string real_text(const std::string& text) {
  return quantity_of(text).value.text();
}

/// A sum of surds, and the same in floating point.
struct DrawnSum {
  Value exact;
  long double nearly = 0;
};

DrawnSum draw_sum(Random& random) {
  DrawnSum sum;
  for (std::size_t terms = random.between(1, 3); terms-- > 0;) {
    const auto radicand = random.pick(std::vector<std::int64_t>{1, 2, 3, 4, 6, 8, 12, 18});
    const auto factor = random.pick(std::vector<std::int64_t>{-3, -1, 1, 2});
    Value term = radicand;
    auto nearly = static_cast<long double>(radicand);
    for (std::size_t roots = random.pick(std::vector<std::size_t>{0, 1, 1, 1, 2}); roots-- > 0;) {
      term = real::square_root(term, widest_arithmetic);
      nearly = std::sqrt(nearly);
    }
    sum = {sum.exact + term * factor / 2, sum.nearly + nearly * static_cast<long double>(factor) / 2};
  }
  return sum;
}

std::string draw_expression(Random& random, int depth) {
  if (depth == 0)
    return random.pick(std::vector{"0", "1", "2", "3", "7", "12", "(-1)", "(-2)", "(1/2)", "(4/3)"});
  const std::string operand = draw_expression(random, depth - 1);
  if (random.percent(25))
    return random.pick(std::vector{"sqrt(" + operand + ")", "(" + operand + ")!", "(" + operand + ")!!"});
  return '(' + operand + random.pick(std::string_view("+-*/^^")) +
         draw_expression(random, static_cast<int>(random.between(0, static_cast<std::size_t>(depth - 1)))) +
         ')';
}

bool covers(const Estimate& estimate, const Value& value) {
  return (signs_of_difference(estimate, Estimate::of(value)) & Estimate::zero) != 0 &&
         (!estimate.is_whole() || value.is_whole());
}

}  // namespace

TEST_CASE("sums of surds are worked out exactly") {
  CHECK(real_text("(√5 + 1) * (√5 - 1)") == "4");
  CHECK(real_text("√8 + 1 - √2 - √3") == "1 + sqrt(2) - sqrt(3)");
  CHECK(real_text("1 / (√2 + 1)") == "-1 + sqrt(2)");
  CHECK(real_text("(((1 + √5) / 2) ^ 50 - ((1 - √5) / 2) ^ 50) / √5") == "12586269025");
  CHECK(real_text("(√√2 + 1) ^ (-2) * (√√2 + 1) ^ 2") == "1");
  CHECK(real_text("2 ^ 0.5") == "sqrt(2)");
  CHECK(real_text("8 ^ (1/6) + √8 ^ (2/3)") == "2 + sqrt(2)");
  CHECK(real_text("1 ^ √2 + 0 ^ (√3 - 1)") == "1");
}

TEST_CASE("a real number without an exact form is out of reach, and only a false step is undefined") {
  for (const char* text : {"√2 ^ √2", "2 ^ (1/3)", "√(1 + √2)", "(1 + √2) ^ 100000"})
    CHECK(real_text(text) == "out of reach");
  for (const char* text :
       {"√(1 - √2)", "(-2) ^ √2", "0 ^ (-√2)", "1 / (√2 - √2)", "(√2)!", "√(0 - 2 ^ (1/3))"})
    CHECK(real_text(text) == "undefined");
}

TEST_CASE("sums of surds obey the laws of a field, and are ordered by size") {
  int quotients = 0;
  for (int round = 0; round < rounds(1'000); ++round) {
    Random random(round);
    const DrawnSum a = draw_sum(random);
    const DrawnSum b = draw_sum(random);
    const Value c = draw_sum(random).exact;
    CAPTURE(a.exact.text(), b.exact.text(), c.text());
    REQUIRE(((a.exact + b.exact) * c).text() == (c * b.exact + c * a.exact).text());
    REQUIRE((a.exact + b.exact - a.exact == b.exact));
    REQUIRE((quantity_of(a.exact.text()).value == a.exact));
    const bool are_equal = std::abs(a.nearly - b.nearly) < 1e-12L;
    REQUIRE(are_equal == (a.exact == b.exact));
    if (!are_equal) REQUIRE(std::is_lt(real::compare(a.exact, b.exact)) == (a.nearly < b.nearly));
    if (!are_equal) REQUIRE((a.exact - b.exact).is_negative() == (a.nearly < b.nearly));
    if (const Value product = a.exact / b.exact * b.exact; product.exists()) {
      REQUIRE(product.text() == a.exact.text());
      ++quotients;
    }
  }
  CHECK(quotients > rounds(1'000) * 9 / 10);
}

TEST_CASE("the sign of a sum is found however nearly its terms cancel") {
  const Value tiny = quantity_of("(√2 - 1) ^ 301").value;
  CHECK(std::is_gt(real::compare(tiny, 0)));
  CHECK(std::is_lt(real::compare(tiny, quantity_of("1 / 10 ^ 115").value)));
  CHECK(std::is_gt(real::compare(tiny, quantity_of("1 / 10 ^ 116").value)));
}

TEST_CASE("an estimate covers the value that a wider limit gives") {
  int dropped = 0;
  for (int round = 0; round < rounds(20'000); ++round) {
    Random random(round);
    const std::string text = draw_expression(random, 3);
    CAPTURE(text);
    const Value exact = evaluate(read_expression(text), ArithmeticRules{2'000}.for_real_numbers());
    if (exact.is_dropped()) continue;
    const Quantity narrow = quantity_of(text, ArithmeticRules{1}.for_real_numbers());
    const Estimate alone = estimate_of(read_expression(text));
    if (exact.exists()) REQUIRE((covers(narrow.estimate(), exact) && covers(alone, exact)));
    if (!exact.exists()) REQUIRE((alone.is_empty() || !alone.is_sure));
    if (!narrow.value.is_dropped()) REQUIRE(narrow.value.text() == exact.text());
    if (narrow.value.is_dropped() && narrow.estimate().is_sure) REQUIRE(exact.exists());
    dropped += narrow.value.is_dropped() ? 1 : 0;
  }
  CHECK(dropped > rounds(20'000) / 20);
}

TEST_CASE("size settles some steps on a value that is too large") {
  CHECK(real_text("1 ^ 9 ^ 9 ^ 9 + 0 * 9 ^ 9 ^ 9 + (9 ^ 9 ^ 9) ^ 0") == "2");
  CHECK(real_text("9 ^ 9 ^ 9 / 0") == "undefined");
  CHECK(real_text("0 / (9 ^ 9 ^ 9 - 9 ^ 9 ^ 9)") == "too large");
  CHECK(signs_of_difference(quantity_of("9 ^ 9 ^ 9").estimate(), quantity_of("9 ^ 9 ^ 8 * 2").estimate()) ==
        Estimate::positive);
}

}  // namespace getting100::test
