// The backward search: which of some wanted values can a part give?
//
// Going down, largest parts first, each split tables its cheaper side and asks the other for what
// is missing: `t - a`, `t / a` and so on. Questions to one part are pooled, so none is asked twice.
// A part is tabled instead once that takes fewer steps than its questions have, which is how the
// two directions meet in the middle. Going up, each asked part joins what its sides have found.
#pragma once

#include <array>
#include <list>
#include <map>

#include "math/inverse.hpp"
#include "search/part.hpp"

namespace getting100 {

/// All that one search asks of one part.
struct Inquiry {
  /// A larger part wants `results`, from this part and the `known` values on `side` of it.
  struct Request {
    const Table* results;
    const Table* known;
    Side side;
    OperatorSet operators;
  };

  Inquiry(Part& asked, Budget& budget) : part(&asked), requests(&budget), wanted(budget), found(budget) {
    part->inquiry = this;
  }
  Inquiry(const Inquiry&) = delete;
  Inquiry& operator=(const Inquiry&) = delete;
  ~Inquiry() { part->inquiry = nullptr; }

  Part* part;
  std::pmr::vector<Request> requests;
  Table wanted;
  Table found;
  bool wants_everything = false;
};

/// One search at a time may run on a set of parts.
class Search {
 public:
  Search(std::span<Part* const> roots, const Table& wanted, Meter& meter);
  Search(Part& root, const Table& wanted, Meter& meter) : Search(std::array{&root}, wanted, meter) {}

  /// Values of `part`, among them every one that helps a root to a wanted value, with its full count.
  [[nodiscard]] const Table& found(const Part& part) const {
    if (part.is_tabled()) return part.table();
    return part.inquiry != nullptr ? part.inquiry->found : nothing_;
  }

 private:
  using Level = std::pmr::list<Inquiry>;

  Inquiry& inquiry_to(Part& part);
  void table_where_cheaper(Level& level);
  void pool_requests(Level& level);
  void pass_down(Inquiry& inquiry);
  void answer(Level& level);
  void find_wanted(Inquiry& inquiry, Meter& meter) const;
  void count_wanted(Inquiry& inquiry, Meter& meter) const;

  Meter* meter_;
  Table nothing_;
  std::pmr::map<int, Level, std::greater<>> levels_;  // by size of part
};

/// The values of `table` that `keep` holds for, by index.
Table filtered(const Table& table, Meter& meter, FunctionRef<bool(Table::Index)> keep);

}  // namespace getting100
