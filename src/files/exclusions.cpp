#include "files/exclusions.hpp"

#include "core/runtime/text.hpp"
#include "files/row_parser.hpp"
#include "files/row_source.hpp"

namespace getting100::files {
namespace {

using Words = std::span<const std::string_view>;

/// Where a row can be read in two ways, both puzzles are kept out: one too many costs nothing, and one
/// too few lets a test set into training.
struct Excluder {
  void add(const Row& row) {
    const Words words = row.arguments;
    if (setup.deal.templates) return exclusions->add_template(words[0]);
    const bool is_absent = row.target == Row::Target::absent;
    const bool is_unmarked = row.target == Row::Target::unmarked;
    const bool is_deals_hand =
        deal_target && (is_absent || (is_unmarked && words.size() == setup.deal.most_numbers));
    const bool is_games_hand = game_target && (is_absent || (is_unmarked && is_whole_hand(words, setup)));
    if (is_deals_hand) add(words, *deal_target);
    if (is_games_hand && !is_deals_hand) add(words, *game_target);
    if (words.size() > 1) {
      if (!is_absent || words.back() == deal_target || words.back() == game_target)
        add(words.first(words.size() - 1), words.back());
    } else if (!is_deals_hand && !is_games_hand) {
      throw InputError("expected NUMBER... TARGET, but got " + (words.empty() ? "nothing" : quote(words[0])));
    }
  }

  void add(Words words, std::string_view target) {
    numbers.clear();
    for (const std::string_view word : words) numbers.push_back(read_number(word, setup));
    if (numbers.empty()) throw InputError("expected NUMBER... TARGET, but got no NUMBER");
    const Targets targets = read_targets(target, setup);
    if (targets.is_all() || targets.is_open() || target == "max" || target == "min")
      throw InputError("TARGET is " + quote(target) + ": expected a number, or a range with both ends");
    exclusions->add(numbers, targets);
  }

  Setup setup;
  Exclusions* exclusions;
  std::optional<std::string_view> game_target{};
  std::optional<std::string> deal_target{};  // if it has one target and one size
  std::vector<Number> numbers{};
};

}  // namespace

void add_exclusions(const std::string& path, const Setup& setup, Exclusions& exclusions,
                    const std::function<void(std::string_view)>& remark) {
  const Deal& deal = setup.deal;
  Excluder excluder{setup, &exclusions};
  excluder.setup.command = Command::combine;
  excluder.game_target = game_targets(excluder.setup);
  if (!deal.targets.is_range() && deal.fewest_numbers == deal.most_numbers)
    excluder.deal_target = deal.targets.first().text();

  RowSource source(path, {.kind = deal.templates ? Layout::Kind::fill : Layout::Kind::combine,
                          .has_default_target = excluder.game_target || excluder.deal_target,
                          .has_cards = setup.check_options.cards});
  RowParser parser(source.reader());
  bool has_puzzles = false;
  for (Chunk chunk; source.take(chunk, SIZE_MAX);) {
    for (const RawRow& raw : chunk.rows) {
      try {
        const Row& row = parser.parse(raw);
        if (row.kind == Row::Kind::bad) throw InputError(row.message);
        if (row.kind == Row::Kind::remark && remark) remark(source.located(raw.line, row.message));
        if (row.kind != Row::Kind::puzzle) continue;
        excluder.add(row);
        has_puzzles = true;
      } catch (const InputError& error) {
        throw InputError(source.located(raw.line, cause_of(error, excluder.setup)));
      }
    }
  }
  if (!has_puzzles) source.refuse_no_puzzles(false);
}

}  // namespace getting100::files
