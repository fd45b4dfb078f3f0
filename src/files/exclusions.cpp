#include "files/exclusions.hpp"

#include "core/runtime/text.hpp"
#include "files/row_parser.hpp"
#include "files/row_source.hpp"

namespace getting100::files {
namespace {

void exclude(const Row& row, const Setup& setup, std::vector<Number>& numbers, Exclusions& exclusions) {
  if (row.kind == Row::Kind::bad) throw InputError(row.message);
  if (row.kind != Row::Kind::puzzle) return;
  const std::span words(row.arguments);
  if (setup.deal.templates) return exclusions.add_template(words[0]);
  if (words.size() < 2)
    throw InputError("expected NUMBER... TARGET, but got " + (words.empty() ? "nothing" : quote(words[0])));
  numbers.clear();
  for (const std::string_view word : words.first(words.size() - 1))
    numbers.push_back(read_number(word, setup));
  const Targets targets = read_targets(words.back(), setup);
  if (targets.is_all() || targets.is_open())
    throw InputError("TARGET is " + quote(words.back()) + ": expected a number, or a range with both ends");
  exclusions.add(numbers, targets);
}

}  // namespace

void add_exclusions(const std::string& path, const Setup& setup, Exclusions& exclusions) {
  RowSource source(path, {.kind = setup.deal.templates ? Layout::Kind::fill : Layout::Kind::combine,
                          .has_cards = setup.check_options.cards});
  RowParser parser(source.reader());
  Setup combine = setup;
  combine.command = Command::combine;
  std::vector<Number> numbers;
  for (Chunk chunk; source.take(chunk, SIZE_MAX);) {
    for (const RawRow& raw : chunk.rows) {
      try {
        exclude(parser.parse(raw), combine, numbers, exclusions);
      } catch (const InputError& error) {
        throw InputError(source.located(raw.line, cause_of(error, combine)));
      }
    }
  }
}

}  // namespace getting100::files
