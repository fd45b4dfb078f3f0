#include "getting100/games.hpp"

#include <algorithm>
#include <array>

#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

// Players pass through irrational values and long numbers. A search would be far slower with them, but
// checking one answer is not.
constexpr CheckOptions as_players_write{.surds = 10, .max_power_digits = 100};

auto make_games() {
  const CombineRules fours{.use_all = true,
                           .fractions = true,
                           .operators = "+-*/^",
                           .join = true,
                           .extras = {.sqrt = true, .factorial = true, .negation = true, .repeating = true}};
  CombineRules year = fours;
  year.extras.repeating = false;
  year.extras.decimals = year.extras.double_factorial = true;
  const CombineRules tchisla{.fractions = true,
                             .operators = "+-*/^",
                             .join = true,
                             .reuse = true,
                             .max_power_digits = 18,
                             .extras = {.sqrt = true, .factorial = true, .negation = true}};
  CheckOptions as_in_tchisla = as_players_write;
  as_in_tchisla.repeated_factorial = true;

  return std::to_array<Game>({
      {"countdown", "the default: whole steps, any of the numbers", CombineRules(), {}, Deal::countdown},
      {"24",
       "every number once, fractions, and cards A J Q K",
       CombineRules{.use_all = true, .fractions = true},
       {.cards = true},
       Deal::twenty_four},
      {"fours", "four fours: also 44, .4, .(4), ^, sqrt, ! and -x", fours, as_players_write},
      {"year", "the year game: as fours, with !! and without .(4)", year, as_players_write},
      {"tchisla", "as few copies of one digit as will do", tchisla, as_in_tchisla},
      {.name = "blanks", .description = "templates such as 8 _ 4 _ 2 = 4", .deal = Deal::blanks},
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
