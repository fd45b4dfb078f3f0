// The backward search learns only *which* values a part has. A derivation says *how*: it is a graph with a
// node for each part and value that matters, and for each node the ways to make it. For 10 from 2, 3 and 4:
//
//   node              ways
//   10 of {2, 3, 4}   (12 of {3, 4}) - 2,   or (6 of {2, 3}) + 4
//   12 of {3, 4}      3 * 4
//   6 of {2, 3}       2 * 3
//
// Choosing one way at every node gives an expression. Solutions share nodes, so the graph stays small where
// they are countless. simplest.hpp picks the simplest expression, and `--solutions` walks them all.
#pragma once

#include <deque>
#include <map>

#include "core/search/backward_search.hpp"

namespace getting100 {

struct Node;

struct Way {
  const Node* left;  // null under a unary operator, a leading minus included
  const Node* right;
  Operator op;
  OperatorSet written{};  // as in its Split
  Split::Order order{};
};

/// One value of one part, and the ways that it is made.
struct Node {
  const Part* part;
  const Value* value;
  std::size_t index;                            // among all nodes
  std::pmr::vector<std::string_view> numerals;  // the ways to write the value as one number, such as `44`
  std::pmr::vector<Way> ways;
};

/// A node's ways, and their order, depend on the puzzle alone: not on which parts happen to be
/// tabled. So output is the same whatever earlier puzzles left in the cache.
class Derivation {
 public:
  enum class Keep : std::uint8_t {
    likely_ways,  // one or a few for each node, whose operands look simplest
    useful_ways,  // all but steps like `x * 1` that give an operand back, which no shortest solution needs
    every_way,
  };

  /// Makes the graph for those of `values` that `search` found in each root. The search must outlive this.
  Derivation(BackwardSearch& search, std::span<Part* const> roots, const Table& values, Keep keep,
             Meter& meter);
  Derivation(BackwardSearch& search, Part& root, const Table& values, Keep keep, Meter& meter)
      : Derivation(search, std::array{&root}, values, keep, meter) {}

  /// Null if the root does not have the value.
  [[nodiscard]] const Node* node(Part& root, const Value& value) const;
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  /// Visits each node after the nodes of all smaller parts.
  void each_node(FunctionRef<void(const Node&)> visit) const;

 private:
  /// The nodes of one part.
  struct Needs {
    Table values;
    std::pmr::vector<Node*> nodes;
  };
  struct Candidate;

  Needs& needs_of(Part& part);
  const Node* node_for(Needs& needs, const Part& part, const Value& value);
  void add_unary_ways(Part& part, Needs& needs);
  void add_binary_ways(Part& part, const Needs& needs);
  std::size_t add_ways(const Split& split, std::span<Candidate> candidates, const Needs& needs,
                       std::span<std::size_t> room);
  bool is_kept(const Split& split, const Candidate& way, const Value& result);

  BackwardSearch* search_;
  Keep keep_;
  Meter* meter_;
  std::pmr::monotonic_buffer_resource arena_;  // of numerals
  std::pmr::deque<Node> nodes_;
  std::pmr::map<std::pair<int, Part*>, Needs, std::greater<>> needs_;  // largest parts first
};

}  // namespace getting100
