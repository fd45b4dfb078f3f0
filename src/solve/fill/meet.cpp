#include "solve/fill/meet.hpp"

#include <algorithm>

#include "core/search/derivation.hpp"
#include "core/search/narrowing.hpp"
#include "solve/adjacent.hpp"
#include "solve/fill/side_parts.hpp"
#include "solve/fill/tuning.hpp"
#include "solve/fill/walk.hpp"

namespace getting100::templates {
namespace {

std::span<const TemplateSide> statement_at(const Template& source, std::size_t first_side) {
  return std::span(source.sides).subspan(first_side, source.end_of_statement(first_side) - first_side);
}

bool has_goal_among(std::span<const TemplateSide> sides, const Template& source) {
  const TemplateSide* const side = &source.sides[source.goal_side];
  return source.goal != Template::Goal::none && side >= &sides.front() && side <= &sides.back();
}

const TemplateSide& largest_of(std::span<const TemplateSide> sides, const Template& source) {
  return *std::ranges::max_element(sides, {}, [&](const TemplateSide& side) { return source.forms(side); });
}

/// Whether a root or factorial covers the numeral. With `with_next`, it must cover the next numeral too.
bool is_under_unary(const Template& source, std::size_t numeral, bool with_next) {
  return std::ranges::any_of(source.operands, [&](const Operand& operand) {
    return operand.unary && source.first_numeral(operand) <= numeral &&
           numeral + (with_next ? 1 : 0) <= operand.numeral;
  });
}

/// The blanks that need not be chosen before a search, since they bear on only one number of a smaller side:
/// `... = ?????` is one search for 90,000 values.
BlankSet blanks_left_open(const Template& source, std::span<const TemplateSide> sides) {
  BlankSet seen = 0;
  BlankSet repeated = 0;
  for (const Numeral& numeral : source.numerals) {
    repeated |= seen & numeral.blanks;
    seen |= numeral.blanks;
  }
  BlankSet open = 0;
  // An item that an open blank uses up would be lost to the blanks chosen after it. So at most one number may
  // use items up, and only if no other statement is left to fill.
  bool may_use_up = sides.size() == source.sides.size();
  const TemplateSide& largest = largest_of(sides, source);
  for (const TemplateSide& side : sides) {
    for (std::size_t i = side.first; i < side.last && &side != &largest; ++i) {
      bool uses_up = false;
      for (const Numeral::Term& term : source.numerals[i].terms) {
        const Blank& blank = source.blanks[term.blank];
        if ((repeated & only(term.blank)) != 0 || (blank.uses_up && !may_use_up) ||
            is_under_unary(source, i, false) ||
            source.choices(open | only(term.blank)) > tuning::most_values_to_ask_for)
          continue;
        open |= only(term.blank);
        uses_up = uses_up || blank.uses_up;
      }
      may_use_up = may_use_up && !uses_up;
    }
  }
  return open;
}

BlankSet blanks_of(std::span<const TemplateSide> sides) {
  BlankSet blanks = 0;
  for (const TemplateSide& side : sides) blanks |= side.blanks;
  return blanks;
}

class Meeting {
 public:
  /// `sides` are neighbours that must be equal. The `extreme`, if there is one, is sought for their value.
  Meeting(FillingDraft& draft, std::span<const TemplateSide> sides, const Extreme* extreme)
      : draft_(&draft),
        source_(draft.source),
        meter_(&draft.worker->meter()),
        first_side_(static_cast<std::size_t>(sides.data() - source_->sides.data())),
        sides_(sides),
        wanted_(draft.worker->wants()),
        extreme_(extreme),
        to_choose_(blanks_of(sides_) & ~blanks_left_open(*source_, sides_)) {}

  bool choose_blanks() {
    if (const BlankSet open = to_choose_ & ~draft_->choices.chosen(); open != 0) {
      return draft_->choices.try_each(first_of(open), source_->blanks[first_of(open)],
                                      [&](std::int64_t /*value*/) { return choose_blanks(); });
    }
    // A large equation usually has countless solutions, of which a narrowed search finds one at once.
    if (wanted_ == Wanted::one && extreme_ == nullptr && search(true)) return goes_on_;
    choose_operators();
    return goes_on_;
  }

