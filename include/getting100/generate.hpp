// Dealing new puzzles. A Deal says how to draw them and which to keep, and `generate` streams different
// puzzles that each have a solution.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <variant>
#include <vector>

#include "getting100/solver.hpp"

namespace getting100 {

/// Puzzles to keep out of a deal. A puzzle with a single target takes about 40 bytes, since only a 64-bit
/// fingerprint of it is kept. A puzzle that was added is always recognised. With a million added, the chance
/// that another puzzle is mistaken for one of them is about 1 in 10^13.
class Exclusions {
 public:
  /// These numbers, in whatever order, with each of the targets.
  void add(std::span<const Number> numbers, const Targets& targets);
  /// A template such as `8 _ 4 _ 2 = 4`, however it is spaced. Throws InputError for a bad one.
  void add_template(std::string_view text);

  [[nodiscard]] bool contains(std::span<const Number> numbers, const Number& target) const;
  [[nodiscard]] bool contains_template(std::string_view text) const;

 private:
  std::unordered_set<std::uint64_t> fingerprints_;
  std::multimap<std::uint64_t, Targets> ranges_;  // by the fingerprint of the numbers
};

/// How puzzles are drawn, and which of the solvable ones are kept.
struct Deal {
  /// The easiest, middle or hardest third, by Question::rate, of the puzzles that `any` would deal.
  enum class Level : std::uint8_t { any, easy, medium, hard };
  /// Ratings, with both ends included.
  struct Band {
    double lowest = 0;
    double highest = 0;
  };

  /// Six of the tiles 1 to 10 twice, 25, 50, 75 and 100, for a target from 100 to 999.
  static Deal countdown();
  /// Four of 52 cards, all to be used, with fractions, for 24.
  static Deal twenty_four();
  /// Templates with four numbers from 1 to 12, for a target from 0 to 100.
  static Deal blanks();

  std::vector<Targets> deck{};     ///< Numbers and ranges of them. One that stands twice is two cards.
  bool with_replacement = false;   ///< Each number is drawn by itself from the whole deck.
  std::size_t fewest_numbers = 6;  ///< At least one.
  std::size_t most_numbers = 6;    ///< At most eight.
  Targets targets{100, 999};
  CombineRules rules{};  ///< Those that Question::rate takes.
  std::variant<Level, Band> level = Level::any;
  bool unique = false;           ///< Only puzzles with exactly one solution.
  std::uint64_t seed = 0;        ///< Decides the puzzles and their order, whatever the machine or the jobs.
  bool with_expression = false;  ///< Fill in Dealt::expression.
  bool with_difficulty = false;  ///< Fill in Dealt::difficulty.

  std::shared_ptr<const Exclusions> excluded{};  ///< These are never dealt. Levels stay as without them.
  /// Deal templates such as `8 _ 4 _ 2 = 4`, whose steps are whole and not negative. The order of the
  /// numbers matters, `unique` means one filling, no rule but `operators` applies, and there is no
  /// difficulty: `with_difficulty` is ignored, and a `level` refused.
  bool templates = false;
};

/// One puzzle. Borrowed views, valid until the callback that received them returns.
struct Dealt {
  std::span<const Number> numbers{};  ///< In the order drawn.
  std::string_view target{};
  std::string_view expression{};       ///< As Question::best gives it.
  std::optional<double> difficulty{};  ///< As Question::rate gives it.
  /// Under Deal::templates: `8 _ 4 _ 2 = 4`. Then `expression` is its first filling, `8 / 4 + 2`.
  std::string_view template_text{};
  /// Under Deal::with_expression: `expression` and `target` in the form that `to_steps` and the like take.
  Equation equation{};
};

struct DealSummary {
  std::uint64_t dealt = 0;
  bool exhausted = false;           ///< Fewer puzzles exist than were asked for, and all of them were dealt.
  bool stopped = false;             ///< A callback returned false.
  std::optional<GaveUp> gave_up{};  ///< More puzzles may exist.
};

/// Streams `count` different solvable puzzles, at most 10,000,000, until `on_puzzle` returns false.
/// Callbacks run on the calling thread, and the time limit is for each puzzle that is tried.
/// Throws InputError before the first puzzle.
DealSummary generate(const Deal& deal, std::uint64_t count,
                     const std::function<bool(const Dealt&)>& on_puzzle, const Settings& settings = {});

}  // namespace getting100
