#include "search/sweep.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace getting100 {
namespace {

using Word = Naturals::Word;

constexpr Word largest = std::numeric_limits<std::int64_t>::max();
/// Above `largest`, as is a negative difference once it has wrapped around.
constexpr Word no_result = ~Word{0};

Word natural(const Value& value) {
  return static_cast<Word>(value.numerator());
}

Word less_or_zero(Word a, Word b) {
  return a - std::min(a, b);
}

Word exact_quotient(Word a, Word b) {
  return a / b | (a % b == 0 ? 0 : no_result);
}

/// The results that matter.
struct Window {
  Word first;
  Word last;
};

// These two choose the `others` that could give a result in the window, and the sum to do on each.

template <class Take>
void with_right(const Naturals& others, Operator op, Word right, Window window, Take& take) {
  const auto [first, last] = window;
  if (op == Operator::minus) {
    take(others.around(first + right, last + right), [right](Word left) { return left - right; });
  } else if (op == Operator::plus) {
    if (right <= last)
      take(others.around(less_or_zero(first, right), last - right),
           [right](Word left) { return left + right; });
  } else if (op == Operator::times) {
    take(right == 0 ? others.all() : others.around(first / right, last / right),
         [right](Word left) { return left * right; });
  } else if (right != 0) {
    take(others.around(saturating_product(first, right), saturating_product(last, right)),
         [right](Word left) { return exact_quotient(left, right); });
  }
}

template <class Take>
void with_left(Word left, Operator op, const Naturals& others, Window window, Take& take) {
  const auto [first, last] = window;
  if (obeys(op, commutes)) return with_right(others, op, left, window, take);
  if (left < first) return;
  if (op == Operator::minus)
    return take(others.around(less_or_zero(left, last), left - first),
                [left](Word right) { return left - right; });
  take(others.around(1, left == 0 ? largest : left / std::max<Word>(first, 1)),
       [left](Word right) { return exact_quotient(left, right); });
}

/// Calls `take(operands, calculate)` until every value of `part` in the window has been offered.
template <class Take>
void offer_values(Part& part, Window window, Meter& meter, Take take) {
  if (const Value number = part.number(); number.exists()) take(std::array{natural(number)}, std::identity());
  for (const Split& split : part.splits(meter)) {
    const Naturals& lefts = split.left->naturals;
    const Naturals& rights = split.right->naturals;
    meter.spend(lefts.all().size() * rights.all().size());
    for (const Operator op : split.operators) {
      if (lefts.all().size() < rights.all().size()) {
        for (const Word left : lefts.all()) with_left(left, op, rights, window, take);
      } else {
        for (const Word right : rights.all()) with_right(lefts, op, right, window, take);
      }
    }
  }
}

}  // namespace

bool Sweep::suits(const Table& targets) {
  if (targets.empty() || targets[0].is_negative()) return false;
  for (Table::Index i = 0; i < targets.size(); ++i) {
    if (!targets[i].is_word() || natural(targets[i]) != natural(targets[0]) + i) return false;
  }
  return true;
}

Sweep::Sweep(const Table& targets, Meter& meter)
    : meter_(&meter),
      listed_(&meter.budget()),
      first_(natural(targets[0])),
      last_(first_ + targets.size() - 1),
      ticks_(std::size_t{targets.size()} + 1) {}

bool Sweep::try_part(Part& root, std::uint64_t allowance) {
  // No result is higher than the part's bound, so none overflows. A part with powers has no bound.
  const Domain& domain = root.traits().domain;
  if (!domain.whole || !domain.nonnegative || !domain.fits_words()) return false;
  if (domain.max_height <= first_) return true;
  if (!can_afford(root, allowance)) return false;

  const auto tick = [this](std::span<const Word> operands, auto calculate) {
    // Copies, because as far as the compiler knows, writing a byte may change any member.
    std::uint8_t* const ticks = ticks_.data();
    const Word first = first_;
    const Word spare = ticks_.size() - 1;
    for (const Word operand : operands) ticks[std::min(calculate(operand) - first, spare)] = 1;
  };
  if (root.naturals.is_assigned()) {
    meter_->spend(root.naturals.all().size());
    tick(root.naturals.around(first_, last_), std::identity());
  } else {
    offer_values(root, {first_, last_}, *meter_, tick);
  }
  return true;
}

/// Lists the values of the smaller parts, as long as each stays within the allowance.
bool Sweep::can_afford(Part& part, std::uint64_t allowance) {
  if (part.naturals.is_assigned()) return part.naturals.all().size() <= allowance;
  if (part.naturals.cost > allowance) return false;
  std::uint64_t cost = 1;
  for (const Split& split : part.splits(*meter_)) {
    for (Part* side : {split.left, split.right}) {
      if (side->naturals.is_assigned()) continue;
      if (!can_afford(*side, allowance)) {
        part.naturals.cost = side->naturals.cost;
        return false;
      }
      list_values(*side);
    }
    cost += split.left->naturals.all().size() * split.right->naturals.all().size() * split.operators.size();
    if (cost > allowance) break;
  }
  part.naturals.cost = cost;
  return cost <= allowance;
}

void Sweep::list_values(Part& part) {
  // Most repeats are dropped by remembering the last value that went to each slot of a small table.
  std::pmr::vector<Word> seen(std::bit_ceil(part.naturals.cost + 1), no_result, &meter_->budget());
  const auto is_new = [slots = seen.data(), shift = std::countl_zero(seen.size()) + 1](Word value) {
    return std::exchange(slots[value * 0x9E3779B97F4A7C15 >> shift], value) != value;
  };
  // So are values that fewer numbers give too: what they lead to is reached with those fewer.
  for (const Split& split :
       part.traits().follows_its_parts ? part.splits(*meter_) : std::span<const Split>()) {
    for (const Part* side : {split.left, split.right}) std::ranges::for_each(side->naturals.all(), is_new);
  }

  listed_.resize(std::max<std::size_t>(listed_.size(), part.naturals.cost + 1));
  Word* end = listed_.data();
  offer_values(part, {0, largest}, *meter_, [&end, is_new](std::span<const Word> operands, auto calculate) {
    Word* next = end;
    for (const Word operand : operands) {
      const Word value = calculate(operand);
      *next = value;
      next += static_cast<int>(is_new(value)) & static_cast<int>(value <= largest);
    }
    end = next;
  });
  part.naturals.assign({listed_.data(), end});
}

}  // namespace getting100