 private:
  /// Whether the tables of a search of all that is left are probably small.
  [[nodiscard]] bool fits_in_one_piece() const {
    std::uint64_t forms = 1;
    Value total;
    bool only_adds = true;
    for (const TemplateSide& side : sides_) {
      for (std::size_t i = side.first; i < side.last; ++i) {
        const OperatorSet gap = draft_->grammar.gaps[i].operators;
        const bool regroups = side.grouping == Grouping::any && !gap.empty();
        forms = saturating_product(forms, std::max<std::uint64_t>(gap.size(), 1) * (regroups ? 3U : 1U));
        only_adds =
            only_adds && gap.where([](Operator op) { return facts(op).direct != Operator::plus; }).empty();
        const Numeral& numeral = source_->numerals[i];
        if ((numeral.blanks & ~draft_->choices.chosen()) != 0 || numeral.shape.find('.') != std::string::npos)
          continue;
        const Value value = numeral.value(draft_->choices);
        if (!value.is_surd()) total = total + absolute(value);
      }
    }
    // Small numbers have few sums, and few steps are whole.
    return forms <= (source_->arithmetic.whole_only ? tuning::most_whole_forms_to_meet
                                                    : tuning::most_forms_to_meet) ||
           (only_adds && total <= tuning::largest_sum_to_meet);
  }

  /// Fixes operators from the left, one by one, until the tables for the remaining gaps are small. That lets
  /// a listing stream in bounded memory. A count or an extreme has nothing to stream, and is faster in one
  /// piece. Returns true if this choice of blanks needs no further search.
  bool choose_operators() {
    const auto gaps =
        std::span(draft_->grammar.gaps).subspan(sides_[0].first, sides_.back().last - sides_[0].first);
    const auto gap = std::ranges::find_if(gaps, [](const Gap& each) { return each.operators.size() > 1; });
    if (wanted_ == Wanted::count || sides_.size() == 1 || gap == gaps.end() || fits_in_one_piece())
      return search(false);
    const OperatorSet all = gap->operators;
    bool is_settled = false;
    for (const Operator op : all) {
      gap->operators = {op};
      is_settled = is_settled || choose_operators();
    }
    gap->operators = all;
    return is_settled;
  }

  /// One backward search, or a walk if its tables cannot be used. A narrowed search covers only some forms
  /// (core/search/narrowing.hpp). Returns as `choose_operators` does.
  bool search(bool is_narrowed) {
    draft_->worker->spend(source_->numerals.size());
    has_found_ = false;
    try {
      SideParts parts(*draft_);
      std::vector<Part*> roots;
      for (const TemplateSide& side : sides_) roots.push_back(&parts.root(side));
      if (!parts.needs_walk() && !is_narrowed) return search(roots);
      if (!parts.needs_walk()) {
        Part*& largest = roots[static_cast<std::size_t>(&largest_of(sides_, *source_) - sides_.data())];
        return search_narrowed(roots, largest);
      }
    } catch (const std::bad_alloc&) {
      if (has_found_ || (!is_narrowed && source_->forms() > tuning::most_forms_to_walk)) throw;
    }
    if (!is_narrowed) goes_on_ = walk(*draft_);
    return !goes_on_;
  }

  bool search_narrowed(const std::vector<Part*>& roots, Part*& largest) {
    const auto is_large = [&](const TemplateSide& side) {
      return source_->forms(side) >= tuning::fewest_forms_to_meet;
    };
    bool is_settled = false;
    if (std::ranges::count_if(sides_, is_large) > 1) return false;
    each_narrowing(*largest, largest_core_for(*largest), meter_->budget(), [&](Part& narrowed) {
      largest = &narrowed;
      is_settled = search(roots);
      return !is_settled;
    });
    return is_settled;
  }

  bool search(const std::vector<Part*>& roots) {
    Table adjacent(meter_->budget());
    const Table& asked = roots.size() == 1 ? add_adjacent(*roots[0], adjacent) : table_smallest(roots);
    using Need = BackwardSearch::Need;
    BackwardSearch found(roots, asked, wanted_ == Wanted::one ? Need::one_way : Need::every_way, *meter_);
    std::pmr::vector<Value> values(&meter_->budget());
    Value ways = 0;
    for (const Value& value : asked) {
      meter_->spend(roots.size() + value.heap_bytes());
      const auto has_it = [&](const Part* root) { return found.found(*root).contains(value); };
      if (!std::ranges::all_of(roots, has_it)) continue;
      if (wanted_ == Wanted::count) {
        Value product = 1;
        for (const Part* root : roots)
          product = product * found.found(*root).count(found.found(*root).find(value));
        ways = ways + product;
      } else {
        keep(value, values);
      }
    }
    if (ways.is_zero() && values.empty()) return false;
    has_found_ = true;
    mark_as_met(true);
    const bool is_settled = wanted_ == Wanted::count ? count_with(ways) : list(values, roots, found);
    mark_as_met(false);
    return is_settled;
  }

