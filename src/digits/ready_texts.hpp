// Short runs recur in a great many solutions, so their expressions are kept as text.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "expression/expression.hpp"
#include "search/derivation.hpp"

namespace getting100 {

/// What stands before a way's right operand. The only unary operator here is a leading minus.
inline std::string_view sign_of(const Way& way) {
  static constexpr auto spaced_symbols = [] {
    std::array<std::array<char, 3>, binary_operators> signs{};
    for (const Operator op : OperatorSet::binary()) signs[index_of(op)] = {' ', facts(op).symbol, ' '};
    return signs;
  }();
  return way.left == nullptr ? "-" : std::string_view(spaced_symbols[index_of(way.op)].data(), 3);
}

struct Text {
  std::string_view bare;
  int precedence;
  // Its tree, unless it is a number.
  Operator op{};
  const Text* left = nullptr;
  const Text* right = nullptr;

  void add_to(Expression& tree) const {
    if (right == nullptr) return tree.push(bare);
    if (!is_unary(op)) left->add_to(tree);
    right->add_to(tree);
    tree.push(op);
  }
};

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
  Text joined(const Text& left, const Way& way, const Text& right);

  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::vector<std::optional<std::span<const Text>>> entries_;  // by node
  std::size_t kept_ = 0;
};

}  // namespace getting100
