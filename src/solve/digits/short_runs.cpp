#include "solve/digits/short_runs.hpp"

#include "core/math/numeral.hpp"
#include "solve/digits/spellings.hpp"
#include "solve/digits/tuning.hpp"
#include "solve/digits/walk.hpp"

namespace getting100 {

std::string sign_between(const RunSplit& split) {
  const char symbol = facts(split.op).symbol;
  return split.left.first == split.left.last ? std::string{symbol} : std::string{' ', symbol, ' '};
}

std::size_t count_numbers(const Grammar& grammar, const Run& run) {
  if (run.first == run.last) return 1;
  return grammar.is_number(run) ? count_spellings(grammar.line(), run.first, run.last) : 0;
}

Phrase number_phrase(const Grammar& grammar, const Run& run, std::size_t index) {
  if (run.first == run.last) return {};
  const std::string numeral = spelling(grammar.line(), run.first, run.last, index);
  Phrase phrase{numeral, numeral_value(numeral)};
  phrase.tree.push(numeral);
  return phrase;
}

ShortRuns::ShortRuns(const Grammar& grammar, Meter& meter)
    : grammar_(&grammar), meter_(&meter), entries_(static_cast<std::size_t>(grammar.line().size()) + 1) {}

std::span<const Phrase> ShortRuns::phrases(const Run& run, int needs) {
  if (run.last - run.first > tuning::longest_short_run) return {};
  std::vector<Entry>& entries = entries_[static_cast<std::size_t>(run.last)];
  for (const Entry& entry : entries) {
    if (entry.needs == needs && entry.run == run) return entry.phrases;
  }
  if (bytes_ > tuning::most_phrase_bytes) return {};
  bytes_ += sizeof(Entry);
  entries.push_back({run, needs, make(run, needs)});
  return entries.back().phrases;
}

std::vector<Phrase> ShortRuns::make(const Run& run, int needs) {
  const DigitLine& line = grammar_->line();
  const std::size_t most = std::min(tuning::most_phrases_of_a_run, largest_group(line));
  std::vector<Phrase> made;
  const auto add = [&](Phrase phrase) {
    const std::size_t bytes =
        sizeof(Phrase) + phrase.text.size() + phrase.value.heap_bytes() + phrase.tree.heap_bytes();
    meter_->spend(bytes);
    bytes_ += bytes;
    made.push_back(std::move(phrase));
  };
  for (std::size_t i = 0, numbers = count_numbers(*grammar_, run); i < numbers; ++i)
    add(number_phrase(*grammar_, run, i));
  for (Grammar::Cursor cursor; const std::optional<RunSplit> split = grammar_->next_split(run, cursor);) {
    const OperatorFacts& op = facts(split->op);
    const std::span<const Phrase> lefts = phrases(split->left, op.left_needs);
    const std::span<const Phrase> rights = phrases(split->right, op.right_needs);
    if (lefts.empty() || rights.empty() || made.size() + lefts.size() * rights.size() > most) return {};
    for (const Phrase& left : lefts) {
      for (const Phrase& right : rights) {
        const std::string text = left.text + sign_between(*split) + right.text;
        Expression tree = left.tree;
        tree.push(right.tree);
        tree.push(operator_of(*split));
        add({op.precedence < needs ? '(' + text + ')' : text,
             apply(split->op, left.value, right.value, line.arithmetic()), std::move(tree)});
      }
    }
  }
  made.shrink_to_fit();
  return made;
}

}  // namespace getting100
