// The parts of a hand whose numbers may repeat: one part for each count of uses. They serve `--reuse`, and
// the relaxation in fitting.hpp.
//
// Which numbers a formula uses does not matter here, so the part for n uses simply splits into those for k
// and n - k. With the number 2 and `+ *`, one use gives 2, two uses give 4, and three give 6 and 8.
#pragma once

#include <deque>

#include "solve/combine/part_rules.hpp"

namespace getting100 {

class Repeats {
 public:
  /// Under the rule `reuse`, a part keeps only the values that fewer uses do not give.
  Repeats(const PartRules& rules, std::span<const Value> hand, Budget& budget);

  Part& part(std::size_t uses);

 private:
  class Uses final : public Part {
   public:
    Uses(std::size_t count, Repeats& owner);

    void generate_splits(FunctionRef<bool(const Split&)> visit) override;
    void each_number(OnNumber visit) const override;
    [[nodiscard]] std::uint64_t numbers() const override;
    void drop_needless(Table& table, Meter& meter) const override;

   private:
    std::size_t count_;
    Repeats* owner_;
  };

  const PartRules* rules_;
  Budget* budget_;
  std::vector<Value> numbers_;  // each once
  std::deque<Uses> parts_;
};

}  // namespace getting100
