// Memoisation for one level of the sieve. What happens below a level depends only on its state: the items
// that are left, and the coefficients that the earlier choices gave the polynomials. In `A + B + ... = 70`,
// the choices A = 2, B = 5 and A = 5, B = 2 lead to one state, so the second needs no search. The cache holds
// how many solutions each state has. A count adds that number, and any search skips a state that has none.
//
// Many templates never reach a state twice. So a cache has to pay its way: each miss costs credit, each hit
// earns half the work that it saved, and without credit the cache is passed by. The sieve grants every cache
// a small share of its work as credit, which bounds what a useless cache can cost.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

namespace getting100::templates {

class SubtreeCache {
 public:
  /// A state is the spare items, and the coefficients in these `slots` of the sieve.
  SubtreeCache(std::vector<std::size_t> slots, std::pmr::memory_resource& memory);

  void grant(std::int64_t credit) { credit_ += credit; }
  [[nodiscard]] bool has_credit() const { return credit_ > 0; }

  /// The solutions that were stored for this state, unless another state has taken its place.
  std::optional<std::int64_t> find(std::uint64_t spare_items, std::span<const std::int64_t> coefficients);
  /// For the state of the last `find`. `work` is the number of branches that its search took.
  void store(std::int64_t solutions, std::int64_t work);

 private:
  // An entry is a state, then its solutions, then its work, which is 0 in an empty entry.
  [[nodiscard]] std::size_t entry_size() const { return state_.size() + 2; }
  [[nodiscard]] std::span<std::int64_t> entry_for(std::span<const std::int64_t> state);
  void grow();

  std::vector<std::size_t> slots_;
  std::vector<std::int64_t> state_;
  std::pmr::vector<std::int64_t> entries_;  // a direct-mapped hash table
  int bits_ = 0;                            // it has 2 ^ bits entries, or none
  std::int64_t stores_until_growth_ = 0;
  std::int64_t credit_ = 0;
};

}  // namespace getting100::templates
