// Chooses the order in which the sieve takes the blanks (sieve.hpp declares `plan_for`). This is variable
// ordering, done once before the search. It uses rough floating-point estimates, which is safe because any
// order finds the same fillings.
//
// A plan is built greedily. A blank that the earlier blanks all but determine is taken at once. Otherwise the
// plan follows a strategy. In `SEND + MORE = MONEY`, it may start from the weightiest digits, M, S and O,
// which the bounds prune. Or it may start from the units, D, E and Y, which the remainders prune. If the
// search looks long, each strategy is planned, and the plan with the fewest estimated branches wins.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

#include "solve/fill/sieve.hpp"
#include "solve/fill/tuning.hpp"

namespace getting100::templates {
namespace {

/// Roughly the value's magnitude, capped so that products of such sizes stay finite.
double size_of(const Value& value) {
  constexpr double huge = 1e100;
  return std::min(rough_size(value), huge);
}

/// What the estimates need to know of a constraint or checkpoint: the blanks and sizes of its terms.
class Outline {
 public:
  enum class Kind : std::uint8_t { equality, inequality, checkpoint };

  Outline(const Polynomial& polynomial, Kind its_kind, const Template& source) : kind(its_kind) {
    constexpr std::int64_t largest_power_of_ten = 1'000'000'000'000'000'000;
    const Pool& pool = *source.pool;
    terms_.reserve(polynomial.size());
    for (const auto& [monomial, coefficient] : polynomial) {
      if (monomial.empty()) continue;
      const Value word =
          coefficient.is_word() ? coefficient : common_divisor(coefficient, largest_power_of_ten);
      Term term{0, size_of(coefficient), size_of(coefficient), magnitude(word.numerator())};
      for (const char each : monomial) {
        const auto blank = static_cast<std::size_t>(static_cast<unsigned char>(each));
        term.blanks |= only(blank);
        term.reach *= static_cast<double>(pool.values[source.blanks[blank].last - 1] - origin_of(pool));
      }
      blanks |= term.blanks;
      terms_.push_back(term);
    }
  }

  /// While the blanks in `open` are not chosen, about one choice in this many of the other blanks passes. The
  /// chosen terms must add up to within the reach of the open terms, and to a multiple of their common
  /// divisor.
  [[nodiscard]] double strictness(BlankSet open) const {
    if (kind == Kind::inequality) return (open & blanks) == 0 ? 2 : 1;
    if (kind == Kind::checkpoint) return (open & blanks) == 0 ? tuning::strictness_of_a_checkpoint : 1;
    double reach = 0;
    std::uint64_t divisor = 0;
    for (const Term& term : terms_) {
      if ((term.blanks & open) == 0) continue;
      reach += term.reach;
      if (divisor != 1) divisor = std::gcd(divisor, term.coefficient);
    }
    const double step = static_cast<double>(std::max<std::uint64_t>(divisor, 1));
    return step / (reach + step);
  }

  /// Higher for the blank that is to come sooner.
  [[nodiscard]] double urgency(std::size_t blank, bool is_from_units) const {
    double urgency = 0;
    for (const Term& term : terms_) {
      if ((term.blanks & only(blank)) == 0) continue;
      urgency = is_from_units ? std::max(urgency, 1 / term.size) : urgency + term.reach;
    }
    return urgency;
  }

  Kind kind;
  BlankSet blanks = 0;

 private:
  struct Term {
    BlankSet blanks;
    double size;   // of its coefficient
    double reach;  // the largest size that it can have
    std::uint64_t coefficient;
  };

