// Writes out every tree, drops the texts that the rules forbid, and lets a set drop the repeats.
// With unary operators the texts never end, so only their values are kept.
#include <algorithm>
#include <set>
#include <sstream>

#include "reference/reference.hpp"

namespace getting100::reference {
namespace {

using Written = std::pair<std::string, int>;  // a text, and how tightly its last operator binds

constexpr int sum = 1;
constexpr int product = 2;
constexpr int tower = 3;
constexpr int number = 4;

bool is_list(const DigitPuzzle& puzzle) {
  return puzzle.digits.find(',') != std::string::npos;
}

/// The items from `first` up to `last`, written as one number.
std::vector<std::string> numerals(const DigitPuzzle& puzzle, std::size_t first, std::size_t last) {
  if (last - first > 1 && (is_list(puzzle) || puzzle.rules.no_join)) return {};
  const std::string run =
      is_list(puzzle) ? items_of(puzzle)[first] : puzzle.digits.substr(first, last - first);
  return spellings(run, puzzle.rules.extras, !puzzle.rules.no_leading_zeros);
}

class Trees {
 public:
  explicit Trees(DigitPuzzle puzzle) : puzzle_(std::move(puzzle)) {}

  std::set<Written> all() { return over(0, items_of(puzzle_).size(), puzzle_.rules.leading_minus); }

 private:
  [[nodiscard]] bool has(char op) const { return puzzle_.operators.find(op) != std::string::npos; }

  std::set<Written> over(std::size_t first, std::size_t last, bool may_open_with_minus) {
    std::set<Written> found;
    for (const std::string& numeral : numerals(puzzle_, first, last)) found.emplace(numeral, number);
    if (puzzle_.rules.left_to_right) return from_left_to_right(last, std::move(found));
    if (may_open_with_minus) {
      for (const Written& right : over(first, last, false)) add({"", number}, '-', right, found);
    }
    for (std::size_t cut = first + 1; cut < last; ++cut) {
      const std::set<Written> rights = over(cut, last, false);
      for (const Written& left : over(first, cut, may_open_with_minus)) {
        for (const Written& right : rights) {
          for (const char op : std::string(left.first[0] == '-' ? "+-" : "+-*/^"))
            add(left, op, right, found);
        }
      }
    }
    return found;
  }

  /// Everything before the last number, then an operator, then that number.
  std::set<Written> from_left_to_right(std::size_t last, std::set<Written> found) {
    if (puzzle_.rules.leading_minus && has('-')) {
      for (const std::string& numeral : numerals(puzzle_, 0, last)) found.emplace('-' + numeral, product);
    }
    for (std::size_t cut = 1; cut < last; ++cut) {
      for (const Written& left : over(0, cut, false)) {
        for (const std::string& numeral : numerals(puzzle_, cut, last)) {
          for (const char op : std::string("+-*/^")) add(left, op, {numeral, number}, found);
        }
      }
    }
    return found;
  }

  void add(const Written& left, char op, const Written& right, std::set<Written>& found) const {
    if (!has(op)) return;
    const int binds = op == '^' ? tower : op == '*' || op == '/' ? product : sum;
    const bool reverses_right = right.second == binds && (op == '-' || op == '/');
    if (reverses_right && puzzle_.rules.any && has(op == '-' ? '+' : '*')) return;
    const bool encloses_left = left.second < binds || (op == '^' && left.second == tower);
    const bool encloses_right = right.second < binds || reverses_right;
    if ((encloses_left || encloses_right) && !puzzle_.rules.parens && !puzzle_.rules.left_to_right) return;
    std::string text = encloses_left ? '(' + left.first + ')' : left.first;
    text += left.first.empty() ? std::string(1, op) : std::string{' ', op, ' '};
    text += encloses_right ? '(' + right.first + ')' : right.first;
    if (puzzle_.rules.any || std::ranges::count(text, op) <= std::ranges::count(puzzle_.operators, op))
      found.emplace(text, binds);
  }

  DigitPuzzle puzzle_;
};

/// Values, by the operators that make them, sorted. Under `any` only their number matters: each is `?`.
using Values = std::map<std::string, Radicals>;

void add_steps(const DigitPuzzle& puzzle, const Values& lefts, std::string_view allowed, const Values& rights,
               Values& found) {
  for (const char op : allowed) {
    if (puzzle.operators.find(op) == std::string::npos) continue;
    for (const auto& [left_used, left] : lefts) {
      for (const auto& [right_used, right] : rights) {
        std::string used = left_used + right_used + (puzzle.rules.any ? '?' : op);
        std::ranges::sort(used);
        if (std::ranges::count(used, op) > std::ranges::count(puzzle.operators, op)) continue;
        add_results(left, op, right, bounds_of(puzzle.rules), found[used]);
      }
    }
  }
}

Values values_over(const DigitPuzzle& puzzle, std::size_t first, std::size_t last) {
  Values found;
  for (const std::string& numeral : numerals(puzzle, first, last)) found[""].insert(value_of(numeral));
  for (std::size_t cut = first + 1; cut < last; ++cut)
    add_steps(puzzle, values_over(puzzle, first, cut), "+-*/^", values_over(puzzle, cut, last), found);
  for (auto& entry : found) close_under_unary(entry.second, puzzle.rules.extras, bounds_of(puzzle.rules));
  return found;
}

/// A leading minus never follows a parenthesis, so it belongs to the first term of the outermost sum.
Values values_after_minus(const DigitPuzzle& puzzle, std::size_t last) {
  Values found;
  add_steps(puzzle, {{"", {mpq_class(0)}}}, "-", values_over(puzzle, 0, last), found);
  for (std::size_t cut = 1; cut < last; ++cut)
    add_steps(puzzle, values_after_minus(puzzle, cut), "+-", values_over(puzzle, cut, last), found);
  return found;
}

}  // namespace

std::vector<std::string> items_of(const DigitPuzzle& puzzle) {
  std::vector<std::string> items;
  std::istringstream list(puzzle.digits);
  for (std::string item; is_list(puzzle) && std::getline(list, item, ',');) items.push_back(item);
  for (std::size_t i = 0; !is_list(puzzle) && i < puzzle.digits.size(); ++i)
    items.push_back(puzzle.digits.substr(i, 1));
  return items;
}

std::map<mpq_class, std::size_t> fewest_operators(const DigitPuzzle& puzzle) {
  const std::size_t size = items_of(puzzle).size();
  std::map<mpq_class, std::size_t> fewest;
  for (const Values& all : {values_over(puzzle, 0, size),
                            puzzle.rules.leading_minus ? values_after_minus(puzzle, size) : Values()}) {
    for (const auto& [used, values] : all) {
      if (puzzle.rules.any || std::ranges::is_permutation(used, puzzle.operators))
        keep_fewest(values, used.size(), fewest);
    }
  }
  return fewest;
}

std::map<std::string, Exact> equations(const DigitPuzzle& puzzle) {
  std::map<std::string, Exact> found;
  for (const Written& written : Trees(puzzle).all()) {
    const Reading reading = read(written.first, puzzle.rules.max_power_digits);
    std::string signs = written.first;
    std::erase_if(signs, [](char c) { return std::string_view("+-*/^").find(c) == std::string_view::npos; });
    if (puzzle.rules.any ||
        std::ranges::is_permutation(puzzle.rules.left_to_right ? signs : reading.operators, puzzle.operators))
      found[written.first] = reading.value;
  }
  return found;
}

}  // namespace getting100::reference