  const Table& table_smallest(const std::vector<Part*>& roots) {
    const auto forms = [&](const TemplateSide& side) { return source_->forms(side); };
    Part& part =
        *roots[static_cast<std::size_t>(std::ranges::min_element(sides_, {}, forms) - sides_.begin())];
    part.table_within(unlimited, *meter_);
    return part.table();
  }

  /// A lone side is asked only for its extreme. That is the side's value next to the extreme's limit, or next
  /// to infinity if there is no limit (solve/adjacent.hpp).
  const Table& add_adjacent(Part& root, Table& values) {
    const Adjacent next = AdjacentSearch(*meter_).around(root, extreme_->limit.value_or(Value::undefined()));
    const Value& value = extreme_->is_largest ? next.before : next.after;
    if (value.exists() && extreme_->is_better(value)) values.insert(value);
    return values;
  }

  /// Adds a value to those that will be listed. If one filling is enough, only one value is kept: the best
  /// for the extreme, or else the smallest.
  void keep(const Value& value, std::pmr::vector<Value>& values) const {
    if (extreme_ != nullptr && !extreme_->is_better(value)) return;
    if (wanted_ == Wanted::all || values.empty()) return values.push_back(value);
    if ((value > values[0]) == (extreme_ != nullptr && extreme_->is_largest)) values[0] = value;
  }

  void mark_as_met(bool is_met) {
    std::fill_n(draft_->is_met.begin() + static_cast<std::ptrdiff_t>(first_side_), sides_.size(), is_met);
  }

  bool count_with(const Value& ways) {
    // `ways` already covers the blanks that were left open, so they are marked as chosen.
    const BlankSet open = blanks_of(sides_) & ~draft_->choices.chosen();
    for (BlankSet rest = open; rest != 0; rest &= rest - 1) draft_->choices.set(first_of(rest), 0);
    const Value before = std::exchange(draft_->ways, draft_->ways * ways);
    goes_on_ = complete(*draft_);
    draft_->ways = before;
    draft_->choices.forget(open);
    return !goes_on_;
  }

  /// Completes the draft with each way to each value. The ways are derived for a few values at a time, since
  /// the ways to all values might not fit in memory.
  bool list(std::pmr::vector<Value>& values, const std::vector<Part*>& roots, BackwardSearch& found) {
    std::ranges::sort(values);
    const auto keeps = wanted_ == Wanted::one ? Derivation::Keep::likely_ways : Derivation::Keep::every_way;
    for (std::size_t first = 0; first < values.size(); first += tuning::values_per_derivation) {
      Table some(meter_->budget());
      for (std::size_t i = first; i < std::min(values.size(), first + tuning::values_per_derivation); ++i)
        some.insert(values[i]);
      const Derivation derivation(found, roots, some, keeps, *meter_);
      for (const Value& value : some) {
        if (!with_each_way(derivation, roots, value, 0)) return !goes_on_ || extreme_ == nullptr;
      }
    }
    return false;
  }

  bool with_each_way(const Derivation& derivation, const std::vector<Part*>& roots, const Value& value,
                     std::size_t side) {
    if (side < sides_.size()) {
      return with_each_way(*derivation.node(*roots[side], value), draft_->forms[first_side_ + side],
                           [&] { return with_each_way(derivation, roots, value, side + 1); });
    }
    const std::uint64_t before = draft_->reported;
    goes_on_ = complete(*draft_);
    // The other statements are the same for every way: if they fail one, they fail all.
    return goes_on_ && wanted_ == Wanted::all && draft_->reported > before;
  }

  bool with_each_way(const Node& node, Form& form, Form::Next next) {
    if (node.ways.empty()) return with_each_number(node, form, next);
    return std::ranges::all_of(node.ways, [&](const Way& way) {
      const auto add_operator = [&] { return form.with_step(way.op, next); };
      const auto add_right = [&] { return with_each_way(*way.right, form, add_operator); };
      return way.left != nullptr ? with_each_way(*way.left, form, add_right) : add_right();
    });
  }

