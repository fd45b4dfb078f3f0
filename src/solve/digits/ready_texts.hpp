// Short runs recur in a great many solutions, so their expressions are kept as text.
#pragma once

#include <optional>
#include <span>

#include "core/search/derivation.hpp"
#include "solve/digits/text.hpp"

namespace getting100 {

class ReadyTexts {
 public:
  explicit ReadyTexts(Budget& budget) : arena_(&budget), entries_(&budget) {}

  /// All expressions of the node, or none if they are too many or too long to keep.
  std::span<const Text> of(const Node& node) {
    if (node.index >= entries_.size()) entries_.resize(2 * node.index + 1);
    if (const auto& known = entries_[node.index]) return *known;
    const std::span<const Text> texts = make(node);
    entries_[node.index] = texts;
    return texts;
  }

 private:
  std::span<const Text> make(const Node& node);

  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::vector<std::optional<std::span<const Text>>> entries_;  // by node
  std::size_t kept_ = 0;
};

}  // namespace getting100
