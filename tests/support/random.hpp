// Seeded choices that are the same with every standard library. GETTING100_SEED picks other ones.
#pragma once

#include <cstdlib>
#include <iterator>
#include <random>
#include <string>
#include <string_view>

namespace getting100::test {

/// The reference solvers are ten times as slow under a sanitizer, so it gets a quarter of the rounds.
constexpr int rounds(int all) {
#ifdef GETTING100_SANITIZE
  return (all + 3) / 4;
#else
  return all;
#endif
}

class Random {
 public:
  explicit Random(int round) {
    const char* chosen = std::getenv("GETTING100_SEED");
    engine_.seed((chosen != nullptr ? std::stoul(chosen) << 32 : 0) + static_cast<unsigned>(round));
  }

  std::size_t between(std::size_t low, std::size_t high) { return low + engine_() % (high - low + 1); }
  bool percent(std::size_t chance) { return between(1, 100) <= chance; }

  template <class Range>
  auto pick(const Range& range) {
    return *std::next(range.begin(), static_cast<std::ptrdiff_t>(between(0, range.size() - 1)));
  }

  std::string text(std::string_view alphabet, std::size_t size) {
    std::string made;
    while (made.size() < size) made += pick(alphabet);
    return made;
  }

 private:
  std::mt19937_64 engine_{std::random_device()()};
};

}  // namespace getting100::test
