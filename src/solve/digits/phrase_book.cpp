#include "solve/digits/phrase_book.hpp"

#include "core/math/numeral.hpp"
#include "solve/digits/walk.hpp"

namespace getting100 {

Phrases PhraseBook::of(const Grammar& grammar, const Run& run) {
  if (run.first == run.last) return {&nothing_, 1};
  if (run.last - run.first > tuning::longest_run_of_phrases_to_list) return {};
  of_runs_.resize(static_cast<std::size_t>(line_->size()) + 1);
  auto& known = of_runs_[static_cast<std::size_t>(run.last)];
  for (const auto& [other, phrases] : known) {
    if (other == run) return phrases;
  }
  if (bytes_ > tuning::most_phrase_bytes) return {};

  std::vector<Phrase> made;
  if (grammar.is_number(run)) {
    line_->each_numeral(run.first, run.last, [&](std::string_view numeral) {
      made.push_back(number_phrase(numeral, numeral_value(numeral), texts_));
    });
  }
  for (Grammar::Cursor cursor; const std::optional<RunSplit> split = grammar.next_split(run, cursor);) {
    const Phrases lefts = of(grammar, split->left);
    if (!add_pairs(made, lefts, operator_of(*split), of(grammar, split->right), Side::right)) break;
  }
  return known.emplace_back(run, keep(std::move(made))).second;
}

Phrases PhraseBook::of(const Node& node) {
  if (node.index >= of_nodes_.size()) of_nodes_.resize(2 * node.index + 1);
  if (const std::optional<Phrases>& known = of_nodes_[node.index]) return *known;
  if (node.part->traits().size > tuning::longest_run_of_phrases || bytes_ > tuning::most_phrase_bytes)
    return {};

  std::vector<Phrase> made;
  for (const std::string_view numeral : node.numerals) made.push_back({numeral, *node.value});
  for (const Way& way : node.ways) {
    const Phrases lefts = way.left != nullptr ? of(*way.left) : Phrases(&nothing_, 1);
    if (!add_pairs(made, lefts, way.op, of(*way.right), Side::left)) break;
  }
  return of_nodes_[node.index].emplace(keep(std::move(made)));
}

bool PhraseBook::add_pairs(std::vector<Phrase>& made, Phrases lefts, Operator op, Phrases rights,
                           Side fastest) {
  const std::size_t pairs = lefts.size() * rights.size();
  if (pairs == 0 || made.size() + pairs > std::min(tuning::most_phrases_of_a_run, largest_group(*line_))) {
    made.clear();
    return false;
  }
  for (std::size_t i = 0; i < pairs; ++i) {
    const Phrase& left = lefts[fastest == Side::left ? i % lefts.size() : i / rights.size()];
    const Phrase& right = rights[fastest == Side::left ? i / lefts.size() : i % rights.size()];
    made.push_back(joined(left, op, right, apply(op, left.value, right.value, line_->arithmetic()),
                          allocate_text(room_to_join(left, right), texts_)));
    const std::size_t bytes = sizeof(Phrase) + made.back().text.size() + made.back().value.heap_bytes();
    meter_->spend(bytes);
    bytes_ += bytes;
  }
  return true;
}

Phrases PhraseBook::keep(std::vector<Phrase> made) {
  bytes_ += sizeof(Run) + sizeof made;
  made.shrink_to_fit();
  return kept_.emplace_back(std::move(made));
}

}  // namespace getting100
