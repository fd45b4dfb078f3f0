#include "combine/selections.hpp"

#include <algorithm>
#include <array>

#include "puzzle/limits.hpp"

namespace getting100 {
namespace {

using Key = Selections::Key;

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
    // To leave one of equal numbers is to leave the later ones too, or the choice would come twice.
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

std::u16string Selections::key_for(std::span<const Value> ascending) {
  std::u16string key;
  for (const Value& number : ascending) key += static_cast<char16_t>(numbers_.insert(number));
  return key;
}

Part& Selections::part_for(Key key) {
  std::uint64_t hash = 0;
  for (const char16_t number : key) hash = hash * 65'599 + number + 1;
  // Should two keys have the same hash, the later one takes the next that is free.
  for (;; ++hash) {
    const Value code = static_cast<std::int64_t>(hash);
    const Table::Index index = codes_.find(code);
    if (index == Table::absent) {
      codes_.reserve(parts_.size() + 1);  // so that both grow, or neither
      parts_.emplace_back(key, *this);
      return parts_[codes_.insert(code)];
    }
    if (parts_[index].key() == key) return parts_[index];
  }
}

bool Selections::each_choice(Key key, std::size_t size, FunctionRef<bool(Key, Key)> visit) {
  return Chooser(key, size, visit).choose(0, 0);
}

Part::Traits Selections::traits_of(Key key) const {
  Domain domain{rules_.whole, rules_.nonnegative, 1};
  for (const char16_t number : key)
    domain.max_height = saturating_product(domain.max_height, numbers_[number].height());
  return {.size = static_cast<int>(key.size()), .domain = domain, .follows_its_parts = !rules_.use_all};
}

void Selections::Selection::generate_splits(FunctionRef<bool(const Split&)> visit) {
  const OperatorSet operators = owner_->rules_.operators;
  const OperatorSet either_way = operators.where([](Operator op) { return !obeys(op, commutes); });
  // With only sums, or only products, every formula can be written as a chain, one number at a
  // time; without their inverse, in any order.
  const bool chains_suffice =
      operators
          .where([&](Operator op) {
            return facts(op).direct != facts(*operators).direct || !operators.has(facts(op).direct);
          })
          .empty();
  const std::size_t largest_side = operators.empty() ? 0 : chains_suffice ? 1 : key_.size();

  const auto is_before = [&](char16_t a, char16_t b) { return owner_->numbers_[a] < owner_->numbers_[b]; };
  for (std::size_t size = 1; size <= std::min(largest_side, key_.size() / 2); ++size) {
    const bool goes_on = each_choice(key_, size, [&](Key taken, Key rest) {
      if (taken.size() == rest.size() && std::ranges::lexicographical_compare(rest, taken, is_before))
        return true;
      Part& small = owner_->part_for(taken);
      Part& large = owner_->part_for(rest);
      if (!visit({&large, &small, operators})) return false;
      if (either_way.empty()) return !chains_suffice;
      return &small == &large || visit({&small, &large, either_way});
    });
    if (!goes_on) return;
  }
}

}  // namespace getting100
