// Each rule is one plain question about what was read, asked in the order of the verdicts.
#include <algorithm>
#include <stdexcept>

#include "reference/reference.hpp"

namespace getting100::reference {
namespace {

std::string run_of(std::string numeral) {
  std::erase_if(numeral, [](char c) { return c < '0' || c > '9'; });
  return numeral;
}

/// The given items that a numeral is made of.
std::vector<std::string> parts_of(const std::string& numeral, bool joins) {
  if (!joins) return {run_of(numeral)};
  std::vector<std::string> digits;
  for (const char digit : run_of(numeral)) digits.emplace_back(1, digit);
  return digits;
}

bool is_spelled_well(const std::string& numeral, const ExtraRules& extras, bool leading_zeros) {
  return std::ranges::count(spellings(run_of(numeral), extras, leading_zeros), numeral) > 0;
}

bool has_only(const std::string& used, const std::string& allowed) {
  return used.find_first_not_of(allowed) == std::string::npos;
}

bool numbers_hold(const CombinePuzzle& puzzle, const Reading& reading) {
  const CombineRules& rules = puzzle.rules;
  std::multiset<std::string> left;
  for (const Number& number : puzzle.numbers) left.insert(number.text());
  std::size_t uses = 0;
  for (const std::string& numeral : reading.numerals) {
    if (!is_spelled_well(numeral, rules.extras, false)) return false;
    for (const std::string& part : parts_of(numeral, rules.join)) {
      if (!left.contains(part) || ++uses > 64) return false;
      if (!rules.reuse) left.erase(left.find(part));
    }
  }
  return !rules.use_all || left.empty();
}

bool numbers_hold(const DigitPuzzle& puzzle, const Reading& reading) {
  const DigitRules& rules = puzzle.rules;
  const bool joins = !rules.no_join && puzzle.digits.find(',') == std::string::npos;
  std::vector<std::string> used;
  for (const std::string& numeral : reading.numerals) {
    if (!is_spelled_well(numeral, rules.extras, !rules.no_leading_zeros)) return false;
    for (const std::string& part : parts_of(numeral, joins)) used.push_back(part);
  }
  return used == items_of(puzzle);
}

/// Takes a minus that opens the expression for a unary operator, not one of OPERATORS.
Reading with_negation(Reading reading) {
  if (!reading.opens_with_minus) return reading;
  reading.operators.erase(reading.operators.find('-'), 1);
  reading.unary += '~';
  return reading;
}

bool operators_hold(const CombinePuzzle& puzzle, const Reading& written) {
  const Reading reading = with_negation(written);
  return has_only(reading.operators, puzzle.rules.operators) &&
         has_only(reading.unary, unary_operators(puzzle.rules.extras));
}

bool operators_hold(const DigitPuzzle& puzzle, const Reading& written) {
  const DigitRules& rules = puzzle.rules;
  const Reading reading = rules.leading_minus ? written : with_negation(written);
  const std::string unary = unary_operators(rules.extras);
  return has_only(reading.unary, unary) && (rules.parens || !unary.empty() || !reading.needs_parens) &&
         (rules.any ? has_only(reading.operators, puzzle.operators)
                    : std::ranges::is_permutation(reading.operators, puzzle.operators));
}

bool steps_hold(const CombinePuzzle& puzzle, const Reading& reading) {
  if (reading.has_surd) return reading.has_value;
  return std::ranges::all_of(reading.steps,
                             [&](const Exact& step) { return allows_step(puzzle.rules, step); });
}

bool steps_hold(const DigitPuzzle& /*puzzle*/, const Reading& reading) {
  return reading.has_value;
}

}  // namespace

std::string verdict(const Puzzle& puzzle, const mpq_class& target, const std::string& expression) {
  const auto judge = [&](const auto& kind) {
    // The rules' limits are for a search.
    const Reading reading = read(expression, 1'000'000, kind.rules.extras.surds == 0 ? 0 : 16);
    if (!numbers_hold(kind, reading)) return "numbers";
    if (!operators_hold(kind, reading)) return "operators";
    if (!steps_hold(kind, reading)) return "steps";
    return reading.value == target ? "right" : "value";
  };
  try {
    const auto* digits = std::get_if<DigitPuzzle>(&puzzle);
    return digits != nullptr ? judge(*digits) : judge(std::get<CombinePuzzle>(puzzle));
  } catch (const std::invalid_argument&) {
    return "unreadable";
  }
}

}  // namespace getting100::reference
