#include "generate/deck_tables.hpp"

#include <algorithm>
#include <bit>

#include "core/puzzle/hand.hpp"
#include "generate/deal.hpp"
#include "generate/tuning.hpp"

namespace getting100 {
namespace {

/// The product of four fits 32 bits.
constexpr std::int64_t highest_card = 255;
constexpr std::uint32_t key_radix = Cards::most_faces + 1;

/// By the number of cards, which have at most 1, 4, 43 and 733 values that are not negative.
constexpr std::array<std::uint32_t, DeckTables::most_cards + 1> slots_of_selection{0, 2, 16, 128, 1024};

/// Each as its ascending faces, the shorter first.
std::vector<std::vector<std::uint64_t>> selections_of(const Deal& deal, const Deck& deck) {
  std::vector<std::vector<std::uint64_t>> all(1);
  for (std::size_t i = 0; i < all.size() && all[i].size() < DeckTables::most_cards; ++i) {
    for (std::uint64_t face = i == 0 ? 0 : all[i].back(); face < deck.faces(); ++face) {
      std::vector<std::uint64_t> faces = all[i];
      faces.push_back(face);
      if (deal.with_replacement || magnitude(std::ranges::count(faces, face)) <= deck.copies_of(face))
        all.push_back(std::move(faces));
    }
  }
  all.erase(all.begin());
  return all;
}

}  // namespace

Cards::Cards(std::span<const std::uint64_t> faces) : all_((1U << faces.size()) - 1) {
  std::array<std::uint64_t, most> ascending{};
  std::ranges::partial_sort_copy(faces, ascending);
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const unsigned bit = 1U << i;
    if (i > 0 && ascending[i] == ascending[i - 1]) repeats_ |= bit;
    for (unsigned lower = 0; lower < bit; ++lower) {
      keys_[bit + lower] = keys_[lower] * key_radix + static_cast<std::uint32_t>(ascending[i]) + 1;
      sizes_[bit + lower] = static_cast<std::uint8_t>(sizes_[lower] + 1);
    }
  }
}

bool DeckTables::suit(const Deal& deal, const Deck& deck, std::uint64_t count, Budget& budget) {
  const HandRules rules(deal.rules);
  if (deal.templates || rules.fractions || rules.operators.size() != 4 || deal.most_numbers <= most_cards ||
      deal.fewest_numbers > Cards::most || deck.faces() > Cards::most_faces ||
      deck.number_of(deck.faces() - 1) > highest_card ||
      !(deal.with_difficulty || deal.with_expression || has_level(deal)))
    return false;
  const std::size_t selections = selections_of(deal, deck).size();
  const std::uint64_t rounds =
      has_level(deal) ? 3 * count + tuning::efforts[deal.most_numbers].sample : count;
  // A band may keep so few draws that any count takes many.
  return (selections <= rounds * tuning::selections_per_round ||
          std::holds_alternative<Deal::Band>(deal.level)) &&
         selections * tuning::bytes_per_selection <= budget.max_memory() / 4;
}

DeckTables::DeckTables(const Deal& deal, const Deck& deck, Budget& budget)
    : places_(std::size_t{key_radix} * key_radix * key_radix * key_radix, &budget),
      selections_(&budget),
      slots_(&budget),
      entries_(1, &budget),
      steps_(&budget) {
  for (const std::vector<std::uint64_t>& faces : selections_of(deal, deck)) {
    const Value first_number = Value::parse(deck.number_of(faces[0]).text());
    add_selection(Cards(faces), static_cast<std::uint32_t>(first_number.numerator()));
  }
}

/// `number` is that of a single card.
void DeckTables::add_selection(const Cards& cards, std::uint32_t number) {
  places_[cards.key_of(cards.all())] = static_cast<std::uint16_t>(selections_.size());
  const std::uint32_t slots = slots_of_selection[cards.size_of(cards.all())];
  Selection& added = selections_.emplace_back(Selection{
      .first = end(), .first_slot = static_cast<std::uint32_t>(slots_.size()), .slot_mask = slots - 1});
  slots_.resize(slots_.size() + slots);
  if (cards.all() == 1) add_value(number);
  found_.clear();
  cards.each_split(cards.all(), [&](unsigned large, unsigned small) {
    add_steps(selection(cards.key_of(large)), selection(cards.key_of(small)));
  });
  added.end = end();

  // A counting sort, in which each value's end of steps is first their number, and then their start.
  for (const auto& [result, step] : found_) ++entries_[result].end_of_steps;
  auto start = static_cast<std::uint32_t>(steps_.size());
  for (Id id = added.first; id < added.end; ++id) start += std::exchange(entries_[id].end_of_steps, start);
  steps_.resize(start);
  for (const auto& [result, step] : found_) steps_[entries_[result].end_of_steps++] = step;
}

/// To the last selection, unless that has it.
DeckTables::Id DeckTables::add_value(std::uint32_t value) {
  Selection& last = selections_.back();
  std::uint16_t& held = slots_[slot_for(last, value)];
  if (held == 0) {
    entries_.push_back({value});
    held = static_cast<std::uint16_t>(end() - last.first);
    last.filter[value / 64 % last.filter.size()] |= std::uint64_t{1} << value % 64;
  }
  return last.first + held - 1;
}

void DeckTables::add_steps(const Selection& one, const Selection& other) {
  const auto add = [&](Id left, Operator op, Id right, std::uint32_t result) {
    const Id id = add_value(result);
    found_.emplace_back(id, Step::of(left, op, right, value_of(left), value_of(right), result));
  };
  const auto add_inverses = [&](Id left, Id right) {
    const std::uint32_t x = value_of(left);
    const std::uint32_t y = value_of(right);
    if (x >= y) add(left, Operator::minus, right, x - y);
    if (y != 0 && x % y == 0) add(left, Operator::divide, right, x / y);
  };
  for (Id a = one.first; a < one.end; ++a) {
    for (Id b = &one == &other ? a : other.first; b < other.end; ++b) {
      add(a, Operator::plus, b, value_of(a) + value_of(b));
      add(a, Operator::times, b, value_of(a) * value_of(b));
      add_inverses(a, b);
      if (a != b) add_inverses(b, a);
    }
  }
}

}  // namespace getting100
