#include "solve/combine/selections.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/runtime/scramble.hpp"
#include "getting100/limits.hpp"

namespace getting100 {
namespace {

using Key = std::u16string_view;

/// Visits each distinct way to take `size` of the numbers, and what it leaves.
class Chooser {
 public:
  Chooser(Key key, std::size_t size, FunctionRef<bool(Key, Key)> visit)
      : key_(key), size_(size), visit_(visit) {}

  /// Decides on the numbers from `at` on, with `taken` of the earlier ones taken.
  bool choose(std::size_t at, std::size_t taken) {
    if (taken == size_) {
      std::ranges::copy(key_.substr(at), rest_.begin() + at - taken);
      return visit_({taken_.data(), taken}, {rest_.data(), key_.size() - taken});
    }
    if (key_.size() - at < size_ - taken) return true;
    taken_[taken] = key_[at];
    if (!choose(at + 1, taken + 1)) return false;
    // Once a number is left out, so are the equal numbers after it. Otherwise the same choice would come
    // twice.
    const char16_t left_out = key_[at];
    for (; at < key_.size() && key_[at] == left_out; ++at) rest_[at - taken] = left_out;
    return choose(at, taken);
  }

 private:
  Key key_;
  std::size_t size_;
  FunctionRef<bool(Key, Key)> visit_;
  std::array<char16_t, limits::numbers> taken_{};
  std::array<char16_t, limits::numbers> rest_{};
};

}  // namespace

bool Selections::is_full() const {
  return numbers_.size() + limits::numbers > std::numeric_limits<char16_t>::max();
}

void Selections::each(std::span<const Value> hand, std::size_t size, FunctionRef<bool(Part&)> visit) {
  std::u16string all;
  for (const Value& number : hand) all += static_cast<char16_t>(numbers_.insert(number));
  Chooser(all, size, [&](Key taken, Key /*rest*/) { return visit(part_for(taken)); }).choose(0, 0);
}

std::size_t Selections::Hash::operator()(Key key) const {
  std::uint64_t hash = 0;
  for (const char16_t number : key) hash = (hash + number + 1) * golden_ratio;
  return scrambled(hash) >> 32;
}

Part& Selections::part_for(Key key) {
  if (const auto known = index_.find(key); known != index_.end()) return *known->second;
  Selection& part = parts_.emplace_back(key, *this);
  index_.emplace(part.key(), &part);
  return part;
}

Part::Traits Selections::traits_of(Key key) const {
  std::array<Value, limits::numbers> values;
  const std::span<const Value> numbers(
      values.begin(),
      std::ranges::transform(key, values.begin(), [&](char16_t i) { return numbers_[i]; }).out);
  Part::Traits traits = rules_->traits_for(numbers);
  traits.domain.min_height = rules_->min_height(numbers);
  return traits;
}

void Selections::Selection::generate_splits(FunctionRef<bool(const Split&)> visit) {
  const auto is_before = [&](char16_t a, char16_t b) { return owner_->numbers_[a] < owner_->numbers_[b]; };
  const auto offer = [&](Key taken, Key rest) {
    if (taken.size() == rest.size() && std::ranges::lexicographical_compare(rest, taken, is_before))
      return true;
    Part& small = owner_->part_for(taken);
    return owner_->rules_->offer_splits(owner_->part_for(rest), small, visit);
  };
  for (std::size_t size = 1; size <= key_.size() / 2 && !owner_->rules_->operators.empty(); ++size) {
    if (!Chooser(key_, size, offer).choose(0, 0)) return;
  }
}

void Selections::Selection::each_number(OnNumber visit) const {
  if (key_.size() > 1 && !owner_->rules_->join) return;
  std::string digits;
  for (const char16_t number : key_) digits += numeral_for(owner_->numbers_[number]);
  do {
    owner_->rules_->each_number(digits, visit);
  } while (key_.size() > 1 && std::ranges::next_permutation(digits).found);
}

std::uint64_t Selections::Selection::numbers() const {
  // Under `--join`, each order of the digits is a number. The multinomial coefficient counts them.
  std::uint64_t orders = 1;
  for (std::size_t i = 1, run = 1; i < key_.size() && owner_->rules_->join; ++i) {
    run = key_[i] == key_[i - 1] ? run + 1 : 1;
    orders = orders * (i + 1) / run;
  }
  return orders;
}

std::uint64_t count_selections(std::span<const Value> hand, std::size_t size) {
  std::vector<std::uint64_t> ways(size + 1);  // by how many are taken, of the numbers so far
  ways[0] = 1;
  for (auto next = hand.begin(); next != hand.end();) {
    const auto copies = static_cast<std::size_t>(std::ranges::count(hand, *next));
    for (std::size_t taken = size; taken > 0; --taken) {
      for (std::size_t of_these = 1; of_these <= std::min(copies, taken); ++of_these)
        ways[taken] += ways[taken - of_these];
    }
    next += static_cast<std::ptrdiff_t>(copies);
  }
  return ways[size];
}

}  // namespace getting100
