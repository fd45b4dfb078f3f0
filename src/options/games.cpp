// The table behind getting100/games.hpp: each well-known game as a set of rules, and how it is dealt.
#include "getting100/games.hpp"

#include <algorithm>
#include <array>

#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

auto make_games() {
  const CombineRules fours{
      .use_all = true,
      .fractions = true,
      .operators = "+-*/^",
      .join = true,
      .extras = {.sqrt = true, .factorial = true, .negation = true, .repeating = true, .surds = 6}};
  CombineRules year = fours;
  year.extras.repeating = false;
  year.extras.decimals = year.extras.double_factorial = true;
  const CombineRules tchisla{.fractions = true,
                             .operators = "+-*/^",
                             .join = true,
                             .reuse = true,
                             .max_power_digits = 50,
                             .extras = {.sqrt = true, .factorial = true, .negation = true, .surds = 6}};

  return std::to_array<Game>({
      {"countdown", "the default: whole steps, any of the numbers", CombineRules(), {}, Deal::countdown},
      {"24",
       "every number once, fractions, and cards A J Q K",
       CombineRules{.use_all = true, .fractions = true},
       {.cards = true},
       Deal::twenty_four},
      {"fours", "four fours: also 44, .4, .(4), ^, sqrt, ! and -x", fours},
      {"year", "the year game: as fours, with !! and without .(4)", year},
      {"tchisla", "as few copies of one digit as will do", tchisla, {.repeated_factorial = true}},
      {.name = "blanks",
       .description = "missing signs, as in 8 _ 4 _ 2 = 4, with whole steps",
       .deal = Deal::blanks,
       .fill_rules = FillRules{.whole = true}},
      {.name = "nerdle",
       .description = "5 to 8 characters, where ? is a digit or a sign",
       .fill_rules = FillRules{.nerdle = true}},
  });
}

}  // namespace

std::span<const Game> games() {
  static const auto all = make_games();
  return all;
}

const Game& game_named(std::string_view name) {
  const auto game = std::ranges::find(games(), name, &Game::name);
  if (game == games().end()) throw InputError("there is no game " + quote(name));
  return *game;
}

}  // namespace getting100
