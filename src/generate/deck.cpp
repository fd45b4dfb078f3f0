#include "generate/deck.hpp"

#include <algorithm>
#include <map>

#include "core/runtime/text.hpp"

namespace getting100 {

Number to_number(const Value& value) {
  return value.is_word() ? Number(value.numerator()) : Number::parse(value.text());
}

Deck::Deck(std::span<const Targets> pieces) {
  if (pieces.empty()) throw InputError("there is no NUMBER to draw from: expected at least one");
  std::map<Value, std::int64_t> changes;  // how the count of copies changes at each number
  for (const Targets& piece : pieces) {
    if (!piece.has_two_ends())
      throw InputError("cannot draw from " + quote(piece.text()) + ": expected a range with two ends");
    const std::string& first = piece.first().text();
    if (!is_digits(first))
      throw InputError("cannot draw " + quote(first) + ": expected whole numbers that are not negative");
    ++changes[Value::parse(first)];
    --changes[Value::parse(piece.last().text()) + 1];
  }

  std::int64_t copies = 0;
  for (const auto& [number, change] : changes) {
    if (copies != 0) {
      const std::uint64_t length = magnitude((number - runs_.back().first_number).numerator());
      faces_ += length;
      cards_ += length * magnitude(copies);
    }
    copies += change;
    if (copies != 0) runs_.push_back({number, cards_, faces_, magnitude(copies)});
  }
}

std::uint64_t Deck::face_of(std::uint64_t card) const {
  const Run& run = *(std::ranges::upper_bound(runs_, card, {}, &Run::first_card) - 1);
  return run.first_face + (card - run.first_card) / run.copies;
}

Number Deck::number_of(std::uint64_t face) const {
  const Run& run = run_with(face);
  return to_number(run.first_number + static_cast<std::int64_t>(face - run.first_face));
}

const Deck::Run& Deck::run_with(std::uint64_t face) const {
  return *(std::ranges::upper_bound(runs_, face, {}, &Run::first_face) - 1);
}

}  // namespace getting100