  std::vector<Term> terms_;
};

/// Which blanks a plan takes first, where none is determined.
struct Strategy {
  bool is_from_units = false;      // or else from the weightiest digits
  bool seeks_checkpoints = false;  // or else only the constraints make a blank urgent
};

struct Prospect {
  double branches = 0;  // the values that survive, for each branch of the level before
  double urgency = 0;
};

/// What to expect of each open blank, if it comes next.
void survey(std::span<Prospect> prospects, const Outline& outline, BlankSet open, Strategy strategy) {
  std::array<double, most_blanks> urgencies;  // NOLINT(*-member-init): only those that are set are read
  double highest = 0;
  for (BlankSet rest = open & outline.blanks; rest != 0; rest &= rest - 1)
    highest = std::max(highest,
                       urgencies[first_of(rest)] = outline.urgency(first_of(rest), strategy.is_from_units));
  if (outline.kind == Outline::Kind::checkpoint && !strategy.seeks_checkpoints) highest = 0;
  const double before = outline.strictness(open);
  // A constraint with one open blank fewer counts for four times as much.
  const double share = std::ldexp(1, -2 * std::popcount(open & outline.blanks));
  for (BlankSet rest = open & outline.blanks; rest != 0; rest &= rest - 1) {
    const std::size_t blank = first_of(rest);
    prospects[blank].branches *= before / outline.strictness(open & ~only(blank));
    if (highest > 0) prospects[blank].urgency += share * urgencies[blank] / highest;
  }
}

Plan plan_by(Strategy strategy, std::span<const Outline> outlines, const FillingDraft& draft) {
  const std::vector<Blank>& blanks = draft.source->blanks;
  Plan plan;
  plan.order.reserve(blanks.size());
  std::vector<Prospect> prospects(blanks.size());
  double branches = 1;
  double used_up = 0;
  for (BlankSet open = draft.open(); open != 0; open &= ~only(plan.order.back())) {
    for (std::size_t i = 0; i < blanks.size(); ++i) {
      const auto items = static_cast<double>(blanks[i].last - blanks[i].first);
      prospects[i] = {std::max(items - (blanks[i].uses_up ? used_up : 0), 1.0)};
    }
    for (const Outline& outline : outlines) survey(prospects, outline, open, strategy);
    draft.worker->spend(outlines.size() * blanks.size() * blanks.size());
    std::size_t narrowest = first_of(open);
    std::size_t most_urgent = narrowest;
    for (BlankSet rest = open; rest != 0; rest &= rest - 1) {
      const std::size_t blank = first_of(rest);
      if (prospects[blank].branches < prospects[narrowest].branches) narrowest = blank;
      if (prospects[blank].urgency > prospects[most_urgent].urgency) most_urgent = blank;
    }
    const bool is_determined = prospects[narrowest].branches < tuning::most_branches_of_a_determined_blank;
    const std::size_t next = is_determined ? narrowest : most_urgent;
    if (branches < tuning::branches_to_share && plan.shared_level + 1 == plan.order.size())
      ++plan.shared_level;
    plan.order.push_back(next);
    branches *= prospects[next].branches;
    plan.branches += branches;
    used_up += blanks[next].uses_up ? 1 : 0;
  }
  return plan;
}

/// Gauss-Jordan elimination. It solves the rows for blanks that come as late in the order as possible, in
/// terms of earlier blanks that stay free. Each solved blank then moves up to just after the last free blank
/// of its row, where it has only one possible value.
void eliminate(std::vector<Constraint>& rows, std::vector<std::size_t>& order, FillWorker& worker) {
  const auto name_of = [](std::size_t blank) { return std::string{static_cast<char>(blank)}; };
  std::vector<std::size_t> solved;  // for the first rows
  for (std::size_t level = order.size(); level-- > 0;) {
    const std::string name = name_of(order[level]);
    const auto pivot = rows.begin() + std::ssize(solved);
    const auto has_it = [&](const Constraint& row) { return row.polynomial.contains(name); };
    const auto found = std::find_if(pivot, rows.end(), has_it);
    if (found == rows.end()) continue;
    std::iter_swap(pivot, found);
    for (Constraint& row : rows) {
      worker.spend(row.polynomial.size());
      if (&row != &*pivot && has_it(row))
        add_multiple(row.polynomial, pivot->polynomial, -row.polynomial[name] / pivot->polynomial[name]);
    }
    solved.push_back(order[level]);
  }
  for (Constraint& row : rows) clear_denominators(row.polynomial);
  for (std::size_t i = 0; i < solved.size(); ++i) {
    std::erase(order, solved[i]);
    const auto is_in_row = [&](std::size_t blank) { return rows[i].polynomial.contains(name_of(blank)); };
    order.insert(std::ranges::find_if(std::views::reverse(order), is_in_row).base(), solved[i]);
  }
}

/// Several sums may determine a blank that none of them does alone: seven cells of a magic square of order 4
/// determine the other nine.
void solve_sums(std::vector<Constraint>& constraints, std::vector<std::size_t>& order, FillWorker& worker) {
  const auto is_sum = [](const Constraint& each) {
    const auto is_linear = [](const auto& entry) { return entry.first.size() <= 1; };
    return each.is_equality && std::ranges::all_of(each.polynomial, is_linear);
  };
  if (std::ranges::count_if(constraints, is_sum) < 2) return;
  std::vector<Constraint> rows;
  std::ranges::copy_if(constraints, std::back_inserter(rows), is_sum);
  eliminate(rows, order, worker);
  // The new rows replace the sums whose weights are all 1 or -1. A sum with other weights stays, since its
  // remainders and bounds may prune more than the rows do.
  const auto is_plain = [](const auto& entry) { return entry.first.empty() || entry.second.height() == 2; };
  std::erase_if(constraints, [&](const Constraint& each) {
    return is_sum(each) && std::ranges::all_of(each.polynomial, is_plain);
  });
  std::ranges::move(rows, std::back_inserter(constraints));
}

}  // namespace

Plan plan_for(Expansion& expansion, const FillingDraft& draft) {
  std::vector<Constraint>& constraints = expansion.constraints;
  std::vector<Outline> outlines;
  outlines.reserve(constraints.size() + expansion.checkpoints.size());
  for (const Constraint& each : constraints) {
    outlines.emplace_back(each.polynomial,
                          each.is_equality ? Outline::Kind::equality : Outline::Kind::inequality,
                          *draft.source);
  }
  for (const Checkpoint& each : expansion.checkpoints)
    outlines.emplace_back(each.weights, Outline::Kind::checkpoint, *draft.source);
  const bool has_checkpoints = !expansion.checkpoints.empty();
  Plan plan = plan_by({.seeks_checkpoints = has_checkpoints}, outlines, draft);
  const auto consider = [&](Strategy strategy) {
    if (plan.branches <= tuning::branches_worth_a_second_plan) return;
    Plan other = plan_by(strategy, outlines, draft);
    if (other.branches * tuning::lead_of_a_second_plan < plan.branches) plan = std::move(other);
  };
  if (has_checkpoints) consider({});
  consider({.is_from_units = true});
  solve_sums(constraints, plan.order, *draft.worker);
  return plan;
}

}  // namespace getting100::templates
