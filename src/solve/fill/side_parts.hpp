// The runs of a template's grammar as parts for the backward search, made when first needed.
#pragma once

#include <unordered_map>

#include "core/search/part.hpp"
#include "solve/fill/draft.hpp"

namespace getting100::templates {

/// A root or factorial has one form, and counts as a number. A number with open blanks is all that it can be.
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
    BlankSet open = 0;                 // in that

   private:
    SideParts* owner_;
    std::optional<Value> value_;  // if it is one number
  };

  explicit SideParts(FillingDraft& draft)
      : draft_(&draft), choices_(draft.choices), parts_(&draft.worker->meter().budget()) {}

  Part& root(const TemplateSide& side) { return part_for(draft_->grammar.root(side)); }
  /// Whether a root in one of those sides is no fraction. Its tables would not be complete.
  [[nodiscard]] bool has_surd() const { return has_surd_; }

 private:
  struct Contents;

  Part& part_for(const OperandRun& run) { return parts_.try_emplace(run, run, *this).first->second; }
  std::optional<Value> value_of(std::size_t operand);
  void survey(const OperandRun& run, Contents& contents);
  Part::Traits traits_of(const OperandRun& run);

  FillingDraft* draft_;
  Choices choices_;  // the draft's, when the search began
  std::pmr::unordered_map<OperandRun, SidePart, OperandRunHash> parts_;
  bool has_surd_ = false;
};

}  // namespace getting100::templates
