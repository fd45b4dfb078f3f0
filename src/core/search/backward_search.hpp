// The backward search: which of some wanted values can a part give?
//
// Going down, largest parts first, each split tables its cheaper side and asks the other for what
// is missing. To get 24 from 3, 4 and 6, the split `{4, 6} op 3` asks {4, 6} for 21, 27, 8 and 72.
// Questions to one part are pooled, so none is asked twice. A part is tabled instead once that takes
// fewer steps than its questions have, which is how the two directions meet in the middle. Going
// up, each asked part joins what its sides have found.
#pragma once

#include <list>
#include <map>
#include <unordered_map>

#include "core/search/join.hpp"
#include "core/search/witnesses.hpp"

namespace getting100 {

class BackwardSearch {
 public:
  /// Whether the caller needs every solution. With `one_way`, `0 * x` is found for one `x` only: see
  /// witnesses.hpp.
  enum class Need : std::uint8_t { one_way, every_way };

  BackwardSearch(std::span<Part* const> roots, const Table& wanted, Need need, Meter& meter);
  BackwardSearch(Part& root, const Table& wanted, Need need, Meter& meter)
      : BackwardSearch(std::array{&root}, wanted, need, meter) {}

  /// Some values of `part`, with their counts if it is counted. They include every value that is a step on
  /// the way to a wanted value of a root. A counted part may lack those that help only as the `x` of `0 * x`,
  /// `1 ^ x` or `x ^ 0`.
  [[nodiscard]] const Table& found(const Part& part) const {
    if (part.is_tabled()) return part.table();
    const auto inquiry = inquiries_.find(&part);
    return inquiry != inquiries_.end() ? inquiry->second.found : nothing_;
  }

  /// The operand that the search took to stand for all, as `Witnesses::find` gives it. Nothing under
  /// `every_way`.
  std::optional<Value> witness(Operator op, Side side, const Value& known, const Value& result, Part& part);

 private:
  /// All that the search asks of one part.
  struct Inquiry {
    /// A larger part wants `results`, from this part and the `known` values on `side` of it.
    struct Request {
      const Table* results;
      const Table* known;
      Side side;
      OperatorSet operators;
    };

    Inquiry(Part& asked, Budget& budget) : part(&asked), requests(&budget), wanted(budget), found(budget) {}

    Part* part;
    std::pmr::vector<Request> requests;
    Table wanted;
    Table found;
    // `0 * x` is 0 whatever x is. To count such products takes only the number of expressions for x, which
    // needs no table of their values.
    bool wants_total = false;
    Value total;  // of the part's expressions that have a value
  };
  using Level = std::pmr::vector<Inquiry*>;
  class Jobs;

  static bool is_open(const Inquiry& inquiry) {
    return !inquiry.part->is_tabled() && (!inquiry.wanted.empty() || inquiry.wants_total);
  }
  Inquiry& inquiry_to(Part& part);
  void table_where_cheaper(const Level& level);
  void pool_requests(const Level& level);
  void pass_down(Inquiry& inquiry);
  void ask_for_totals(const Split& split, const Part& part);
  void ask_for_absorbed(const Inquiry::Request& request, Inquiry& inquiry);
  void answer(const Level& level);
  void find_wanted(Inquiry& inquiry, Meter& meter) const;
  void count_wanted(Inquiry& inquiry, Meter& meter) const;
  Triple count_absorbed(const Split& split, Operator op, const Table& wanted, std::span<Value> counts,
                        Meter& meter) const;
  Value count_expressions(Part& part, Meter& meter) const;
  [[nodiscard]] bool has_total(const Part& part) const;
  Value total_of(const Part& part, Meter& meter) const;
  Value total_of(const Split& split, Operator op, const Part& part, Meter& meter) const;

  Need need_;
  Meter* meter_;
  Table nothing_;
  Witnesses witnesses_;
  std::pmr::unordered_map<const Part*, Inquiry> inquiries_;
  std::pmr::map<int, Level, std::greater<>> levels_;  // by size of part
};

}  // namespace getting100
