// Writes out every tree, drops the texts that the rules forbid, and lets a set drop the repeats.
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

class Trees {
 public:
  explicit Trees(const DigitPuzzle& puzzle)
      : puzzle_(puzzle), is_list_(puzzle.digits.find(',') != std::string::npos) {
    std::istringstream list(puzzle.digits);
    for (std::string token; is_list_ && std::getline(list, token, ',');) tokens_.push_back(token);
    for (std::size_t i = 0; !is_list_ && i < puzzle.digits.size(); ++i)
      tokens_.push_back(puzzle.digits.substr(i, 1));
  }

  std::set<Written> all() { return over(0, tokens_.size(), puzzle_.rules.leading_minus); }

 private:
  [[nodiscard]] bool has(char op) const { return puzzle_.operators.find(op) != std::string::npos; }

  std::set<Written> over(std::size_t first, std::size_t last, bool may_open_with_minus) {
    std::set<Written> found;
    std::string digits;
    for (std::size_t i = first; i < last; ++i) digits += tokens_[i];
    const bool is_barred = puzzle_.rules.no_leading_zeros && digits.size() > 1 && digits[0] == '0';
    if (!is_barred && (last - first == 1 || !(is_list_ || puzzle_.rules.no_join)))
      found.emplace(digits, number);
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

  void add(const Written& left, char op, const Written& right, std::set<Written>& found) const {
    if (!has(op)) return;
    const int binds = op == '^' ? tower : op == '*' || op == '/' ? product : sum;
    const bool reverses_right = right.second == binds && (op == '-' || op == '/');
    if (reverses_right && puzzle_.rules.any && has(op == '-' ? '+' : '*')) return;
    const bool encloses_left = left.second < binds || (op == '^' && left.second == tower);
    const bool encloses_right = right.second < binds || reverses_right;
    if ((encloses_left || encloses_right) && !puzzle_.rules.parens) return;
    std::string text = encloses_left ? '(' + left.first + ')' : left.first;
    text += left.first.empty() ? std::string(1, op) : std::string{' ', op, ' '};
    text += encloses_right ? '(' + right.first + ')' : right.first;
    if (puzzle_.rules.any || std::ranges::count(text, op) <= std::ranges::count(puzzle_.operators, op))
      found.emplace(text, binds);
  }

  DigitPuzzle puzzle_;
  bool is_list_;
  std::vector<std::string> tokens_;
};

}  // namespace

std::map<std::string, Exact> equations(const DigitPuzzle& puzzle) {
  std::map<std::string, Exact> found;
  for (const Written& written : Trees(puzzle).all()) {
    const Reading reading = read(written.first, puzzle.rules.max_power_digits);
    if (puzzle.rules.any || std::ranges::is_permutation(reading.operators, puzzle.operators))
      found[written.first] = reading.value;
  }
  return found;
}

}  // namespace getting100::reference
