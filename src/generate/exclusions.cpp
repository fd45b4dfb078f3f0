// Exclusions (include/getting100/generate.hpp): the puzzles that a deal must pass over. Each is kept as a
// 64-bit hash, its fingerprint, so that a million take little memory. An excluded puzzle is never missed. A
// collision, which is very rare, only passes over one more puzzle.
#include <algorithm>

#include "core/runtime/scramble.hpp"
#include "getting100/generate.hpp"
#include "getting100/template_shape.hpp"

namespace getting100 {
namespace {

std::uint64_t fingerprint(std::string_view text, std::uint64_t start) {
  for (const char letter : text) start = scrambled(start + static_cast<unsigned char>(letter));
  return start;
}

/// The sum of the fingerprints of the numbers, so that their order does not matter.
std::uint64_t fingerprint(std::span<const Number> numbers) {
  std::uint64_t sum = 0;
  for (const Number& number : numbers) sum += fingerprint(number.text(), 0);
  return scrambled(sum);
}

/// Of the template as `fill` reads it, so that its spacing and the spelling of its signs do not matter.
std::uint64_t fingerprint_of_template(std::string_view text) {
  std::uint64_t print = 0;
  for (const std::string& line : shape_of({std::string(text)}).lines) print = fingerprint(line + ';', print);
  return print;
}

/// Whether a row with this range excludes the target. Where `1..` ends depends on the rules, so it excludes
/// every target from 1 up. Likewise `max` and `min` exclude every target.
bool includes(const Targets& range, const Number& target) {
  return range.is_all() || range.is_extreme() ||
         (target.is_whole() && range.first() <= target && (range.is_open() || target <= range.last()));
}

}  // namespace

void Exclusions::add(std::span<const Number> numbers, const Targets& targets) {
  if (targets.is_range() || targets.is_extreme()) {
    ranges_.emplace(fingerprint(numbers), targets);
  } else {
    fingerprints_.insert(fingerprint(targets.first().text(), fingerprint(numbers)));
  }
}

void Exclusions::add_template(std::string_view text) {
  fingerprints_.insert(fingerprint_of_template(text));
}

bool Exclusions::contains(std::span<const Number> numbers, const Number& target) const {
  const std::uint64_t hand = fingerprint(numbers);
  const auto [first, end] = ranges_.equal_range(hand);
  return fingerprints_.contains(fingerprint(target.text(), hand)) ||
         std::any_of(first, end, [&](const auto& entry) { return includes(entry.second, target); });
}

bool Exclusions::contains_template(std::string_view text) const {
  return fingerprints_.contains(fingerprint_of_template(text));
}

}  // namespace getting100
