#include "solve/digits/phrase_book.hpp"

#include "core/math/numeral.hpp"
#include "core/runtime/short_vector.hpp"
#include "solve/digits/walk.hpp"

namespace getting100 {

Phrases PhraseBook::of(const Grammar& grammar, const DigitRun& run) {
  if (run.first == run.last) return {&nothing_, 1};
  if (run.last - run.first > tuning::longest_run_of_phrases_to_list) return {};
  of_runs_.resize(static_cast<std::size_t>(line_->size()) + 1);
  auto& known = of_runs_[static_cast<std::size_t>(run.last)];
  for (const auto& [other, phrases] : known) {
    if (other == run) return phrases;
  }
  if (bytes_ > tuning::most_phrase_bytes) return {};

  std::vector<Phrase> numbers;
  if (grammar.is_number(run)) {
    line_->each_numeral(run.first, run.last, [&](std::string_view numeral) {
      numbers.push_back(number_phrase(numeral, numeral_value(numeral), arena_));
    });
  }
  std::vector<Pairing> pairings;
  for (Grammar::Cursor cursor; const std::optional<RunSplit> split = grammar.next_split(run, cursor);)
    pairings.push_back({of(grammar, split->left), operator_of(*split), of(grammar, split->right)});
  return known.emplace_back(run, make(numbers, pairings, Side::right)).second;
}

Phrases PhraseBook::of(const Node& node) {
  if (node.part->traits().size > tuning::longest_run_of_phrases) return {};
  if (node.index >= of_nodes_.size()) of_nodes_.resize(2 * node.index + 1);
  if (const std::optional<Phrases>& known = of_nodes_[node.index]) return *known;
  if (bytes_ > tuning::most_phrase_bytes) return {};

  ShortVector<Phrase> numbers;
  for (const std::string_view numeral : node.numerals) numbers->push_back({numeral, *node.value});
  ShortVector<Pairing> pairings;
  for (const Way& way : node.ways)
    pairings->push_back(
        {way.left != nullptr ? of(*way.left) : Phrases(&nothing_, 1), way.op, of(*way.right)});
  return of_nodes_[node.index].emplace(make(*numbers, *pairings, Side::left));
}

Phrases PhraseBook::make(Phrases numbers, std::span<const Pairing> pairings, Side fastest) {
  bytes_ += sizeof(DigitRun) + sizeof(Phrases);
  const std::size_t most = std::min(tuning::most_phrases_of_a_run, largest_group(*line_));
  std::size_t count = numbers.size();
  for (const auto& [lefts, op, rights] : pairings) {
    count += lefts.size() * rights.size();
    if (lefts.empty() || rights.empty() || count > most) return {};
  }
  std::pmr::vector<Phrase>& made = kept_.emplace_back(&arena_);
  made.reserve(count);
  made.assign(numbers.begin(), numbers.end());
  for (const auto& [lefts, op, rights] : pairings) {
    for (std::size_t i = 0; i < lefts.size() * rights.size(); ++i) {
      const Phrase& left = lefts[fastest == Side::left ? i % lefts.size() : i / rights.size()];
      const Phrase& right = rights[fastest == Side::left ? i / lefts.size() : i % rights.size()];
      made.push_back(joined(left, op, right, apply(op, left.value, right.value, line_->arithmetic()),
                            allocate_text(room_to_join(left, right), arena_)));
      const std::size_t bytes = sizeof(Phrase) + made.back().text.size() + made.back().value.heap_bytes();
      meter_->spend(bytes);
      bytes_ += bytes;
    }
  }
  return made;
}

}  // namespace getting100
