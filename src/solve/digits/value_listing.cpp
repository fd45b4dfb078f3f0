// The search works back from each target, which is a waste where every value is one. So this goes forwards:
// a part's ways are each value of one side with each of the other. Sorting them brings equal values together,
// and the cheapest of those stays. Sorting and writing take most of the time, and run side by side.
#include "solve/digits/value_listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "core/math/numeral.hpp"
#include "core/runtime/in_order.hpp"
#include "core/runtime/test_probe.hpp"
#include "core/search/awkwardness.hpp"
#include "solve/digits/phrase.hpp"
#include "solve/digits/run_parts.hpp"
#include "solve/digits/tuning.hpp"

namespace getting100 {
namespace {

/// Heights at most multiply, so every value of so many digits is a fraction of two words.
constexpr std::size_t most_digits_in_words = std::numeric_limits<std::int64_t>::digits10;

/// One way to make a value. 1/0 stands for no value, and sorts last.
struct Made {
  std::int64_t numerator;
  std::int64_t denominator;
  std::uint32_t cost;
  std::uint32_t split;  // past the part's splits, it is the part as a number
  std::uint32_t left;
  std::uint32_t right;

  Made() {}  // NOLINT(modernize-use-equals-default): that would zero millions, which are filled in later
  Made(const Value& value, std::uint32_t own_cost, std::uint32_t in_split, std::uint32_t i, std::uint32_t j)
      : numerator(value.exists() ? value.numerator() : 1),
        denominator(value.exists() ? value.denominator() : 0),
        cost(own_cost),
        split(in_split),
        left(i),
        right(j) {}

  [[nodiscard]] Value value() const { return Value::fraction(numerator, denominator); }
  [[nodiscard]] bool is_below(const Made& other) const {
    return __int128_t{numerator} * other.denominator < __int128_t{other.numerator} * denominator;
  }
  [[nodiscard]] auto preference() const { return std::tuple(cost, split, left, right); }
};

/// A way's cost is this for each operator, and then its abridged Awkwardness.
constexpr std::uint32_t cost_of_operator = 1 << 24;

/// A quicksort that goes only as far as it is asked to.
class Ascending {
 public:
  explicit Ascending(std::span<Made> ways) : first_(ways.data()), ends_{first_ + ways.size()} {}

  /// The lowest that are left, in any order: at most `most`, or else all of one value. Empty at the end.
  std::span<Made> next(std::ptrdiff_t most) {
    if (ends_.empty()) return {};
    while (ends_.back() - first_ > most) {
      const Made pivot = draw_pivot();
      auto* const cut = move_to_front([&](const Made& way) { return way.is_below(pivot); });
      if (cut != first_) {
        ends_.push_back(cut);
        continue;
      }
      auto* const same = move_to_front([&](const Made& way) { return !pivot.is_below(way); });
      if (same != ends_.back()) ends_.push_back(same);
      break;
    }
    Made* const first = std::exchange(first_, ends_.back());
    ends_.pop_back();
    return {first, first_};
  }

 private:
  Made draw_pivot() {
    const auto draw = [&]() -> const Made& {
      seed_ = seed_ * 6'364'136'223'846'793'005 + 1;
      return first_[__uint128_t{seed_} * static_cast<std::uint64_t>(ends_.back() - first_) >> 64];
    };
    const auto is_below = std::mem_fn(&Made::is_below);
    const auto [low, high] = std::minmax({draw(), draw()}, is_below);
    return std::clamp(draw(), low, high, is_below);
  }

  /// As std::partition, but with no branch for the processor to guess wrong, which is three times as fast.
  Made* move_to_front(auto belongs) {
    Made* cut = first_;
    for (Made& way : std::span(first_, ends_.back())) {
      const bool moves = belongs(way);
      std::swap(way, *cut);
      cut += moves ? 1 : 0;
    }
    return cut;
  }

  Made* first_;
  std::vector<Made*> ends_;  // of blocks that are in order among themselves, the lowest last
  std::uint64_t seed_ = 1;
};

/// Sorts the ways, and keeps the cheapest for each value.
std::span<Made> cheapest_of(std::span<Made> ways) {
  std::size_t kept = 0;
  Ascending rest(ways);
  for (std::span<Made> same; !(same = rest.next(1)).empty() && same[0].denominator != 0;)
    ways[kept++] = std::ranges::min(same, {}, &Made::preference);
  return ways.first(kept);
}

class ValueListing {
 public:
  struct Unsuited : std::exception {};

  explicit ValueListing(Budget& budget) : meter_(budget), arena_(&budget), items_(&budget) {}

  /// Ascending. The text lasts if `keeps_text`, and otherwise until the next visit.
  void each_value(Part& part, bool keeps_text, FunctionRef<void(const Phrase&, std::uint32_t cost)> visit) {
    std::vector<Sides> splits;
    for (const Split& split : part.splits(meter_)) {
      // The grammar takes a leading minus for `0 - x`.
      splits.push_back({items_of(*split.left), items_of(*split.right),
                        split.left->traits().size == 0 ? Operator::negate : *split.operators});
    }
    Phrase number;
    std::pmr::vector<Made> ways = ways_of(splits);
    part.each_admitted_number(meter_, [&](const Value& value, std::string_view numeral) {
      number = number_phrase(numeral, value, arena_);
      ways.emplace_back(value, Awkwardness::of_number(numeral, value).abridged(), splits.size(), 0, 0);
    });

    std::array<char, longest_text> room{};
    const auto phrase_of = [&](const Made& way) {
      if (way.split == splits.size()) return number;
      const Sides& sides = splits[way.split];
      const Phrase& left = sides.left[way.left].phrase;
      const Phrase& right = sides.right[way.right].phrase;
      return joined(left, sides.op, right, way.value(),
                    keeps_text ? allocate_text(room_to_join(left, right), arena_) : room.data());
    };
    Ascending rest(ways);
    work_in_order({.jobs = meter_.budget().jobs(), .hands_on_in_caller = true}, [&](JobThread& thread) {
      for (std::span<Made> piece;
           thread.next([&](std::size_t) { return !(piece = rest.next(tuning::ways_per_piece)).empty(); });) {
        thread.hand_on([&, values = cheapest_of(piece)] {
          meter_.spend(values.size() * tuning::lookups_per_store);
          for (std::size_t i = 0; i < values.size(); ++i) {
            fetch_ahead(values.subspan(i), splits);
            visit(phrase_of(values[i]), values[i].cost);
          }
          return true;
        });
      }
    });
  }