  bool with_each_number(const Node& node, Form& form, Form::Next next) {
    const auto& part = static_cast<const SideParts::SidePart&>(*node.part);
    const bool goes_on = std::ranges::all_of(node.numerals, [&](std::string_view text) {
      for (std::size_t i = 0; part.open != 0 && i < part.numeral->places.size(); ++i) {
        const auto place = static_cast<std::size_t>(static_cast<unsigned char>(part.numeral->places[i]));
        const bool stands_alone = part.numeral->places.size() == 1;
        if (place != 0)
          draft_->choices.set(place - 1, stands_alone ? node.value->numerator() : text[i] - '0');
      }
      return form.with_each(part.run, draft_->grammar, next);
    });
    draft_->choices.forget(part.open);
    return goes_on;
  }

  FillingDraft* draft_;
  const Template* source_;
  Meter* meter_;
  std::size_t first_side_;
  std::span<const TemplateSide> sides_;
  Wanted wanted_;
  const Extreme* extreme_;  // or null
  BlankSet to_choose_;      // before a search
  bool goes_on_ = true;
  bool has_found_ = false;  // if so, falling back on a walk would repeat fillings
};

}  // namespace

bool suits_meeting(const Template& source, std::size_t first_side) {
  const std::span<const TemplateSide> sides = statement_at(source, first_side);
  std::uint64_t forms = 1;
  for (const TemplateSide& side : sides) forms = saturating_product(forms, source.forms(side));
  const bool has_goal = has_goal_among(sides, source);
  if (forms < tuning::fewest_forms_to_meet || source.has_missing_number || (sides.size() == 1 && !has_goal))
    return false;
  for (const TemplateSide& side : sides) {
    if (&side != sides.data() && side.relation != Relation::equal) return false;
    for (std::size_t i = side.first; i < side.last; ++i) {
      if (source.gaps[i].operators.size() > 1 && is_under_unary(source, i, true)) return false;
    }
  }
  const BlankSet open = blanks_left_open(source, sides);
  const std::uint64_t searches = source.choices(blanks_of(sides) & ~open);
  return forms >= saturating_product(searches, 1 + source.choices(open) / tuning::values_asked_per_form);
}

bool meet(FillingDraft& draft, std::size_t first_side) {
  const std::span<const TemplateSide> sides = statement_at(*draft.source, first_side);
  return Meeting(draft, sides, has_goal_among(sides, *draft.source) ? draft.extreme : nullptr)
      .choose_blanks();
}

std::optional<std::size_t> side_to_push(const FillingDraft& draft) {
  const Template& source = *draft.source;
  if (source.sides.back().is_in_condition() || draft.worker->wants() != Wanted::one ||
      draft.extreme != nullptr || source.sides.size() != 2 || source.sides[1].relation == Relation::equal ||
      source.sides[1].relation == Relation::none || !source.blanks.empty())
    return std::nullopt;
  const std::size_t side = source.is_open(source.sides[0]) ? 0 : 1;
  const std::uint64_t forms = source.forms(source.sides[side]);
  if (draft.is_met[side] || source.is_open(source.sides[1 - side]) ||
      source.sides[side].grouping != Grouping::any || forms < tuning::fewest_forms_to_meet ||
      forms > tuning::most_forms_to_meet)
    return std::nullopt;
  return side;
}

bool push_to_extreme(FillingDraft& draft, std::size_t side) {
  const Template& source = *draft.source;
  // Most inequalities have many solutions, and then one of the first forms is quicker to find.
  bool goes_on = true;
  std::uint64_t forms_left = tuning::fewest_forms_to_meet;
  draft.is_met[side] = true;
  draft.forms[side].with_each(draft.grammar.root(source.sides[side]), draft.grammar, [&] {
    goes_on = walk(draft);
    return goes_on && --forms_left > 0;
  });
  draft.is_met[side] = false;
  if (!goes_on) return false;
  const Relation relation = source.sides[1].relation;
  const Extreme extreme{(relation == Relation::greater || relation == Relation::at_least) == (side == 0)};
  return Meeting(draft, std::span(source.sides).subspan(side, 1), &extreme).choose_blanks();
}

}  // namespace getting100::templates
