// A set of numbers is a bit mask. A formula is known by its value when random numbers stand in for
// its numerals and its powers: the least such value over all ways to swap equal numerals.
#include <algorithm>
#include <bit>
#include <memory>
#include <set>
#include <utility>

#include "reference/reference.hpp"

namespace getting100::reference {
namespace {

struct Tree {
  mpq_class value;
  int size = 0;  // in NUMBERs
  std::string numeral{};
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

/// Every way to write all of a set, in any order, as one number.
std::set<std::string> numerals_in(const CombinePuzzle& puzzle, unsigned set) {
  std::vector<std::string> numbers;
  for (std::size_t i = 0; i < puzzle.numbers.size(); ++i) {
    if ((set >> i & 1) != 0) numbers.push_back(puzzle.numbers[i].text());
  }
  std::set<std::string> found;
  if (numbers.size() > 1 && !puzzle.rules.join) return found;
  std::ranges::sort(numbers);
  do {
    std::string run;
    for (const std::string& number : numbers) run += number;
    for (const std::string& numeral : spellings(run, puzzle.rules.extras, false)) found.insert(numeral);
  } while (std::ranges::next_permutation(numbers).found);
  return found;
}

std::vector<Trees> trees_by_set(const CombinePuzzle& puzzle) {
  std::vector<Trees> trees(everything(puzzle) + 1);
  for (unsigned set = 1; set < trees.size(); ++set) {
    const int size = std::popcount(set);
    for (const std::string& numeral : numerals_in(puzzle, set))
      trees[set].push_back(std::make_shared<Tree>(Tree{value_of(numeral), size, numeral}));
    each_split(set, [&](unsigned left, unsigned right) {
      for (const auto& a : trees[left]) {
        for (const auto& b : trees[right]) {
          for (const char op : puzzle.rules.operators) {
            const Exact value = calculate(op, a->value, b->value, puzzle.rules.max_power_digits);
            if (value && allows_step(puzzle.rules, value))
              trees[set].push_back(std::make_shared<Tree>(Tree{*value, size, "", op, a, b}));
          }
        }
      }
    });
  }
  return trees;
}

class Fingerprints {
 public:
  Exact of(const Tree& tree, const Erasure& erased = {}) {
    std::vector<const Tree*> leaves;
    collect_leaves(tree, erased, leaves);
    std::ranges::sort(leaves);
    std::set<Exact> values;
    do {
      if (std::ranges::is_sorted(leaves, {}, &Tree::numeral)) values.insert(at(leaves, tree, erased));
    } while (std::ranges::next_permutation(leaves).found);
    return *values.begin();
  }

 private:
  static void collect_leaves(const Tree& tree, const Erasure& erased, std::vector<const Tree*>& leaves) {
    if (erased.contains(&tree)) return;
    if (tree.op == '\0') return leaves.push_back(&tree);
    collect_leaves(*tree.left, erased, leaves);
    collect_leaves(*tree.right, erased, leaves);
  }

  Exact at(const std::vector<const Tree*>& leaves, const Tree& tree, const Erasure& erased) {
    if (erased.contains(&tree)) return erased.at(&tree);
    if (tree.op == '\0')
      return point(tree.numeral + '#' + std::to_string(std::ranges::find(leaves, &tree) - leaves.begin()));
    const Exact a = at(leaves, *tree.left, erased);
    const Exact b = at(leaves, *tree.right, erased);
    if (tree.op == '^' && a && b) return point(a->get_str() + '^' + b->get_str());
    return calculate(tree.op, a, b, 0);
  }

  mpq_class point(const std::string& name) {
    const auto [entry, is_new] = points_.try_emplace(name);
    if (is_new) entry->second = random_.get_z_bits(100);
    return entry->second;
  }

  gmp_randclass random_{gmp_randinit_default};
  std::map<std::string, mpz_class> points_;
};

bool has_idle_power(const Tree& tree) {
  if (tree.op == '\0') return false;
  const Tree& left = *tree.left;
  const Tree& right = *tree.right;
  return (tree.op == '^' && (left.value == 1 || right.value == 1 || (right.value == 0 && left.size > 1))) ||
         has_idle_power(left) || has_idle_power(right);
}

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
  if (tree.op == '^') {
    collect_erasures(*tree.left, erasures);
    collect_erasures(*tree.right, erasures);
    return;
  }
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

void add_steps(const CombineRules& rules, const Radicals& lefts, const Radicals& rights, Radicals& values) {
  for (const char op : rules.operators) {
    Radicals results;
    add_results(lefts, op, rights, bounds_of(rules), results);
    std::erase_if(results, [&](const Radical& result) { return !allows_step(rules, result.factor); });
    values.merge(results);
  }
}

}  // namespace

bool allows_step(const CombineRules& rules, const Exact& value) {
  const ExtraRules& extras = rules.extras;
  const bool fractions =
      rules.fractions || extras.negation || extras.decimals || extras.repeating || extras.surds > 0;
  return value && (fractions || (*value >= 0 && value->get_den() == 1));
}

std::map<mpq_class, std::size_t> fewest_numbers(const CombinePuzzle& puzzle) {
  const CombineRules& rules = puzzle.rules;
  std::vector<Radicals> values(everything(puzzle) + 1);
  std::map<mpq_class, std::size_t> fewest;
  for (unsigned set = 1; set < values.size(); ++set) {
    for (const std::string& numeral : numerals_in(puzzle, set)) values[set].insert(value_of(numeral));
    each_split(set, [&](unsigned left, unsigned right) {
      add_steps(rules, values[left], values[right], values[set]);
    });
    close_under_unary(values[set], rules.extras, bounds_of(rules));
    if (!rules.use_all || set == everything(puzzle))
      keep_fewest(values[set], static_cast<std::size_t>(std::popcount(set)), fewest);
  }
  return fewest;
}

std::map<mpq_class, std::size_t> fewest_uses(const CombinePuzzle& puzzle, std::size_t most_uses) {
  const CombineRules& rules = puzzle.rules;
  std::vector<Radicals> values(most_uses + 1);
  std::map<mpq_class, std::size_t> fewest;
  std::set<std::string> runs{""};
  for (std::size_t uses = 1; uses <= most_uses; ++uses) {
    for (const std::string& run : std::exchange(runs, {})) {
      for (const Number& number : puzzle.numbers) {
        if (uses == 1 || rules.join) runs.insert(run + number.text());
      }
    }
    for (const std::string& run : runs) {
      for (const std::string& numeral : spellings(run, rules.extras, false))
        values[uses].insert(value_of(numeral));
    }
    for (std::size_t left = 1; left < uses; ++left)
      add_steps(rules, values[left], values[uses - left], values[uses]);
    close_under_unary(values[uses], rules.extras, bounds_of(rules));
    keep_fewest(values[uses], uses, fewest);
  }
  return fewest;
}

std::size_t distinct_solutions(const CombinePuzzle& puzzle, const mpq_class& target) {
  Fingerprints fingerprints;
  const std::vector<Trees> trees = trees_by_set(puzzle);
  std::map<Exact, const Tree*> solutions;
  for (unsigned set = puzzle.rules.use_all ? everything(puzzle) : 1; set < trees.size(); ++set) {
    for (const auto& tree : trees[set]) {
      if (tree->value == target) solutions[fingerprints.of(*tree)] = tree.get();
    }
  }
  std::size_t count = 0;
  for (const auto& solution : solutions) {
    if (!puzzle.rules.use_all && has_idle_power(*solution.second)) continue;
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
