// Verdicts on answers, for a puzzle as one would type it.
#pragma once

#include "cli/arguments/task.hpp"
#include "core/runtime/text.hpp"
#include "getting100/check.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

namespace getting100::test {

struct Typed {
  explicit Typed(const std::string& arguments)
      : options([&] {
          // Some options are only for checking.
          std::vector<std::string> words{"--check", ""};
          for (const std::string_view word : pieces(arguments, " ")) words.emplace(words.end() - 2, word);
          return cli::read_options(words);
        }()),
        task(cli::read_task(options.arguments, options)) {}

  cli::Options options;
  cli::Task task;
};

inline Judgement judged(const std::string& arguments, const std::string& answer) {
  const Typed typed(arguments);
  Solver solver;
  return check(solver, typed.task.puzzle, typed.task.targets, answer, typed.options.check_options);
}

inline void check_verdict(const std::string& arguments, std::string_view verdict,
                          const std::vector<std::string>& answers) {
  for (const std::string& answer : answers) {
    const Judgement judgement = judged(arguments, answer);
    CAPTURE(arguments, answer.substr(0, 100), judgement.reason);
    CHECK(name_of(judgement.verdict) == verdict);
    CHECK(judgement.reason.size() < 300);
  }
}

/// One slip in an expression: a number changed, dropped or doubled, or an operator swapped.
inline std::string mutated(std::string text, Random& random) {
  const auto any_of = [&](std::string_view wanted) {
    std::vector<std::size_t> places{std::string::npos};
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (wanted.find(text[i]) != std::string::npos) places.push_back(i);
    }
    return places[random.between(places.size() > 1 ? 1 : 0, places.size() - 1)];
  };
  const std::size_t digit = any_of("0123456789");
  const std::size_t sign = any_of("+*/^");
  const std::string other_sign = random.text("+-*/^", 1);
  switch (random.between(0, sign == std::string::npos ? 1 : 4)) {
    case 0:
      return text.replace(digit, 1, random.text("0123456789", 1));
    case 1:
      return text + other_sign + text[digit];
    case 2: {
      const std::size_t end = std::min(text.find_first_not_of("0123456789", sign + 2), text.size());
      const bool is_plain = end > sign + 2 && text[end] != '.' && text[end] != '!';
      return is_plain ? text.erase(sign - 1, end - sign + 1) : text;
    }
    default:
      return text.replace(sign, 1, other_sign);
  }
}

}  // namespace getting100::test
