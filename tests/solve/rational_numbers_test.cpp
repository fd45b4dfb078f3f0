// NUMBERs that are negative or fractions, and exponents that are fractions, against the reference.
#include <algorithm>
#include <regex>
#include <set>

#include "core/puzzle/digit_line.hpp"
#include "core/puzzle/hand.hpp"
#include "support/extras.hpp"
#include "support/fewest.hpp"

namespace getting100::test {
namespace {

using Words = std::vector<std::string>;

/// The first is not natural.
Words draw_rationals(Random& random, std::size_t size) {
  const Words pool =
      random.pick(std::vector<Words>{{"-3", "-1", "-8", "0", "1", "2", "3", "12"},
                                     {"-6", "-2", "4", "6"},
                                     {"1/2", "2/3", "1/4", "3/2", "1", "4", "8"},
                                     {"-3/4", "-1/2", "1/3", "-27", "0", "9"},
                                     {"0.5", "1.25", "-0.2", "4", "6"},
                                     {"-9223372036854775808", "1/18446744073709551616", "-1", "2"}});
  Words typed{pool[0]};
  while (typed.size() < size) typed.push_back(random.pick(pool));
  return typed;
}

std::string numeral_of(const std::string& typed) {
  return typed.find_first_of("-/") == std::string::npos ? typed : '(' + typed + ')';
}

CombinePuzzle hand_of(const Words& typed, const CombineRules& rules) {
  CombinePuzzle puzzle{{}, rules};
  for (const std::string& word : typed) puzzle.numbers.push_back(Number::parse(word));
  return puzzle;
}

/// The reference has to be told what such a NUMBER implies.
CombinePuzzle with_fractions(CombinePuzzle puzzle) {
  puzzle.rules.fractions = true;
  return puzzle;
}

/// Holds a solution against the rules, and gives how many NUMBERs it uses. Each must be printed as typed.
std::size_t numbers_used(const Reply& reply, const Words& typed, const CombineRules& rules) {
  CAPTURE(reply.expression);
  REQUIRE(reference::read(reply.expression, rules.max_power_digits, rules.extras.surds).value ==
          mpq_class(reply.value));
  static const std::regex numeral(R"(\(-[0-9./]+\)|\([0-9]+/[0-9]+\)|[0-9.]+)");
  // Under negation, `(-3)` may also be 3 negated.
  const auto key = [&](std::string text) {
    if (rules.extras.negation) std::erase_if(text, [](char c) { return c == '(' || c == '-' || c == ')'; });
    return text;
  };
  std::multiset<std::string> left;
  for (const std::string& word : typed) left.insert(key(numeral_of(word)));
  std::size_t used = 0;
  for (std::sregex_iterator next(reply.expression.begin(), reply.expression.end(), numeral), end; next != end;
       ++next, ++used) {
    REQUIRE(left.contains(key(next->str())));
    if (!rules.reuse) left.erase(left.find(key(next->str())));
  }
  REQUIRE((!rules.use_all || left.empty()));
  CombinePuzzle ones{{1}, rules};
  ones.rules.reuse = true;
  ones.rules.use_all = false;
  const std::string verdict =
      reference::verdict(ones, 1, std::regex_replace(reply.expression, numeral, "(1)"));
  REQUIRE((verdict != "operators" && verdict != "unreadable"));
  return used;
}

void check_hand(Solver& solver, const Words& typed, const CombineRules& rules, const std::string& targets,
                Question question, const Fewest& fewest) {
  CAPTURE(targets, question);
  for (const Reply& reply : ask(solver, hand_of(typed, rules), targets, question)) {
    CAPTURE(reply.target);
    REQUIRE(reply.is_match == fewest.contains(mpq_class(reply.target)));
    if (!reply.is_match && question == Question::nearest) {
      const reference::Exact nearest = reference::nearest(fewest, mpq_class(reply.target));
      REQUIRE(reply.value == (nearest ? nearest->get_str() : ""));
    }
    if (reply.kind != Answer::Kind::equation) continue;
    const std::size_t used = numbers_used(reply, typed, rules);
    if (question != Question::first) REQUIRE(used == fewest.at(mpq_class(reply.value)));
  }
}

std::string list_of(const Words& items) {
  std::string list;
  for (const std::string& item : items) list += item + ',';
  return list.substr(0, list.size() - 1);
}

/// The reference's equations for 101, 102 and so on, with the numbers put in their places.
std::map<std::string, reference::Exact> equations_of(const Words& typed, DigitPuzzle puzzle) {
  Words stand_ins;
  for (std::size_t i = 0; i < typed.size(); ++i) stand_ins.push_back(std::to_string(101 + i));
  puzzle.digits = list_of(stand_ins);
  std::map<std::string, reference::Exact> equations;
  for (const auto& entry : reference::equations(puzzle)) {
    std::string text = entry.first;
    for (std::size_t i = typed.size(); i-- > 0;)
      text.replace(text.find(stand_ins[i]), 3, numeral_of(typed[i]));
    equations[text] = reference::read(text, puzzle.rules.max_power_digits).value;
  }
  return equations;
}

}  // namespace

TEST_CASE("any rational NUMBERs agree with the reference under every rule") {
  Solver solver;  // so that its tables serve later hands
  for (int round = 0; round < rounds(250); ++round) {
    Random random(round);
    CombineRules rules{
        .use_all = random.percent(40),
        .operators = draw_operators(random),
        .max_power_digits = random.pick(std::vector{3, 6, 25}),
        .extras = {
            .sqrt = random.percent(20), .factorial = random.percent(20), .negation = random.percent(25)}};
    const Words typed =
        draw_rationals(random, draw_size(random, rules.extras, rules.operators, rules.max_power_digits));
    if (typed.size() < 4 && typed[0].size() < 6 && rules.max_power_digits < 25 && random.percent(50))
      rules.extras.surds = 1;
    const CombinePuzzle puzzle = hand_of(typed, rules);
    CAPTURE(round, words_for(puzzle));
    const Fewest fewest = reference::fewest_numbers(with_fractions(puzzle));
    for (const Question question : {Question::best, Question::first, Question::nearest})
      check_hand(solver, typed, rules, "-6..6", question, fewest);
    for (int i = 0; i < 4 && !fewest.empty(); ++i)
      check_hand(solver, typed, rules, random.pick(fewest).first.get_str(), Question::best, fewest);
    REQUIRE(solver.solve(puzzle, Targets::parse("all"), Question::tally).targets == fewest.size());
    const auto is_in_range = [](const auto& entry) {
      return entry.first.get_den() == 1 && entry.first >= 0 && entry.first <= 50;
    };
    REQUIRE(std::cmp_equal(solver.solve(puzzle, {0, 50}, Question::tally).solved,
                           std::ranges::count_if(fewest, is_in_range)));
  }
}

TEST_CASE("no bound of a long sum or product loses a value of rational NUMBERs") {
  const int round = GENERATE(range(0, rounds(40)));
  Random random(round);
  const CombineRules rules{.use_all = random.percent(50),
                           .operators = random.pick(Words{"+", "+-", "*", "*/", "+*"})};
  const Words typed = draw_rationals(random, rules.operators == "+*" ? 5 : 6);
  CAPTURE(words_for(hand_of(typed, rules)));
  const Fewest fewest = reference::fewest_numbers(with_fractions(hand_of(typed, rules)));
  Solver solver;
  check_hand(solver, typed, rules, "-20..20", Question::nearest, fewest);
  for (const mpq_class& target : {fewest.begin()->first, fewest.rbegin()->first, random.pick(fewest).first})
    check_hand(solver, typed, rules, target.get_str(), Question::best, fewest);
}

TEST_CASE("rational NUMBERs that are used again agree with the reference") {
  const int round = GENERATE(range(0, rounds(80)));
  Random random(round);
  const CombineRules rules{.operators = draw_operators(random),
                           .reuse = true,
                           .max_power_digits = 3,
                           .extras = {.sqrt = random.percent(15), .negation = random.percent(20)}};
  const Words typed = draw_rationals(random, random.between(1, 2));
  CAPTURE(words_for(hand_of(typed, rules)));
  const Fewest fewest = reference::fewest_uses(with_fractions(hand_of(typed, rules)), 4);
  Solver solver;
  for (int i = 0; i < 8; ++i)
    check_hand(solver, typed, rules, random.pick(fewest).first.get_str(), Question::best, fewest);
}

TEST_CASE("distinct solutions of rational NUMBERs agree with the reference") {
  const int round = GENERATE(range(0, rounds(120)));
  Random random(round);
  const CombineRules rules{
      .use_all = random.percent(40), .operators = draw_operators(random), .max_power_digits = 6};
  const Words typed = draw_rationals(random, random.between(3, 4));
  const CombinePuzzle puzzle = hand_of(typed, rules);
  const Fewest fewest = reference::fewest_numbers(with_fractions(puzzle));
  const mpq_class target = fewest.empty() || random.percent(30) ? 1 : random.pick(fewest).first;
  CAPTURE(words_for(puzzle), target.get_str());
  Solver solver;
  const std::vector<Reply> replies = ask(solver, puzzle, target.get_str(), Question::solutions);
  for (const Reply& reply : replies) numbers_used(reply, typed, rules);
  CHECK(replies.size() == reference::distinct_solutions(with_fractions(puzzle), target));
}

TEST_CASE("a list of rational numbers is listed, counted and solved as by the reference") {
  const int round = GENERATE(range(0, rounds(80)));
  Random random(round);
  const Words typed = draw_rationals(random, random.between(2, 4));
  const bool any = random.percent(60);
  const DigitPuzzle puzzle{list_of(typed),
                           random.text("+-*/^", any ? 3 : typed.size() - 1),
                           {.any = any,
                            .parens = random.percent(50),
                            .leading_minus = random.percent(30),
                            .max_power_digits = 25}};
  CAPTURE(words_for(puzzle));
  std::map<std::string, std::string> wanted;
  std::map<mpq_class, std::set<std::string>> solutions;
  for (const auto& [text, value] : equations_of(typed, puzzle)) {
    wanted[text] = value ? value->get_str() : "none";
    if (value) solutions[*value].insert(text);
  }
  Solver solver;
  std::map<std::string, std::string> listed;
  for (const Reply& reply : ask(solver, puzzle, "0", Question::list))
    listed[reply.expression] =
        reply.value == "undefined" || reply.value == "too large" ? "none" : reply.value;
  REQUIRE(listed == wanted);
  REQUIRE(ask(solver, puzzle, "all", Question::best).size() == solutions.size());
  for (const auto& [value, texts] : solutions) {
    CAPTURE(value.get_str());
    std::set<std::string> found;
    for (const Reply& reply : ask(solver, puzzle, value.get_str(), Question::solutions))
      found.insert(reply.expression);
    REQUIRE(found == texts);
    REQUIRE(ask(solver, puzzle, value.get_str(), Question::count).at(0).value ==
            std::to_string(texts.size()));
    REQUIRE(texts.contains(ask(solver, puzzle, value.get_str(), Question::best).at(0).expression));
  }
}

TEST_CASE("a list of rational numbers under unary rules agrees with the reference") {
  const int round = GENERATE(range(0, rounds(40)));
  Random random(round);
  const DigitPuzzle puzzle{
      list_of(draw_rationals(random, 3)),
      random.text("+-*/^", 3),
      {.any = true,
       .max_power_digits = 4,
       .extras = {.sqrt = true, .factorial = random.percent(40), .negation = random.percent(50)}}};
  CAPTURE(words_for(puzzle));
  const Fewest fewest = reference::fewest_operators(puzzle);
  Solver solver;
  const std::vector<Reply> replies = ask(solver, puzzle, "all", Question::best);
  REQUIRE(replies.size() == fewest.size());
  for (const Reply& reply : replies)
    REQUIRE(reference::read(reply.expression, 4).value == mpq_class(reply.target));
}

TEST_CASE("fractions as exponents are found backwards, from the base and from the exponent") {
  const int round = GENERATE(range(0, rounds(30)));
  Random random(round);
  const CombinePuzzle puzzle{
      draw_numbers(random, {{2, 3, 4, 8, 27, 64}, {1, 2, 3, 6, 9, 16}, {2, 3, 5, 32, 243, 1'000'000'000'000}},
                   5),
      {.use_all = true,
       .fractions = true,
       .operators = random.pick(Words{"/^", "/^", "*/^", "-/^"}),
       .max_power_digits = random.pick(std::vector{2, 3, 6}),
       .extras = {.negation = round % 4 == 0}}};
  CAPTURE(words_for(puzzle));
  const Fewest fewest = reference::fewest_numbers(puzzle);
  for (int i = 0; i < 60; ++i) {
    Solver solver;  // without tables, so that it has to work backwards
    const std::string target = random.pick(fewest).first.get_str();
    CAPTURE(target);
    REQUIRE(checked_size(ask(solver, puzzle, target, Question::best).at(0), puzzle) == 5);
  }
}

TEST_CASE("a base may be longer than the limit on digits") {
  // 6 * 6 * 6 * 6 * 6 is the only base, and 1/5 is tabled first.
  const DigitPuzzle puzzle{"6,6,6,6,6,1,5", "****^/", {.parens = true, .max_power_digits = 1}};
  Solver solver;
  const std::vector<Reply> replies = ask(solver, puzzle, "6", Question::solutions);
  CHECK(std::ranges::count(replies, "(6 * 6 * 6 * 6 * 6) ^ (1 / 5)", &Reply::expression) == 1);
}

TEST_CASE("a rational NUMBER is one operand in every notation") {
  const auto notations = [](const Words& typed, const CombineRules& rules, const std::string& target) {
    Words lines;
    Solver().solve(hand_of(typed, rules), Targets::parse(target), Question::best, [&](const Answer& answer) {
      const Equation& equation = answer.equation;
      lines = {std::string(equation.expression), to_unicode(equation), to_rpn(equation), to_steps(equation)};
      return true;
    });
    return lines;
  };
  CHECK(notations({"-3", "1/2"}, {.operators = "/"}, "-6") ==
        Words{"(-3) / (1/2)", "(−3) ÷ (1/2) = −6", "-3 1/2 / = -6", "(-3) / (1/2) = -6"});
  CHECK(notations({"6", ".50"}, {.operators = "/"}, "12").at(0) == "6 / 0.5");
  CHECK(notations({"1/4"}, {.extras = {.sqrt = true}}, "1/2") ==
        Words{"sqrt(1/4)", "√(1/4) = 1/2", "1/4 sqrt = 1/2", "sqrt(1/4) = 1/2"});
  CHECK(notations({"-3"}, {.extras = {.negation = true}}, "3").at(0) == "-(-3)");
}

TEST_CASE("joins, points and ratings refuse a rational NUMBER") {
  CHECK_THROWS_AS(Hand(hand_of({"-3", "4"}, {.join = true}), 1), InputError);
  CHECK_THROWS_AS(Hand(hand_of({"0.5", "4"}, {.extras = {.decimals = true}}), 1), InputError);
  CHECK_THROWS_AS(DigitLine({"1/2,4", "+", {.extras = {.decimals = true}}}), InputError);
  CHECK_THROWS_AS(DigitLine({"1.5", "+"}), InputError);
  CHECK_THROWS_AS(Solver().solve(hand_of({"-3", "4"}, {}), 1, Question::rate), InputError);
}

TEST_CASE("the rules name the limits of a proof") {
  CHECK(HandRules({.extras = {.negation = true}}).within().empty());
  CHECK(HandRules({.operators = "+**"}).within() == "100 digits");
  CHECK(HandRules({.max_power_digits = 1, .extras = {.factorial = true}}).within() == "1 digit");
  CHECK(HandRules({.max_power_digits = 50, .extras = {.surds = 6}}).within() == "50 digits and 6 roots");
  // In OPERATORS, two stars are two multiplications.
  CHECK(DigitLine({"123", "**"}).within().empty());
}

}  // namespace getting100::test
