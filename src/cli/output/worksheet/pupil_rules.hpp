// The rules that a worksheet prints above its puzzles, in a child's words.
//
// A pupil who obeys them must be marked right. So every rule that marking applies gets a sentence, unless no
// puzzle on the page can break it: a page with only + and × need not forbid negative steps. The sentences are
// made from the rules that the key's marking command gives (see html_writer.cpp), so the two cannot disagree.
//
// A sentence may be true of one puzzle and false of the next: "each letter stands for a digit" suits
// `TO + GO = OUT`, but not `7 × n = 84`. So puzzles are sorted into kinds, and each kind gets a paragraph.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "core/math/operators.hpp"
#include "getting100/solver.hpp"

namespace getting100::cli {

class PupilRules {
 public:
  struct Paragraph {
    std::string heading;  // `Puzzles 1, 3–5:`, or empty if the page has one kind of puzzle
    std::string text;
  };

  /// Takes the next puzzle of the page. `solution` is the key's, or null.
  void add(const Puzzle& puzzle, const Targets& targets, const Equation* solution);
  [[nodiscard]] std::vector<Paragraph> paragraphs() const;

 private:
  /// Puzzles of which the same sentences are true.
  struct Kind {
    std::string name;
    std::vector<std::size_t> places{};     // the puzzles' numbers on the page
    std::vector<std::string> sentences{};  // each once, in the order in which they were first needed
    OperatorSet chained{};                 // the signs that may follow each other without brackets
  };

  std::vector<Kind> kinds_;
  std::size_t puzzles_ = 0;
  bool has_unsolved_ = false;
};

inline constexpr std::array signs_in_order{Operator::plus, Operator::minus, Operator::times, Operator::divide,
                                           Operator::power};

/// `×` for `*`.
std::string printed_sign(Operator op);

}  // namespace getting100::cli
