// The one expression tree. Its nodes stand in postfix order, so it is built, walked and freed
// without recursion, however deep it is. `(1 + 2)! * .4` is: 1, 2, +, !, .4, *.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/math/operators.hpp"

namespace getting100 {

class Expression {
 public:
  using Index = std::uint32_t;

  /// A number, as it is written: `05`, `.(4)`, `(-7)`.
  void push(std::string_view numeral) {
    nodes_.push_back({std::nullopt, false, size(), static_cast<Index>(numerals_.size()),
                      static_cast<Index>(numeral.size())});
    numerals_ += numeral;
  }
  /// Applies `op` to the last expression, or the last two.
  void push(Operator op) {
    nodes_.push_back({op, false, nodes_[is_unary(op) ? root() : left(size())].first});
  }
  /// Adds the nodes of another tree, as one more operand.
  void push(const Expression& other) {
    for (Index node = 0; node < other.size(); ++node) push(other, node);
  }

  /// Adds one node of another tree.
  void push(const Expression& other, Index node) {
    if (const std::optional<Operator> own = other.op(node)) {
      push(*own);
    } else {
      push(other.numeral(node));
    }
    enclose(root(), other.is_enclosed(node));
  }

  /// Keeps parentheses that would be needless if every step were allowed: `1 + (sqrt(2) - sqrt(2))`.
  void enclose(Index node, bool keeps = true) { nodes_[node].is_enclosed = keeps; }
  [[nodiscard]] bool is_enclosed(Index node) const { return nodes_[node].is_enclosed; }

  void clear() {
    nodes_.clear();
    numerals_.clear();
  }
  [[nodiscard]] std::size_t heap_bytes() const { return nodes_.capacity() * sizeof(Node) + numerals_.size(); }

  void reserve(std::size_t nodes) { nodes_.reserve(nodes); }

  [[nodiscard]] Index size() const { return static_cast<Index>(nodes_.size()); }
  [[nodiscard]] bool empty() const { return nodes_.empty(); }
  [[nodiscard]] Index root() const { return size() - 1; }

  /// Nothing for a number.
  [[nodiscard]] std::optional<Operator> op(Index node) const { return nodes_[node].op; }
  [[nodiscard]] std::string_view numeral(Index node) const {
    return std::string_view(numerals_).substr(nodes_[node].numeral_start, nodes_[node].numeral_size);
  }
  /// The right operand, or the only one.
  [[nodiscard]] static Index right(Index node) { return node - 1; }
  [[nodiscard]] Index left(Index node) const { return nodes_[right(node)].first - 1; }
  /// The nodes from this one up to `node` make up its expression.
  [[nodiscard]] Index first(Index node) const { return nodes_[node].first; }

 private:
  struct Node {
    std::optional<Operator> op;
    bool is_enclosed;
    Index first;  // of the nodes that make it up
    Index numeral_start = 0;
    Index numeral_size = 0;
  };

  std::vector<Node> nodes_;
  std::string numerals_;
};

}  // namespace getting100
