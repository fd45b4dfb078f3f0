#include "generate/dealer.hpp"

#include <algorithm>

#include "generate/tuning.hpp"

namespace getting100 {
namespace {

/// Goes on to the next ascending faces, as an odometer does: 0 2 2 is followed by 1 1 1 if there are three.
bool advance(std::span<std::uint64_t> faces, std::uint64_t count) {
  const auto at_end = std::ranges::find(faces, count - 1);
  if (at_end == faces.begin()) return false;
  std::fill(at_end - 1, faces.end(), *(at_end - 1) + 1);
  return true;
}

}  // namespace

Dealer::Dealer(const Deal& deal, const Deck& deck, std::uint64_t seed, Budget& budget)
    : deal_(&deal),
      deck_(&deck),
      engine_(seed),
      first_target_(Value::parse(deal.targets.first().text())),
      targets_(magnitude((Value::parse(deal.targets.last().text()) - first_target_).numerator()) + 1),
      radix_((deck.faces() + 1) | 1),
      drawn_(budget),
      rest_(&budget) {
  is_small_ = has_few_puzzles();
}

std::optional<Draw> Dealer::next() {
  if (!is_small_) return draw_freely();
  for (int repeats = 0; repeats < tuning::most_repeated_draws && !has_listed_; ++repeats) {
    const Draw draw = draw_freely();
    if (const Table::Index known = drawn_.size(); drawn_.insert(draw.key) == known) return draw;
  }
  if (!std::exchange(has_listed_, true)) list_the_rest();
  if (rest_.empty()) return std::nullopt;

  std::swap(rest_[below(rest_.size())], rest_.back());
  Draw draw = from_key(rest_.back());
  rest_.pop_back();
  for (std::size_t i = 1; i < draw.size && !deal_->templates; ++i)
    std::swap(draw.faces[i], draw.faces[below(i + 1)]);
  return draw;
}

void Dealer::read_numbers(const Draw& draw, std::vector<Number>& numbers) const {
  numbers.clear();
  for (std::size_t i = 0; i < draw.size; ++i) numbers.push_back(deck_->number_of(draw.faces[i]));
}

Number Dealer::target_of(const Draw& draw) const {
  return to_number(first_target_ + static_cast<std::int64_t>(draw.target));
}

std::uint64_t Dealer::most_copies(std::uint64_t face) const {
  return deal_->with_replacement ? limits::numbers_to_rate : deck_->copies_of(face);
}

/// Counts the different hands of each size by dynamic programming over the faces, until they are too many.
bool Dealer::has_few_puzzles() const {
  const double few = deal_->templates ? tuning::templates_in_small_deal : tuning::puzzles_in_small_deal;
  std::array<double, limits::numbers_to_rate + 1> hands{1};  // of each size, from the faces so far
  for (std::uint64_t face = 0; face < deck_->faces(); ++face) {
    const std::uint64_t copies = most_copies(face);
    double total = 0;
    for (std::size_t size = deal_->most_numbers; size > 0; --size) {
      std::size_t places = 1;  // for the cards of this face, where order matters
      for (std::size_t taken = 1; taken <= size && taken <= copies; ++taken) {
        if (deal_->templates) places = places * (size - taken + 1) / taken;
        hands[size] += hands[size - taken] * static_cast<double>(places);
      }
      if (size >= deal_->fewest_numbers) total += hands[size];
    }
    if (total * static_cast<double>(targets_) > few) return false;
  }
  return true;
}

/// The faces and then the target are the digits of one number. The faces are sorted, except for a template's.
std::int64_t Dealer::key_of(Draw draw) const {
  std::uint64_t key = 0;
  const std::span faces = std::span(draw.faces).first(draw.size);
  for (auto face = faces.rbegin(); face != faces.rend(); ++face) {
    if (!deal_->templates) std::iter_swap(face, std::min_element(face, faces.rend()));
    key = key * radix_ + *face + 1;
  }
  return static_cast<std::int64_t>(key * (targets_ | 1) + draw.target);
}

Draw Dealer::from_key(std::int64_t key) const {
  Draw draw{.target = magnitude(key) % (targets_ | 1), .key = key};
  for (std::uint64_t rest = magnitude(key) / (targets_ | 1); rest != 0; rest /= radix_)
    draw.faces[draw.size++] = rest % radix_ - 1;
  return draw;
}

std::uint64_t Dealer::below(std::uint64_t end) {
  for (;;) {
    const std::uint64_t word = engine_();
    // The last, incomplete run of `end` words would favour small results.
    if (word - word % end <= 0 - end) return word % end;
  }
}

Draw Dealer::draw_freely() {
  Draw draw{.size = deal_->fewest_numbers + below(deal_->most_numbers - deal_->fewest_numbers + 1)};
  std::array<std::uint64_t, limits::numbers_to_rate> cards{};
  for (std::size_t i = 0; i < draw.size; ++i) {
    const std::span taken = std::span(cards).first(deal_->with_replacement ? 0 : i);
    std::uint64_t card = below(deck_->cards());
    while (std::ranges::find(taken, card) != taken.end()) card = below(deck_->cards());
    cards[i] = card;
    draw.faces[i] = deck_->face_of(card);
  }
  draw.target = below(targets_);
  draw.key = key_of(draw);
  return draw;
}

void Dealer::list_the_rest() {
  for (std::size_t size = deal_->fewest_numbers; size <= deal_->most_numbers; ++size) {
    Draw draw{.size = size};
    const std::span faces = std::span(draw.faces).first(size);
    const auto is_in_deck = [&](std::uint64_t face) {
      return magnitude(std::ranges::count(faces, face)) <= most_copies(face);
    };
    do {
      if (!std::ranges::all_of(faces, is_in_deck)) continue;
      do {
        for (draw.target = 0; draw.target < targets_; ++draw.target) {
          if (const std::int64_t key = key_of(draw); !drawn_.contains(key)) rest_.push_back(key);
        }
      } while (deal_->templates && std::ranges::next_permutation(faces).found);
    } while (advance(faces, deck_->faces()));
  }
}

}  // namespace getting100
