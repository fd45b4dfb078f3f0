// The search that all puzzles share, on made-up parts that belong to no puzzle. Each part also lists the
// values of all its expressions with GMP, and the search must agree with that list.
#include <deque>
#include <map>
#include <set>
#include <tuple>

#include "core/expression/writer.hpp"
#include "core/search/derivation.hpp"
#include "core/search/join.hpp"
#include "core/search/simplest.hpp"
#include "reference/reference.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

namespace getting100::test {
namespace {

constexpr int power_digits = 12;

class MadeUpPart final : public Part {
 public:
  MadeUpPart(int size, bool counted, Budget& budget)
      : Part({.size = size, .max_power_digits = power_digits, .longest_number = 2, .counted = counted},
             budget) {}

  void add_number(std::size_t number) {
    numerals_.push_back(std::to_string(number));
    ++expressions[mpq_class(numerals_.back())];
  }

  void add_split(MadeUpPart& left, Operator op, MadeUpPart& right) {
    splits_.push_back({&left, &right, {op}});
    for (const auto& [a, ways_to_a] : left.expressions) {
      for (const auto& [b, ways_to_b] : right.expressions) {
        if (const reference::Exact value = reference::calculate(facts(op).symbol, a, b, power_digits))
          expressions[*value] += ways_to_a * ways_to_b;
      }
    }
  }

  void generate_splits(FunctionRef<bool(const Split&)> visit) override {
    for (const Split& split : splits_) {
      if (!visit(split)) return;
    }
  }
  void each_number(OnNumber visit) const override {
    for (const std::string& numeral : numerals_) visit(Value::parse(numeral), numeral);
  }

  std::map<mpq_class, std::int64_t> expressions;  // how many have each value

 private:
  std::vector<std::string> numerals_;
  std::vector<Split> splits_;
};

/// Two parts of each size up to seven, where each splits into smaller ones. The last is the root.
std::deque<MadeUpPart> draw_parts(Random& random, bool counted, Budget& budget) {
  const std::vector operators{Operator::plus,  Operator::minus,  Operator::times,
                              Operator::times, Operator::divide, Operator::power};
  std::deque<MadeUpPart> parts;
  for (std::size_t size = 1; size <= 7; ++size) {
    for (int twin = 0; twin < 2; ++twin) {
      MadeUpPart& part = parts.emplace_back(static_cast<int>(size), counted, budget);
      if (size == 1 || random.percent(30)) part.add_number(random.between(0, size == 1 ? 4 : 99));
      for (int split = 0; split < 4 && size > 1; ++split) {
        const std::size_t left = random.between(1, size - 1);
        const auto of_size = [&](std::size_t wanted) -> MadeUpPart& {
          return parts[2 * (wanted - 1) + random.between(0, 1)];
        };
        MadeUpPart& left_part = of_size(left);
        MadeUpPart& right_part = of_size(size - left);
        part.add_split(left_part, random.pick(operators), right_part);
      }
    }
  }
  return parts;
}

/// Small values, which `0 * x` and its like give, and a few that the root is known to have.
Table draw_wanted(Random& random, const MadeUpPart& root, Budget& budget) {
  Table wanted(budget);
  for (int i = 0; i < 2; ++i) wanted.insert(static_cast<std::int64_t>(random.between(0, 4)) - 1);
  if (!root.expressions.empty()) wanted.insert(Value::parse(random.pick(root.expressions).first.get_str()));
  return wanted;
}

Table draw_table(Random& random, Budget& budget) {
  Table table(budget);
  for (std::size_t i = random.between(1, 30); i > 0; --i) {
    const Value numerator = static_cast<std::int64_t>(random.between(0, 24)) - 8;
    table.insert(numerator / static_cast<std::int64_t>(random.percent(70) ? 1 : random.between(2, 4)));
  }
  return table;
}

}  // namespace

TEST_CASE("a table numbers its values in the order they came, and finds no others") {
  Budget budget({});
  Table table(budget);
  const auto nth = [](std::int64_t i) {
    return i % 3 == 0 ? Value(i) : i % 3 == 1 ? Value(1) / (i + 1) : Value::parse("99999999999999999999") * i;
  };
  for (Table::Index i = 0; i < 3000; ++i) REQUIRE(table.insert(nth(i)) == i);
  for (Table::Index i = 0; i < 3000; ++i) {
    REQUIRE(table.insert(nth(i)) == i);
    REQUIRE(table.find(nth(i)) == i);
    REQUIRE_FALSE(table.contains(nth(i + 3000)));
  }
  CHECK(table.size() == 3000);
}

TEST_CASE("a join visits each way that two tables give a value of a third, once") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  Budget budget({});
  Meter meter(budget);
  const MadeUpPart part(2, false, budget);
  const Table left = draw_table(random, budget);
  const Table right = draw_table(random, budget);
  const Table results = draw_table(random, budget);
  for (const Operator op : OperatorSet::binary()) {
    CAPTURE(round, facts(op).symbol);
    std::multiset<std::tuple<Table::Index, Table::Index, Table::Index>> expected;
    for (Table::Index i = 0; i < left.size(); ++i) {
      for (Table::Index j = 0; j < right.size(); ++j) {
        const reference::Exact value = reference::calculate(facts(op).symbol, mpq_class(left[i].text()),
                                                            mpq_class(right[j].text()), power_digits);
        const Table::Index k = value ? results.find(Value::parse(value->get_str())) : Table::absent;
        if (k != Table::absent) expected.emplace(i, j, k);
      }
    }
    decltype(expected) joined;
    join(op, left, right, results, part, meter,
         [&](Triple way) { joined.emplace(way.left, way.right, way.result); });
    REQUIRE(joined == expected);
  }
}

TEST_CASE("the backward search counts the expressions for each wanted value") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  Budget budget({});
  Meter meter(budget);
  std::deque<MadeUpPart> parts = draw_parts(random, true, budget);
  MadeUpPart& root = parts.back();
  const Table wanted = draw_wanted(random, root, budget);
  const BackwardSearch search(root, wanted, BackwardSearch::Need::every_way, meter);
  const Table& found = search.found(root);
  for (const Value& value : wanted) {
    CAPTURE(round, value.text());
    const Value count = found.contains(value) ? found.count(found.find(value)) : 0;
    REQUIRE(count.text() == std::to_string(root.expressions[mpq_class(value.text())]));
  }
}

TEST_CASE("a derivation has a true expression for each wanted value that exists") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  Budget budget({});
  Meter meter(budget);
  std::deque<MadeUpPart> parts = draw_parts(random, false, budget);
  MadeUpPart& root = parts.back();
  const Table wanted = draw_wanted(random, root, budget);
  const bool needs_one = round % 2 == 0;
  BackwardSearch search(root, wanted,
                        needs_one ? BackwardSearch::Need::one_way : BackwardSearch::Need::every_way, meter);
  const Derivation derivation(search, root, wanted,
                              needs_one ? Derivation::Keep::likely_ways : Derivation::Keep::every_way, meter);
  const SimplestTrees simplest(derivation, meter);
  for (const Value& value : wanted) {
    CAPTURE(round, value.text());
    const Node* const node = derivation.node(root, value);
    REQUIRE((node != nullptr) == root.expressions.contains(mpq_class(value.text())));
    if (node == nullptr) continue;
    const std::string text = to_text(simplest.tree({&node, 1}));
    REQUIRE(reference::read(text, power_digits).value == mpq_class(value.text()));
  }
}

}  // namespace getting100::test
