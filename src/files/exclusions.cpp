#include "files/exclusions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/runtime/text.hpp"
#include "files/row_parser.hpp"
#include "files/row_source.hpp"
#include "getting100/template_shape.hpp"

namespace getting100::files {
namespace {

using Words = std::span<const std::string_view>;

/// Whether a natural number lies in a range of them. Shorter digits are less, so none need be converted.
bool is_in_range(const Number& natural, const Targets& range) {
  const auto order = [](const Number& number) {
    return std::pair(number.text().size(), std::string_view(number.text()));
  };
  return order(range.first()) <= order(natural) && order(natural) <= order(range.last());
}

/// Whether the deal has any of these targets.
bool overlaps(const Targets& targets, const Targets& dealt) {
  if (!targets.is_range() && !dealt.is_range()) return targets.first().text() == dealt.first().text();
  return targets.first().is_whole() && dealt.first().is_whole() && targets.first() <= dealt.last() &&
         dealt.first() <= targets.last();
}

/// Adds the puzzle of each row. Under the 24 game, `1 2 3 4` may be a hand, or three numbers with the target
/// 4. Such a row excludes both puzzles: one too many costs nothing, and one too few lets a test set into
/// training.
struct Excluder {
  /// Afterwards `obstacle` says why the row could not be dealt, under any reading.
  void add(const Row& row) {
    const Words words = row.arguments;
    if (setup.deal.templates) {
      exclusions->add_template(words[0]);
      obstacle = why_not_dealt(setup.deal, words[0]);
      return;
    }
    is_first_reading = true;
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
    if (!targets.has_two_ends())
      throw InputError("TARGET is " + quote(target) + ": expected a number, or a range with both ends");
    exclusions->add(numbers, targets);
    if (std::exchange(is_first_reading, false)) {
      obstacle = why_not_dealt(setup.deal, numbers, targets);
    } else if (obstacle && !why_not_dealt(setup.deal, numbers, targets)) {
      obstacle.reset();
    }
  }

  Setup setup;
  Exclusions* exclusions;
  std::optional<std::string_view> game_target{};
  std::optional<std::string> deal_target{};  // set if the deal has one target and one size of hand
  std::vector<Number> numbers{};
  std::optional<std::string> obstacle{};
  bool is_first_reading = true;
};

}  // namespace

std::optional<std::string> why_not_dealt(const Deal& deal, std::span<const Number> numbers,
                                         const Targets& targets) {
  if (numbers.size() < deal.fewest_numbers || numbers.size() > deal.most_numbers) {
    const std::string fewest =
        deal.fewest_numbers == deal.most_numbers ? "" : fmt::format("{} to ", deal.fewest_numbers);
    return fmt::format("it has {}, and the deal has {}{}{}", count_and_noun(numbers.size(), "NUMBER"), fewest,
                       deal.most_numbers,
                       numbers.size() == deal.most_numbers + 1 ? "; is the first a row index?" : "");
  }
  for (const Number& number : numbers) {
    const auto holds_it = [&](const Targets& cards) { return is_in_range(number, cards); };
    const std::ptrdiff_t copies = number.is_natural() ? std::ranges::count_if(deal.deck, holds_it) : 0;
    if (copies == 0) return "the deck has no " + quote(number.text());
    if (!deal.with_replacement && std::ranges::count(numbers, number.text(), &Number::text) > copies)
      return fmt::format("the deck has only {} of {}", copies, quote(number.text()));
  }
  if (overlaps(targets, deal.targets)) return std::nullopt;
  return fmt::format("its target is {}, and the deal's is {}", quote(targets.text()), deal.targets.text());
}

std::optional<std::string> why_not_dealt(const Deal& deal, std::string_view template_text) {
  const std::vector<std::string> lines = shape_of({std::string(template_text)}).lines;
  const std::vector<std::string_view> words = pieces(lines[0], " ");
  std::vector<Number> numbers;
  bool has_form = lines.size() == 1 && words.size() % 2 == 1 && words.size() > 1;
  for (std::size_t i = 0; i < words.size() && has_form; ++i) {
    has_form = i % 2 == 0 ? is_digits(words[i]) : words[i] == (i + 2 == words.size() ? "=" : "○");
    if (has_form && i % 2 == 0) numbers.push_back(Number::parse(words[i]));
  }
  if (!has_form) return "the deal has only templates such as '8 _ 4 _ 2 = 4'";
  return why_not_dealt(deal, std::span(numbers).first(numbers.size() - 1), numbers.back());
}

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
  std::uint64_t rows = 0;
  std::uint64_t idle_rows = 0;  // those that could not be dealt, and so keep nothing out
  std::uint64_t first_idle_line = 0;
  std::string first_idle;
  for (Chunk chunk; source.take(chunk, SIZE_MAX);) {
    for (const RawRow& raw : chunk.rows) {
      try {
        const Row& row = parser.parse(raw);
        if (row.kind == Row::Kind::bad) throw InputError(row.message);
        if (row.kind == Row::Kind::remark && remark) remark(source.located(raw.line, row.message));
        if (row.kind != Row::Kind::puzzle) continue;
        excluder.add(row);
        ++rows;
        if (excluder.obstacle && idle_rows++ == 0) {
          first_idle_line = raw.line;
          first_idle = quote(trimmed(raw.text, " \t\n")) + ": " + *excluder.obstacle;
        }
      } catch (const InputError& error) {
        throw InputError(source.located(raw.line, cause_of(error, excluder.setup)));
      }
    }
  }
  if (rows == 0) source.refuse_no_puzzles(false);
  if (idle_rows == rows) {
    throw InputError(source.located(
        first_idle_line,
        "the file excludes nothing, as none of its rows could be dealt, such as " + first_idle));
  }
  if (idle_rows > 0 && remark) {
    remark(source.located(first_idle_line, fmt::format("{} of {} rows could not be dealt anyway, such as {}",
                                                       idle_rows, rows, first_idle)));
  }
}

}  // namespace getting100::files
