// A short run recurs in a great many equations, so all of its expressions are kept, as text with a value.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/expression/expression.hpp"
#include "core/runtime/budget.hpp"
#include "solve/digits/grammar.hpp"

namespace getting100 {

/// An expression, ready to be an operand.
struct Phrase {
  std::string text;
  Value value;
  Expression tree{};
};

/// The grammar takes a leading minus for `0 - x`, where a tree has a negation.
inline Operator operator_of(const RunSplit& split) {
  return split.left.first == split.left.last ? Operator::negate : split.op;
}

/// What stands between the two sides: ` + `, or a leading `-`.
std::string sign_between(const RunSplit& split);

/// How many ways there are to write the run as one number.
std::size_t count_numbers(const Grammar& grammar, const Run& run);
Phrase number_phrase(const Grammar& grammar, const Run& run, std::size_t index);

class ShortRuns {
 public:
  ShortRuns(const Grammar& grammar, Meter& meter);

  /// All expressions of the run, in the order of the grammar, each in parentheses if its precedence is less
  /// than `needs`. None if they are too many to keep. They stay valid.
  std::span<const Phrase> phrases(const Run& run, int needs);

 private:
  struct Entry {
    Run run;
    int needs;
    std::vector<Phrase> phrases;
  };

  std::vector<Phrase> make(const Run& run, int needs);

  const Grammar* grammar_;
  Meter* meter_;
  std::vector<std::vector<Entry>> entries_;  // by their last token
  std::size_t bytes_ = 0;                    // of all that were made, kept or not
};

}  // namespace getting100
