// Memoises the expressions of short runs of digits as phrases (phrase.hpp). `1 + 2 * 3` starts thousands of
// the equations of 123456789, and its text and value are made only once. The listing with parentheses and the
// writer of solutions both use a book.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/search/derivation.hpp"
#include "solve/digits/grammar.hpp"
#include "solve/digits/phrase.hpp"

namespace getting100 {

using Phrases = std::span<const Phrase>;

/// The grammar takes a leading minus for `0 - x`, where a tree has a negation.
inline Operator operator_of(const RunSplit& split) {
  return split.left.first == split.left.last ? Operator::negate : split.op;
}

/// It stops growing at a few megabytes. Its phrases last as long as it does.
class PhraseBook {
 public:
  PhraseBook(const DigitLine& line, Meter& meter)
      : line_(&line), meter_(&meter), of_nodes_(&meter.budget()) {}

  // All expressions of a run, for the listing, or of a derivation's node, for solutions. None if they are too
  // many or too long to keep.
  Phrases of(const Grammar& grammar, const DigitRun& run);
  Phrases of(const Node& node);

 private:
  /// It stands for every `left op right`.
  struct Pairing {
    Phrases lefts;
    Operator op;
    Phrases rights;
  };

  /// Makes the phrases of one run: its plain numbers, and then each pairing's, with the `fastest` side as the
  /// inner loop.
  Phrases make(Phrases numbers, std::span<const Pairing> pairings, Side fastest);

  const DigitLine* line_;
  Meter* meter_;
  Phrase nothing_;  // to the left of a leading minus
  std::pmr::monotonic_buffer_resource arena_;
  std::vector<std::pmr::vector<Phrase>> kept_;
  std::size_t bytes_ = 0;
  std::vector<std::vector<std::pair<DigitRun, Phrases>>> of_runs_;  // by their last token
  std::pmr::vector<std::optional<Phrases>> of_nodes_;               // by their index
};

}  // namespace getting100
