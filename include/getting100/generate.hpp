#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "getting100/solver.hpp"

namespace getting100 {

/// How puzzles are drawn, and which of the solvable ones are kept.
struct Deal {
  /// A third, by ExtraQuestion::rate, of what would be dealt under `any`.
  enum class Level : std::uint8_t { any, easy, medium, hard };

  /// Six of the tiles 1 to 10 twice, 25, 50, 75 and 100, for a target from 100 to 999.
  static Deal countdown();
  /// Four of 52 cards, all to be used, with fractions, for 24.
  static Deal twenty_four();

  std::vector<Targets> deck{};     ///< Numbers and ranges of them. One that stands twice is two cards.
  bool with_replacement = false;   ///< Each number is drawn by itself from the whole deck.
  std::size_t fewest_numbers = 6;  ///< At least one.
  std::size_t most_numbers = 6;    ///< At most eight.
  Targets targets{100, 999};
  CombineRules rules{};  ///< Those that ExtraQuestion::rate takes.
  Level level = Level::any;
  bool unique = false;           ///< Only puzzles with exactly one solution.
  std::uint64_t seed = 0;        ///< Decides the puzzles and their order, whatever the machine or the jobs.
  bool with_expression = false;  ///< Fill in Dealt::expression.
  bool with_difficulty = false;  ///< Fill in Dealt::difficulty.
};

/// One puzzle. Borrowed views, valid until the callback that received them returns.
struct Dealt {
  std::span<const Number> numbers{};  ///< In the order drawn.
  std::string_view target{};
  std::string_view expression{};       ///< As Question::best gives it.
  std::optional<double> difficulty{};  ///< As ExtraQuestion::rate gives it.
};

struct DealSummary {
  std::uint64_t dealt = 0;
  bool exhausted = false;  ///< Fewer puzzles exist than were asked for, and all of them were dealt.
  bool stopped = false;    ///< A callback returned false.
  std::string gave_up{};   ///< The limit that was hit, or empty. More puzzles may exist.
};

/// Streams `count` different solvable puzzles, at most 10,000,000, until `on_puzzle` returns false.
/// Callbacks run on the calling thread, and the time limit is for each puzzle that is tried.
/// Throws InputError before the first puzzle.
DealSummary generate(const Deal& deal, std::uint64_t count,
                     const std::function<bool(const Dealt&)>& on_puzzle, const Settings& settings = {});

}  // namespace getting100
