#include "solve/combine/words/simplest_formulas.hpp"

#include <algorithm>
#include <memory>

namespace getting100::words {
namespace {

/// One pass forwards takes about as long as searching backwards for this many values.
constexpr std::size_t goals_worth_a_pass = 24;

}  // namespace

/// Values that are wanted, each with its simplest formula so far. A goal is open until `close_solved` finds
/// that it has a formula.
class SimplestFormulas::Goals {
 public:
  Goals(const Table& values, std::pmr::memory_resource& arena, Budget& budget)
      : values_(&values),
        formulas_(std::pmr::polymorphic_allocator<Formula>(&arena).allocate(values.size()), values.size()),
        open_(&budget),
        is_open_(values.size(), 1, &budget),
        filter_(&budget) {
    open_.reserve(values.size());
    for (Table::Index i = 0; i < values.size(); ++i) {
      std::construct_at(&formulas_[i], Formula{.value = word_for(values[i])});
      open_.push_back(i);
    }
    close_solved();
  }

  void close_solved() {
    filter_.assign(std::bit_ceil(filter_slots_per_goal * open_.size() + 2), 0);
    shift_ = std::countl_zero(filter_.size()) + 1;
    window_ = {largest, 0};
    std::size_t still_open = 0;
    for (const Table::Index i : open_) {
      const Formula& goal = formulas_[i];
      const bool is_open = !goal.exists();
      is_open_[i] = is_open ? 1 : 0;
      filter_[goal.value * golden_ratio >> shift_] |= is_open_[i];
      window_ = {std::min(window_.first, is_open ? goal.value : largest),
                 std::max(window_.last, is_open ? goal.value : 0)};
      open_[still_open] = i;
      still_open += is_open_[i];
    }
    open_.resize(still_open);
  }

  [[nodiscard]] std::span<Formula> formulas() const { return formulas_; }
  [[nodiscard]] std::span<const Table::Index> open() const { return open_; }
  /// It holds every open goal.
  [[nodiscard]] Window window() const { return window_; }

  /// A function that gives 0 for most values that are no open goal, and otherwise 1.
  [[nodiscard]] auto filter() const {
    return
        [slots = filter_.data(), shift = shift_](Word value) { return slots[value * golden_ratio >> shift]; };
  }
  /// Null unless the value is an open goal.
  [[gnu::flatten]] [[nodiscard]] Formula* find(Word value) const {
    const Table::Index i = values_->find(static_cast<std::int64_t>(value));
    return i != Table::absent && is_open_[i] != 0 ? &formulas_[i] : nullptr;
  }

 private:
  static constexpr std::size_t filter_slots_per_goal = 16;

