// The rules of well-known games, by the names that `--game` takes. `*game_named("24").rules` are the
// CombineRules of the 24 game.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "getting100/check.hpp"
#include "getting100/generate.hpp"

namespace getting100 {

struct Game {
  std::string_view name;
  std::string_view description;
  std::optional<CombineRules> rules{};    ///< If it is played with a CombinePuzzle.
  CheckOptions check_options{};           ///< What its players may write beyond those rules.
  Deal (*deal)() = nullptr;               ///< If it can be dealt.
  std::optional<FillRules> fill_rules{};  ///< If it is played with a FillPuzzle.
};

std::span<const Game> games();

/// `countdown`, `24`, `fours`, `year`, `tchisla`, `blanks` or `nerdle`. Throws InputError for another name.
const Game& game_named(std::string_view name);

}  // namespace getting100
