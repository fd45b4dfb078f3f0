// The games whose hands need no target. Under `--game 24`, the words `3 3 8 8` are four cards for 24, and not
// three numbers and the target 8. A row of the table says which four numbers are such a hand.
#include <algorithm>
#include <array>

#include "core/runtime/text.hpp"
#include "options/options.hpp"

namespace getting100 {
namespace {

using Numbers = std::span<const Number>;

constexpr std::size_t hand_size = 4;

bool are_digits(Numbers numbers) {
  return std::ranges::all_of(numbers, [](const Number& number) { return number.text().size() == 1; });
}

struct GameHand {
  std::string_view game;
  std::string_view targets;
  /// Whether four numbers are a hand, and not three and a target.
  bool (*is_hand)(Numbers numbers);
  bool may_be_one_word = false;
};

constexpr auto game_hands = std::to_array<GameHand>({
    {"24", "24", [](Numbers numbers) { return numbers.back() != 24; }},
    {"fours", "0..100",
     [](Numbers numbers) {
       return are_digits(numbers) && std::ranges::count(numbers, numbers[0]) == std::ssize(numbers);
     }},
    {"year", "1..100", are_digits, true},
});

const GameHand* hand_of(const Setup& setup) {
  if (setup.game == nullptr) return nullptr;
  const auto* found = std::ranges::find(game_hands, setup.game->name, &GameHand::game);
  return found == game_hands.end() ? nullptr : found;
}

}  // namespace

std::optional<std::string_view> game_targets(const Setup& setup) {
  const GameHand* hand = hand_of(setup);
  return hand == nullptr ? std::nullopt : std::optional(hand->targets);
}

bool is_hand_in_one_word(std::span<const std::string_view> words, const Setup& setup) {
  if (words.size() != 1 || words[0].size() != hand_size || !is_digits(words[0])) return false;
  const GameHand* hand = hand_of(setup);
  return hand != nullptr && hand->may_be_one_word;
}

bool is_whole_hand(std::span<const std::string_view> words, const Setup& setup) {
  if (words.size() != hand_size) return is_hand_in_one_word(words, setup);
  const GameHand* hand = hand_of(setup);
  if (hand == nullptr) return false;
  try {
    std::array<Number, hand_size> numbers;
    std::ranges::transform(words, numbers.begin(),
                           [&](std::string_view word) { return read_number(word, setup); });
    return hand->is_hand(numbers);
  } catch (const InputError&) {
    return false;  // the last word may be a range, and any other gets its error when the puzzle is read
  }
}

}  // namespace getting100
