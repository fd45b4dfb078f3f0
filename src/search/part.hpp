// A part of a puzzle: a run of its digits, or some of its numbers. It stands for every expression
// that uses all of them, and each such expression is a plain number or one operator on two smaller
// parts. That is all the search knows of either puzzle.
#pragma once

#include <limits>
#include <span>
#include <string_view>

#include "math/operators.hpp"
#include "search/naturals.hpp"
#include "search/table.hpp"

namespace getting100 {

/// Bounds on the values of a part. Nothing outside them is stored or asked for.
struct Domain {
  static constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();

  bool whole = false;
  bool nonnegative = false;
  std::uint64_t max_height = unbounded;

  /// A big value does not tell its height, so only a bound that fits a word rules anything out.
  [[nodiscard]] bool fits_words() const { return max_height <= std::numeric_limits<std::int64_t>::max(); }

  [[nodiscard]] bool admits(const Value& value) const {
    return (whole ? value.is_whole() : value.exists()) && !(nonnegative && value.is_negative()) &&
           (value.height() <= max_height || !fits_words());
  }
};

inline std::uint64_t saturating_product(std::uint64_t a, std::uint64_t b) {
  std::uint64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? std::numeric_limits<std::uint64_t>::max() : product;
}

inline std::uint64_t saturating_sum(std::uint64_t a, std::uint64_t b) {
  return a + b < a ? std::numeric_limits<std::uint64_t>::max() : a + b;
}

class Part;
struct Inquiry;

struct Split {
  Part* left;
  Part* right;
  OperatorSet operators;

  [[nodiscard]] std::uint64_t steps(const Table& a, const Table& b) const {
    return saturating_product(std::uint64_t{a.size()} * b.size(), operators.size());
  }
};

class Part {
 public:
  struct Traits {
    int size = 1;  // greater than that of any part it splits into
    Domain domain{};
    int max_power_digits = 0;
    bool counted = false;            // tables count the expressions that give each value
    bool follows_its_parts = false;  // a hunt tries it only after every smaller choice of its numbers
  };

  Part(const Traits& traits, Budget& budget)
      : naturals(budget), traits_(traits), splits_(&budget), table_(budget) {}
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;
  virtual ~Part() = default;

  /// Makes the splits one by one, always in the same order, until `visit` returns false.
  virtual void generate_splits(FunctionRef<bool(const Split&)> visit) = 0;
  /// The part as a plain number, or a value that does not exist.
  [[nodiscard]] virtual Value number() const = 0;
  /// How that number is written, where its value does not tell: `05`.
  [[nodiscard]] virtual std::string_view number_text() const { return {}; }

  [[nodiscard]] const Traits& traits() const { return traits_; }
  [[nodiscard]] ArithmeticRules arithmetic() const {
    return {traits_.max_power_digits, traits_.domain.whole};
  }
  std::span<const Split> splits(Meter& meter);

  /// Once a part is tabled, its table holds every value it has.
  [[nodiscard]] bool is_tabled() const { return is_tabled_; }
  [[nodiscard]] const Table& table() const { return table_; }

  /// Tables the smaller parts that take at most `allowance` steps each, and says whether this one does too.
  bool can_table_within(std::uint64_t allowance, Meter& meter);
  /// After `can_table_within` has said yes. It touches no other part, so it can run beside others.
  void build_table(Meter& meter);
  /// Whether it is tabled afterwards.
  bool table_within(std::uint64_t allowance, Meter& meter);
  /// The steps that tabling takes, as far as they are known: it is never fewer.
  [[nodiscard]] std::uint64_t table_cost() const { return table_cost_; }

  /// Steps spent on questions that a table would have answered.
  std::uint64_t steps_untabled = 0;
  /// What the search under way is asking of this part, if anything.
  Inquiry* inquiry = nullptr;
  /// What sweeps have worked out.
  Naturals naturals;

 private:
  Traits traits_;
  std::pmr::vector<Split> splits_;
  Table table_;
  std::uint64_t table_cost_ = 0;
  bool has_splits_ = false;
  bool is_tabled_ = false;
};

/// Tables one side of the split, the cheaper, without much work on the other. Returns that side.
Part& table_cheaper_side(const Split& split, Meter& meter);

}  // namespace getting100
