// Seeded puzzles under every rule, small enough for the reference.
#pragma once

#include <string>
#include <vector>

#include "reference/reference.hpp"
#include "support/hands.hpp"

namespace getting100::test {

inline bool has_points(const ExtraRules& extras) {
  return extras.decimals || extras.repeating;
}

/// Each unary rule comes with the given chance.
inline ExtraRules draw_extras(Random& random, std::size_t percent) {
  return {random.percent(percent), random.percent(percent), random.percent(percent),
          random.percent(percent), random.percent(25),      random.percent(20)};
}

inline std::string draw_operators(Random& random) {
  std::string operators = random.percent(60) ? "+-*/^" : "+-*/";
  if (random.percent(45)) std::erase_if(operators, [&](char) { return random.percent(50); });
  return operators;
}

inline int draw_limit(Random& random) {
  return random.pick(std::vector{1, 3, 3, 6, 6, 18, 25, 100});
}

/// The more values a number can take, the fewer numbers the reference can follow.
inline std::size_t draw_size(Random& random, const ExtraRules& extras, const std::string& operators,
                             int limit) {
  const std::size_t richness = reference::unary_operators(extras).size() + (has_points(extras) ? 1 : 0) +
                               (extras.repeating ? 1 : 0) + (operators.size() > 3 ? 1 : 0) +
                               (limit > 6 ? 1 : 0);
  const std::size_t most = richness < 4 ? 4 : richness < 6 ? 3 : 2;
  return random.percent(75) ? most : random.between(1, most);
}

inline CombinePuzzle draw_combine(Random& random, const ExtraRules& extras) {
  const CombineRules rules{.use_all = random.percent(40),
                           .fractions = random.percent(40),
                           .operators = draw_operators(random),
                           .join = random.percent(40),
                           .max_power_digits = draw_limit(random),
                           .extras = extras};
  std::vector<std::vector<std::int64_t>> pools{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, {0, 1, 2, 3}, {2, 4, 9}};
  if (!rules.join && !has_points(extras)) pools.push_back({1, 2, 16, 20, 21, 63, 1024, 4'294'967'296});
  return {draw_numbers(random, pools, draw_size(random, extras, rules.operators, rules.max_power_digits)),
          rules};
}

inline DigitPuzzle draw_digits(Random& random, const ExtraRules& extras) {
  DigitPuzzle puzzle{"", draw_operators(random)};
  if (puzzle.operators.empty()) puzzle.operators = "^";
  DigitRules& rules = puzzle.rules;
  rules = {random.percent(50),
           random.percent(50),
           !extras.negation && random.percent(40),
           random.percent(25),
           random.percent(30),
           draw_limit(random),
           extras};
  const std::size_t size = draw_size(random, extras, puzzle.operators, rules.max_power_digits);
  const std::string alphabet = random.pick(std::vector<std::string>{"0123456789", "0123", "249"});
  const bool is_list = size > 1 && random.percent(15);
  for (std::size_t i = 0; i < size; ++i) {
    if (is_list && i > 0) puzzle.digits += ',';
    if (is_list && !has_points(extras) && random.percent(30)) puzzle.digits += random.text("12", 1);
    puzzle.digits += random.text(alphabet, 1);
  }
  if (!rules.any)
    puzzle.operators =
        random.text("+-*/^", rules.no_join || is_list ? size - 1 : random.between(size / 2, size) % size);
  if (rules.leading_minus && random.percent(80)) puzzle.operators += '-';
  return puzzle;
}

inline std::string flags_for(const ExtraRules& extras, int max_power_digits) {
  return std::string(extras.sqrt ? " --sqrt" : "") + (extras.factorial ? " --factorial" : "") +
         (extras.double_factorial ? " --double-factorial" : "") + (extras.negation ? " --negation" : "") +
         (extras.decimals ? " --decimals" : "") + (extras.repeating ? " --repeating" : "") +
         (extras.surds > 0 ? " --surds=" + std::to_string(extras.surds) : "") + " --max-power-digits " +
         std::to_string(max_power_digits);
}

/// As one would type it, less the target.
inline std::string words_for(const Puzzle& puzzle) {
  if (const auto* combine = std::get_if<CombinePuzzle>(&puzzle)) {
    const CombineRules& rules = combine->rules;
    return command_for(*combine) + (rules.join ? " --join" : "") + (rules.reuse ? " --reuse" : "") +
           flags_for(rules.extras, rules.max_power_digits);
  }
  const auto& [digits, operators, rules] = std::get<DigitPuzzle>(puzzle);
  return digits + " '" + operators + "'" + (rules.any ? " --any" : "") + (rules.parens ? " --parens" : "") +
         (rules.leading_minus ? " --leading-minus" : "") + (rules.no_join ? " --no-join" : "") +
         (rules.no_leading_zeros ? " --no-leading-zeros" : "") +
         (rules.left_to_right ? " --left-to-right" : "") + flags_for(rules.extras, rules.max_power_digits);
}

}  // namespace getting100::test
