// A set of numbers is a bit mask. A formula is known by its value when random fractions stand in for
// the numbers: the least such value over all ways to swap equal numbers.
#include <algorithm>
#include <bit>
#include <memory>
#include <numeric>
#include <set>

#include "reference/reference.hpp"

namespace getting100::reference {
namespace {

struct Tree {
  mpq_class value;
  std::size_t place = 0;  // of a number
  char op = '\0';
  std::shared_ptr<const Tree> left{};
  std::shared_ptr<const Tree> right{};
};
using Trees = std::vector<std::shared_ptr<const Tree>>;

/// Subtrees that are taken out, and the 0, 1 or -1 that stands in their place.
using Erasure = std::map<const Tree*, int>;

unsigned everything(const CombinePuzzle& puzzle) {
  return (1U << puzzle.numbers.size()) - 1;
}

template <class Visit>
void each_split(unsigned set, Visit visit) {
  for (unsigned left = (set - 1) & set; left != 0; left = (left - 1) & set) visit(left, set ^ left);
}

std::vector<Trees> trees_by_set(const CombinePuzzle& puzzle) {
  std::vector<Trees> trees(everything(puzzle) + 1);
  for (std::size_t i = 0; i < puzzle.numbers.size(); ++i)
    trees[1U << i] = {std::make_shared<Tree>(Tree{mpq_class(puzzle.numbers[i].text()), i})};
  for (unsigned set = 1; set < trees.size(); ++set) {
    each_split(set, [&](unsigned left, unsigned right) {
      for (const auto& a : trees[left]) {
        for (const auto& b : trees[right]) {
          for (const char op : puzzle.rules.operators) {
            const Exact value = calculate(op, a->value, b->value, 0);
            if (value && allows_step(puzzle.rules, value))
              trees[set].push_back(std::make_shared<Tree>(Tree{*value, 0, op, a, b}));
          }
        }
      }
    });
  }
  return trees;
}

class Fingerprints {
 public:
  explicit Fingerprints(const std::vector<Number>& numbers) {
    gmp_randclass random(gmp_randinit_default);
    std::vector<mpq_class> points;
    while (points.size() < numbers.size()) points.emplace_back(random.get_z_bits(100));
    std::vector<std::size_t> order(numbers.size());
    std::iota(order.begin(), order.end(), 0);
    do {
      if (!std::ranges::equal(order, numbers, {}, [&](std::size_t i) { return numbers[i]; })) continue;
      swaps_.emplace_back();
      for (const std::size_t i : order) swaps_.back().push_back(points[i]);
    } while (std::ranges::next_permutation(order).found);
  }

  [[nodiscard]] Exact of(const Tree& tree, const Erasure& erased = {}) const {
    std::set<Exact> values;
    for (const std::vector<mpq_class>& points : swaps_) values.insert(at(points, tree, erased));
    return *values.begin();
  }

 private:
  static Exact at(const std::vector<mpq_class>& points, const Tree& tree, const Erasure& erased) {
    if (erased.contains(&tree)) return erased.at(&tree);
    if (tree.op == '\0') return points[tree.place];
    return calculate(tree.op, at(points, *tree.left, erased), at(points, *tree.right, erased), 0);
  }

  std::vector<std::vector<mpq_class>> swaps_;
};

/// The terms of a sum or the factors of a product, each with the operator it comes in by.
void flatten(const Tree& tree, const std::string& pair, bool inverted,
             std::vector<std::pair<const Tree*, char>>& items) {
  if (tree.op != pair[0] && tree.op != pair[1]) {
    items.emplace_back(&tree, pair[inverted ? 1 : 0]);
    return;
  }
  flatten(*tree.left, pair, inverted, items);
  flatten(*tree.right, pair, inverted != (tree.op == pair[1]), items);
}

void collect_erasures(const Tree& tree, std::vector<Erasure>& erasures) {
  if (tree.op == '\0') return;
  const bool is_sum = tree.op == '+' || tree.op == '-';
  const int neutral = is_sum ? 0 : 1;
  std::vector<std::pair<const Tree*, char>> items;
  flatten(tree, is_sum ? "+-" : "*/", false, items);
  for (unsigned some = 1; some + 1 < 1U << items.size(); ++some) {
    Exact total = neutral;
    Erasure erased;
    for (std::size_t i = 0; i < items.size(); ++i) {
      if ((some >> i & 1) == 0) continue;
      total = calculate(items[i].second, total, items[i].first->value, 0);
      erased[items[i].first] = neutral;
    }
    if (!total || abs(*total) != neutral) continue;
    erased.begin()->second = sgn(*total);
    erasures.push_back(erased);
  }
  for (const auto& item : items) collect_erasures(*item.first, erasures);
}

}  // namespace

bool allows_step(const CombineRules& rules, const Exact& value) {
  return value && (rules.fractions || (*value >= 0 && value->get_den() == 1));
}

std::map<mpq_class, std::size_t> fewest_numbers(const CombinePuzzle& puzzle) {
  std::vector<std::set<mpq_class>> values(everything(puzzle) + 1);
  for (std::size_t i = 0; i < puzzle.numbers.size(); ++i) values[1U << i].emplace(puzzle.numbers[i].text());
  std::map<mpq_class, std::size_t> fewest;
  for (unsigned set = 1; set < values.size(); ++set) {
    each_split(set, [&](unsigned left, unsigned right) {
      for (const mpq_class& a : values[left]) {
        for (const mpq_class& b : values[right]) {
          for (const char op : puzzle.rules.operators) {
            if (const Exact value = calculate(op, a, b, 0); value && allows_step(puzzle.rules, value))
              values[set].insert(*value);
          }
        }
      }
    });
    if (puzzle.rules.use_all && set != everything(puzzle)) continue;
    const auto size = static_cast<std::size_t>(std::popcount(set));
    for (const mpq_class& value : values[set]) {
      std::size_t& known = fewest.try_emplace(value, size).first->second;
      known = std::min(known, size);
    }
  }
  return fewest;
}

std::size_t distinct_solutions(const CombinePuzzle& puzzle, const mpq_class& target) {
  const Fingerprints fingerprints(puzzle.numbers);
  const std::vector<Trees> trees = trees_by_set(puzzle);
  std::map<Exact, const Tree*> solutions;
  for (unsigned set = puzzle.rules.use_all ? everything(puzzle) : 1; set < trees.size(); ++set) {
    for (const auto& tree : trees[set]) {
      if (tree->value == target) solutions[fingerprints.of(*tree)] = tree.get();
    }
  }
  std::size_t count = 0;
  for (const auto& solution : solutions) {
    std::vector<Erasure> erasures;
    if (!puzzle.rules.use_all) collect_erasures(*solution.second, erasures);
    const auto leaves_solution = [&](const Erasure& erased) {
      return solutions.contains(fingerprints.of(*solution.second, erased));
    };
    if (std::ranges::none_of(erasures, leaves_solution)) ++count;
  }
  return count;
}

}  // namespace getting100::reference
