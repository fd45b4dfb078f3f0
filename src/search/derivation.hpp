// How the values that a search found come about: a graph of (part, value) nodes, shared between
// solutions. Text is made from it only for printing.
#pragma once

#include <list>
#include <map>

#include "search/search.hpp"

namespace getting100 {

struct Node;

struct Way {
  const Node* left;
  const Node* right;
  Operator op;
};

/// One value of one part, and the ways that it is made.
struct Node {
  const Part* part;
  const Value* value;

  std::size_t index;  // among all nodes
  bool is_number;     // the part as a plain number is one of them
  std::pmr::vector<Way> ways;
};

/// A node's ways, and their order, depend on the puzzle alone: not on which parts happen to be
/// tabled. So output is the same whatever earlier puzzles left in the cache.
class Derivation {
 public:
  enum class Keep : std::uint8_t { simplest_way, every_way };

  /// `values` are among those that `search` found for `root`. The search must outlive this.
  Derivation(const Search& search, Part& root, const Table& values, Keep keep, Meter& meter);

  /// The node for one of those values, by its index.
  const Node& operator[](Table::Index index) const { return *roots_->nodes[index]; }

 private:
  /// The nodes of one part.
  struct Needs {
    Table values;
    std::pmr::vector<Node*> nodes;
  };

  Needs& needs_of(Part& part);
  const Node* node_for(Needs& needs, const Part& part, const Value& value);
  void explain(Part& part, const Needs& needs);

  const Search* search_;
  Keep keep_;
  Meter* meter_;
  std::pmr::list<Node> nodes_;
  std::pmr::map<std::pair<int, Part*>, Needs, std::greater<>> needs_;  // largest parts first
  const Needs* roots_;
};

}  // namespace getting100
