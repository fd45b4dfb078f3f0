// Presents a template's sides to the backward search (core/search/part.hpp), for meet.cpp. Each run of
// neighbouring operands (core/template/grammar.hpp) becomes a Part, and each last step of that run a split:
// in `1 _ 2 _ 3`, the run of all three numbers splits into `1 _ 2` and `3` by `+`. Parts are made when first
// needed.
#pragma once

#include <unordered_map>

#include "core/search/part.hpp"
#include "solve/fill/draft.hpp"

namespace getting100::templates {

/// A root or factorial has one form here, and so counts as a number. A number with open blanks is a part that
/// has all its possible values: `4?` has 40 to 49.
class SideParts {
 public:
  class SidePart final : public Part {
   public:
    SidePart(const OperandRun& its_run, SideParts& owner);

    void generate_splits(FunctionRef<bool(const Split&)> visit) override;
    void each_number(OnNumber visit) const override;
    [[nodiscard]] std::uint64_t numbers() const override { return owner_->draft_->source->choices(open); }

    OperandRun run;
    const Numeral* numeral = nullptr;  // if it is a plain number
    BlankSet open = 0;                 // the open blanks of that number

   private:
    SideParts* owner_;
    std::optional<Value> value_;  // if it is one number
  };

  explicit SideParts(FillingDraft& draft)
      : draft_(&draft), choices_(draft.choices), parts_(&draft.worker->meter().budget()) {}

  Part& root(const TemplateSide& side) { return part_for(draft_->grammar.root(side)); }
  /// Whether one of those sides may have a step that is irrational or too large, which tables would lose.
  [[nodiscard]] bool needs_walk() const { return needs_walk_; }

 private:
  struct Contents;

  Part& part_for(const OperandRun& run) { return parts_.try_emplace(run, run, *this).first->second; }
  std::optional<Value> value_of(std::size_t operand);
  /// Returns a bound on the digits of the run's values, if no `^` fills a blank.
  Value survey(const OperandRun& run, Contents& contents);
  void survey_power(std::size_t exponent, Value& base_digits);
  [[nodiscard]] int table_digits() const;
  Part::Traits traits_of(const OperandRun& run);

  FillingDraft* draft_;
  Choices choices_;  // the draft's, when the search began
  std::pmr::unordered_map<OperandRun, SidePart, OperandRunHash> parts_;
  bool needs_walk_ = false;
};

}  // namespace getting100::templates