 private:
  static constexpr std::size_t longest_text = std::string_view("(0) + ").size() * (most_digits_in_words + 2);

  struct Item {
    Phrase phrase;
    std::uint32_t cost;
  };
  struct Sides {
    std::span<const Item> left;
    std::span<const Item> right;
    Operator op;
  };

  /// Neighbouring values have their operands all over memory. First the items are fetched, then their texts.
  [[gnu::always_inline]] static void fetch_ahead(std::span<const Made> coming,
                                                 std::span<const Sides> splits) {
    for (const std::size_t ahead : {2 * tuning::ways_to_fetch_ahead, tuning::ways_to_fetch_ahead}) {
      if (ahead >= coming.size() || coming[ahead].split == splits.size()) continue;
      const Made& way = coming[ahead];
      for (const Item* item : {&splits[way.split].left[way.left], &splits[way.split].right[way.right]}) {
        const void* const place = item;
        __builtin_prefetch(ahead == tuning::ways_to_fetch_ahead ? item->phrase.text.data() : place);
      }
    }
  }

  std::span<const Item> items_of(Part& part) {
    const auto [entry, is_new] = items_.try_emplace(&part);
    std::pmr::vector<Item>& items = entry->second;
    if (is_new)
      each_value(part, true,
                 [&](const Phrase& phrase, std::uint32_t cost) { items.push_back({phrase, cost}); });
    return items;
  }

  /// With room for one more.
  std::pmr::vector<Made> ways_of(std::span<const Sides> splits) {
    std::vector<std::size_t> starts{0};
    std::size_t largest_side = tuning::ways_per_piece;
    for (const Sides& sides : splits) {
      starts.push_back(starts.back() + sides.left.size() * sides.right.size());
      largest_side = std::max({largest_side, sides.left.size(), sides.right.size()});
    }
    if (starts.back() > largest_side * tuning::most_ways_per_value) throw Unsuited();
    std::pmr::vector<Made> ways(&meter_.budget());
    ways.reserve(starts.back() + 1);
    ways.resize(starts.back());
    meter_.budget().share_out(splits.size(), ways.size(), meter_, [&](std::size_t split, Meter& meter) {
      const Sides& sides = splits[split];
      auto way = std::span(ways).subspan(starts[split]).begin();
      for (std::uint32_t i = 0; i < sides.left.size(); ++i) {
        meter.spend(sides.right.size());
        for (std::uint32_t j = 0; j < sides.right.size(); ++j) {
          const Value value = apply(sides.op, sides.left[i].phrase.value, sides.right[j].phrase.value, {});
          const std::uint32_t cost = sides.left[i].cost + sides.right[j].cost + cost_of_operator +
                                     Awkwardness{.fractions = value.is_word() ? 0 : 1}.abridged();
          *way++ = {value, cost, static_cast<std::uint32_t>(split), i, j};
        }
      }
    });
    return ways;
  }

  Meter meter_;
  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::unordered_map<const Part*, std::pmr::vector<Item>> items_;
};

/// A short line gets the simplest of its shortest equations, which takes the search.
bool suits_value_listing(const DigitLine& line) {
  return line.size() > tuning::largest_root_weighed_in_full && line.unary().empty() &&
         !line.numerals().points && line.operators().all_obey(multiplies_heights) &&
         line.digits(0, line.size()).size() <= most_digits_in_words;
}

}  // namespace

std::optional<Summary> list_values(const DigitLine& line, const OnAnswer& on_answer, Budget& budget) {
  if (!suits_value_listing(line)) return std::nullopt;
  Summary summary;
  fmt::memory_buffer value;
  const ArithmeticRules arithmetic = line.arithmetic();
  const auto send = [&](const Phrase& phrase, std::uint32_t /*cost*/) {
    value.clear();
    const auto append = [&](const fmt::format_int& digits) {
      value.append(digits.data(), digits.data() + digits.size());
    };
    append(fmt::format_int(phrase.value.numerator()));
    if (!phrase.value.is_word()) {
      value.push_back('/');
      append(fmt::format_int(phrase.value.denominator()));
    }
    const auto tree = [&] {
      Expression made;
      phrase.add_to(made);
      return made;
    };
    const Solution solution{phrase.text, tree, arithmetic};
    const std::string_view target(value.data(), value.size());
    summary.solved = ++summary.targets;
    if (on_answer && !on_answer({.target = target, .equation = solution.equation(target)})) throw Stopped();
  };
  try {
    run_within_limits(budget, summary, [&] {
      RunParts parts(Grammar(line, Grammar::quota_for(line)), false, budget);
      if (Part* root = parts.root()) ValueListing(budget).each_value(*root, false, send);
    });
  } catch (const ValueListing::Unsuited&) {
    return std::nullopt;
  }
  note(Shortcut::value_listing);
  if (summary.gave_up && on_answer) summary.stopped = !on_answer(given_up("all", summary));
  return summary;
}

}  // namespace getting100
