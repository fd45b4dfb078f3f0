// A *part* of a puzzle: some of its numbers, a run of its digits, or a stretch of a template. It stands for
// every expression that uses all of them.
//
// Each such expression is a plain number, or one operator on two smaller parts, which is a *split*. Unary
// operators may stand on top. The hand {3, 4, 6} splits into {4, 6} and {3}, into {3, 6} and {4}, and into
// {3, 4} and {6}. That is all that the search knows of any puzzle; each puzzle derives its own kind of Part.
//
// To *table* a part is to work out all of its values from the tables of its sides, which is dynamic
// programming. It takes a step for each pair of values, so the search tables small parts and asks large ones
// questions.
#pragma once

#include <span>
#include <string_view>

#include "core/search/domain.hpp"
#include "core/search/table.hpp"

namespace getting100 {

class Part;

struct Split {
  enum class Order : std::uint8_t { as_given, swapped, either };

  Part* left;
  Part* right;
  OperatorSet operators;
  // In a signless part, `operators` relate magnitudes. These say what may be written for them.
  OperatorSet written = operators;
  Order order = Order::as_given;

  [[nodiscard]] std::uint64_t steps(const Table& a, const Table& b) const {
    return saturating_product(std::uint64_t{a.size()} * b.size(), operators.size());
  }
};

class Part {
 public:
  struct Traits {
    int size = 1;  // greater than that of any part it splits into; 0 for the nothing before a leading minus
    Domain domain{};
    int max_power_digits = 0;
    int longest_number = limits::digits;  // a bound on the digits of one given number
    int surds = 0;                        // how many square roots may stand over a fraction
    OperatorSet unary{};                  // not negation, which makes the part signless
    /// Any operand may be negated, so only magnitudes are kept. Signs are chosen when a solution is written.
    bool signless = false;
    bool counted = false;  // tables count the expressions that give each value
  };
  using OnNumber = FunctionRef<void(const Value&, std::string_view numeral)>;

  Part(Traits traits, Budget& budget) : traits_(std::move(traits)), splits_(&budget), table_(budget) {}
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;
  virtual ~Part() = default;

  /// Makes the splits one by one, always in the same order, until `visit` returns false.
  virtual void generate_splits(FunctionRef<bool(const Split&)> visit) = 0;
  /// Visits each way to write the part as a plain number, the plainest first.
  virtual void each_number(OnNumber visit) const = 0;
  /// About how many ways `each_number` visits. It only matters where they are many.
  [[nodiscard]] virtual std::uint64_t numbers() const { return 1; }
  /// A part may drop from its new table the values that no shortest solution gets from it.
  virtual void drop_needless(Table& /*table*/, Meter& /*meter*/) const {}

  [[nodiscard]] const Traits& traits() const { return traits_; }
  [[nodiscard]] ArithmeticRules arithmetic() const {
    return {traits_.max_power_digits, traits_.domain.whole, static_cast<std::uint16_t>(traits_.surds)};
  }
  /// A bound on the digits of any numerator or denominator. `+ - * /` at most add up the digits of their
  /// operands, and every other step obeys the limit on digits.
  [[nodiscard]] int most_digits() const {
    const std::int64_t each = std::max(traits_.max_power_digits, traits_.longest_number) + 1;
    return static_cast<int>(std::min<std::int64_t>(each * traits_.size, std::numeric_limits<int>::max()));
  }
  std::span<const Split> splits(Meter& meter);
  /// The same as `each_number`, for those that the domain admits. A signless part gives magnitudes.
  void each_admitted_number(Meter& meter, OnNumber visit) const;

  /// Once a part is tabled, its table holds every value it has.
  [[nodiscard]] bool is_tabled() const { return is_tabled_; }
  [[nodiscard]] const Table& table() const { return table_; }

  /// Whether tabling this part takes at most `allowance` steps. To find out, it tables each smaller part that
  /// does.
  bool can_table_within(std::uint64_t allowance, Meter& meter);
  /// After `can_table_within` has said yes. It touches no other part, so it can run beside others.
  void build_table(Meter& meter);
  /// Tables the part if that takes at most `allowance` steps. Returns whether it is tabled.
  bool table_within(std::uint64_t allowance, Meter& meter);
  /// A lower bound on the steps that tabling takes. It rises as the sides get their tables.
  [[nodiscard]] std::uint64_t table_cost() const { return table_cost_; }

  /// Steps spent on questions that a table would have answered. Past the table's cost, it is time to make it.
  [[nodiscard]] std::uint64_t steps_asked() const { return steps_asked_; }
  void add_steps_asked(std::uint64_t steps) { steps_asked_ = saturating_sum(steps_asked_, steps); }

 private:
  Traits traits_;
  std::pmr::vector<Split> splits_;
  Table table_;
  std::uint64_t table_cost_ = 0;
  std::uint64_t steps_asked_ = 0;
  bool has_splits_ = false;
  bool is_tabled_ = false;
};

/// Tables the cheaper side of the split, and returns it. The allowance doubles in turn, so little work is
/// spent on the other side.
Part& table_cheaper_side(const Split& split, Meter& meter);

}  // namespace getting100