  const Table* values_;
  std::span<Formula> formulas_;
  std::pmr::vector<Table::Index> open_;
  std::pmr::vector<std::uint8_t> is_open_;
  std::pmr::vector<std::uint8_t> filter_;
  int shift_ = 0;
  Window window_;
};

Formula SimplestFormulas::solve(Word target) {
  Formula best{.value = target};
  for (std::size_t size = hand_->fewest(); size <= hand_->size() && !best.exists(); ++size) {
    for (const Mask mask : hand_->selections(size)) improve(best, mask);
  }
  return best;
}

/// Lets `best` become the selection's formula for its value, if that is simpler.
void SimplestFormulas::improve(Formula& best, Mask mask) {
  WordTable* const table = hand_->indexed(mask);
  if (table == nullptr) return try_last_steps(best, mask);
  if (table->filter.may_have(best.value) == 0) return;
  if (const WordTable::Index place = table->find(best.value); place != WordTable::absent)
    best.consider(kept(mask, *table, place));
}

void SimplestFormulas::try_last_steps(Formula& best, Mask mask) {
  hand_->any_lack(mask, best.value, [&](const Lack& lack) {
    if (const Formula* const x = find(lack.halves.large, lack.x)) {
      const Mask small = lack.halves.small;
      consider(best, {lack.op, lack.y_leads}, *x, kept(small, hand_->listed(small), lack.y_place));
    }
    return false;
  });
}

/// Null if the selection does not make the value.
const Formula* SimplestFormulas::find(Mask mask, Word value) {
  if (WordTable* const table = hand_->indexed(mask)) {
    const WordTable::Index place = table->find(value);
    return place != WordTable::absent ? &kept(mask, *table, place) : nullptr;
  }
  Formula best{.value = value};
  try_last_steps(best, mask);
  return best.exists() ? std::pmr::polymorphic_allocator<>(&arena_).new_object<Formula>(best) : nullptr;
}

/// Works out the formula for a value of a table, and stores it with the table, text and all.
const Formula& SimplestFormulas::keep(Mask mask, WordTable& table, WordTable::Index place) {
  struct Stored {
    Formula formula;
    std::array<char, Formula::text_piece> text;
  };
  const Word value = table.values[place];
  Formula best = table.numbers == 1 ? Formula::of_number(value) : Formula{.value = value};
  if (table.numbers > 1) try_last_steps(best, mask);
  assert(best.exists());

  if (table.simplest == nullptr) table.simplest = hand_->store().allocate<const Formula*>(table.count);
  Stored& stored = *hand_->store().allocate<Stored>(1);
  Formula::TextRoom room;
  best.kept_size = static_cast<std::uint8_t>(best.text(room).copy(stored.text.data(), stored.text.size()));
  best.kept_text = stored.text.data();
  stored.formula = best;
  return *(table.simplest[place] = &stored.formula);
}

[[gnu::flatten]] void SimplestFormulas::consider(Formula& best, Operation operation, const Formula& x,
                                                 const Formula& y) const {
  const bool y_leads = operation.y_leads || (operation.op == Operator::minus && y.value > x.value);
  best.consider(operation.op, y_leads ? &y : &x, y_leads ? &x : &y, hand_->operators());
}

std::span<const Formula> SimplestFormulas::solve(const Table& targets) {
  Goals goals(targets, arena_, hand_->meter().budget());
  for (std::size_t size = hand_->fewest(); size <= hand_->size() && !goals.open().empty(); ++size) {
    for (const Mask mask : hand_->selections(size)) improve(goals, mask);
    goals.close_solved();
  }
  return goals.formulas();
}

void SimplestFormulas::improve(Goals& goals, Mask mask) {
  // A pass forwards would find `a - b = 0` but not `b - a`, so 0 is always sought backwards.
  const bool are_few = goals.open().size() < goals_worth_a_pass;
  for (const Table::Index i : are_few ? goals.open() : goals.open().first(0))
    improve(goals.formulas()[i], mask);
  if (are_few) return;
  if (Formula* const zero = goals.find(0)) improve(*zero, mask);

  if (hand_->subsets().size_of(mask) > WordTable::most_indexed) {
    // A split without an index comes last, when most goals have a formula that bounds its work.
    const std::span<const Halves> splits = hand_->subsets().splits_of(mask);
    const auto has_index = [&](Halves halves) { return hand_->listed(halves.large).is_indexed(); };
    for (const Halves halves : splits) {
      if (has_index(halves)) try_split(goals, halves);
    }
    for (const Halves halves : splits) {
      if (!has_index(halves)) try_split_without_index(goals, halves);
    }
    return;
  }
  WordTable& table = hand_->listed(mask);
  const auto may_be_goal = goals.filter();
  for (const GroupedWords& values : table.families()) {
    for (const Word& value : values.around(goals.window().first, goals.window().last)) {
      if (Formula* const best = may_be_goal(value) != 0 ? goals.find(value) : nullptr)
        best->consider(kept(mask, table, static_cast<WordTable::Index>(&value - table.values)));
    }
  }
}

void SimplestFormulas::try_split(Goals& goals, Halves halves) {
  WordTable& large = hand_->listed(halves.large);
  WordTable& small = hand_->listed(halves.small);
  for (const Hit& hit : find_hits(goals, halves)) {
    if (Formula* const best = goals.find(hit.result))
      consider(*best, hit.operation, kept(halves.large, large, hit.x_place),
               kept(halves.small, small, hit.y_place));
  }
}

/// The larger half has five numbers, and its table keeps no formulas. So the values that the goals need of it
/// become goals in their turn.
void SimplestFormulas::try_split_without_index(Goals& goals, Halves halves) {
  Budget& budget = hand_->meter().budget();
  const WordTable& large = hand_->listed(halves.large);
  WordTable& small = hand_->listed(halves.small);
  struct Waiting {
    Formula* best;
    Table::Index operand;
    Hit hit;
  };
  const std::span<const Hit> hits = find_hits(goals, halves);
  std::pmr::vector<Waiting> waiting(&budget);
  waiting.reserve(hits.size());
  Table needed(budget);
  needed.reserve(hits.size());
  for (const Hit& hit : hits) {
    Formula* const best = goals.find(hit.result);
    const Value x = static_cast<std::int64_t>(large.values[hit.x_place]);
    // Branch and bound: a formula with x as a step has a peak of at least x.
    if (best != nullptr && !(best->exists() && best->cost() < Awkwardness{.peak = rough_size(x)}))
      waiting.push_back({best, needed.insert(x), hit});
  }
  Goals operands(needed, arena_, budget);
  improve(operands, halves.large);
  for (const auto& [best, operand, hit] : waiting)
    consider(*best, hit.operation, operands.formulas()[operand], kept(halves.small, small, hit.y_place));
}

/// The steps of a split whose results pass the filter of the goals. They last until the next call.
std::span<const SimplestFormulas::Hit> SimplestFormulas::find_hits(const Goals& goals, Halves halves) {
  const WordTable& large = hand_->listed(halves.large);
  const WordTable& small = hand_->listed(halves.small);
  const std::size_t most_for_one_y = 5 * std::size_t{large.count} + 1;
  hand_->meter().spend(std::size_t{large.count} * small.count);
  std::size_t count = 0;
  WordTable::Index y_place = 0;
  ForwardSteps steps(hand_->operators(), goals.window(),
                     [&](std::span<const Word> xs, Operation operation, auto calculate) {
                       const auto may_be_goal = goals.filter();
                       Hit* next = hits_.data() + count;
                       Hit hit{0, static_cast<WordTable::Index>(xs.data() - large.values),
                               static_cast<std::uint16_t>(y_place), operation};
                       for (const Word x : xs) {
                         hit.result = calculate(x);
                         *next = hit;
                         next += may_be_goal(hit.result);
                         ++hit.x_place;
                       }
                       count = static_cast<std::size_t>(next - hits_.data());
                     });
  for (; y_place < small.count; ++y_place) {
    if (hits_.size() < count + most_for_one_y) hits_.resize(count + most_for_one_y);
    steps.take_all(large, small.values[y_place]);
  }
  return std::span(hits_).first(count);
}

}  // namespace getting100::words
