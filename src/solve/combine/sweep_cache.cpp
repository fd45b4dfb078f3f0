#include "solve/combine/sweep_cache.hpp"

#include <utility>

namespace getting100::sweep {

Values& Cache::selection(const Values* rest, Word number) {
  Values*& known = selections_[{rest, number}];
  if (known != nullptr) return *known;
  Values& values = *std::pmr::polymorphic_allocator<>(&arena_).new_object<Values>();
  if (rest == nullptr) {
    for (Words& words : values.of_kind) words.assign(std::array{number}, arena_);
    values.numbers = values.count = 1;
  }
  known = &values;
  return values;
}

void Cache::list(Values& values, std::span<const Split> splits, std::size_t pairs, Meter& meter) {
  // Most repeats are dropped by remembering the last value that went to each slot of a table.
  seen_.assign(std::bit_ceil(2 * pairs + 2), no_result);
  const auto is_new = [slots = seen_.data(), shift = std::countl_zero(seen_.size()) + 1](Word value) {
    return std::exchange(slots[value * golden_ratio >> shift], value) != value;
  };
  // So are values that fewer numbers give too: what they lead to is reached with those fewer.
  for (const Split& split : use_all_ ? splits.first(0) : splits) {
    for (const Words& words : split.large->any()) std::ranges::for_each(words.all(), is_new);
  }

  // A pair has three results of one kind at most.
  listed_.resize(std::max(listed_.size(), 3 * pairs + 1));
  Word* end = nullptr;
  Steps steps(operators_, {}, [&end, is_new](std::span<const Word> operands, auto calculate) {
    Word* next = end;
    for (const Word operand : operands) {
      const Word value = calculate(operand);
      *next = value;
      next += static_cast<int>(is_new(value)) & static_cast<int>(value <= largest);
    }
    end = next;
  });
  for (const Kind kind : {products, sums}) {
    end = listed_.data();
    for (const auto& [large, small] : splits) {
      meter.spend(large->count * small->count);
      steps.offer(kind, *large, *small);
    }
    values.of_kind[kind].assign({listed_.data(), end}, arena_);
    values.count += values.of_kind[kind].all().size();
  }
  values.numbers = splits[0].large->numbers + splits[0].small->numbers;
}

}  // namespace getting100::sweep
