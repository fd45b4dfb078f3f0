// Dealing puzzles, by rejection sampling: draw numbers and a target, solve the puzzle, and keep it if it is
// wanted and new.
//
//   deal, deck     what to deal from, checked
//   dealer         the random draws
//   examiner       whether one draw is wanted, by asking a Solver
//   draw_solver    examiners on several threads, with their results in the order drawn
//   exclusions     puzzles that must not be dealt
//
// Every decision is taken in the order drawn, and counts draws, not time. So a seed deals the same puzzles on
// any machine. The speed depends on the solver, and on how many draws are rejected.
#include "getting100/generate.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"
#include "generate/deal.hpp"
#include "generate/draw_solver.hpp"
#include "generate/tuning.hpp"

namespace getting100 {
namespace {

class Generator {
 public:
  Generator(const Deal& deal, const Deck& deck, Budget& budget, DealSummary& summary)
      : deal_(&deal), deck_(&deck), draw_solver_(deal, budget), budget_(&budget), summary_(&summary) {}

  /// Visits the puzzles that are kept, each once, until `visit` returns false or the summary says why not.
  void each_puzzle(std::uint64_t seed, const Criteria& criteria,
                   FunctionRef<bool(const Candidate&, const Dealer&)> visit) {
    Dealer dealer(*deal_, *deck_, seed, *budget_);
    Table kept(*budget_);
    const auto is_new = [&](const Draw& draw) {
      const Table::Index known = kept.size();
      return dealer.is_small() || kept.insert(draw.key) == known;
    };
    std::uint64_t draws_in_vain = 0;
    std::uint64_t effort_in_vain = 0;
    summary_->exhausted = draw_solver_.run(dealer, criteria, [&](const Candidate& candidate) {
      const std::uint64_t effort = tuning::efforts[candidate.draw.size].of_draw;
      effort_ += effort;
      if (candidate.difficulty > 0)
        rated_ = {std::min(rated_.lowest, candidate.difficulty),
                  std::max(rated_.highest, candidate.difficulty)};
      if (candidate.is_kept && is_new(candidate.draw)) {
        draws_in_vain = effort_in_vain = 0;
        return visit(candidate, dealer);
      }
      ++draws_in_vain;
      effort_in_vain += effort;
      if (dealer.is_small() || effort_in_vain < tuning::patience) return true;
      summary_->gave_up = GaveUp{Limit::patience, words_for_no_puzzle(draws_in_vain)};
      return false;
    });
  }

  /// Narrows the criteria to the deal's level of difficulty. The borders of a third come from rating a sample
  /// of the deal. That sample has a fixed seed and no exclusions, so that a puzzle's level depends on
  /// neither. Returns false if nothing can be dealt, and then the summary says why.
  bool narrow_to_level(Criteria& criteria) {
    criteria.difficulty = true;
    if (const auto* band = std::get_if<Deal::Band>(&deal_->level)) {
      criteria.from = {band->lowest, 0};
      criteria.below = {std::nextafter(band->highest, criteria.below.first), 0};
      return true;
    }
    constexpr std::uint64_t sample_seed = 100;
    std::vector<Rank> ranks;
    each_puzzle(sample_seed, {.unique = criteria.unique, .difficulty = true},
                [&](const Candidate& candidate, const Dealer&) {
                  ranks.push_back(candidate.rank());
                  return ranks.size() < (effort_ < tuning::patience
                                             ? tuning::efforts[deal_->most_numbers].sample
                                             : tuning::smallest_sample);
                });
    if (ranks.empty()) return false;
    *summary_ = {};  // a sample that ended early is still good, and its end is not that of the deal

    std::ranges::sort(ranks);
    const std::array bounds{criteria.from, ranks[ranks.size() / 3], ranks[2 * ranks.size() / 3],
                            criteria.below};
    const auto third = static_cast<std::size_t>(std::get<Deal::Level>(deal_->level));
    criteria.from = bounds[third - 1];
    criteria.below = bounds[third];
    return true;
  }

 private:
  [[nodiscard]] std::string words_for_no_puzzle(std::uint64_t draws) const {
    const auto* band = std::get_if<Deal::Band>(&deal_->level);
    if (band == nullptr || rated_.highest == 0) return "no new puzzle in " + std::to_string(draws) + " draws";
    std::ostringstream words;
    words << "no new puzzle of difficulty " << band->lowest << ".." << band->highest << " in " << draws
          << " draws; those drawn had " << rated_.lowest << ".." << rated_.highest;
    return words.str();
  }

  const Deal* deal_;
  const Deck* deck_;
  DrawSolver draw_solver_;
  Budget* budget_;
  DealSummary* summary_;
  std::uint64_t effort_ = 0;
  Deal::Band rated_{std::numeric_limits<double>::infinity(), 0};  // all ratings so far
};

}  // namespace

DealSummary generate(const Deal& deal, std::uint64_t count,
                     const std::function<bool(const Dealt&)>& on_puzzle, const Settings& settings) {
  if (count > limits::puzzles_to_deal)
    throw InputError("COUNT is " + std::to_string(count) + "; the limit is " +
                     std::to_string(limits::puzzles_to_deal));
  const Deck deck(deal.deck);
  check_deal(deal, deck);

  DealSummary summary;
  std::vector<Number> numbers;
  const auto send = [&](const Candidate& candidate, const Dealer& dealer) {
    dealer.read_numbers(candidate.draw, numbers);
    const Number target = dealer.target_of(candidate.draw);
    const std::string template_text = deal.templates ? template_of(numbers, target) : "";
    Dealt dealt{.numbers = numbers, .target = target.text(), .template_text = template_text};
    const std::string expression = deal.with_expression ? to_text(candidate.expression) : "";
    const auto tree = [&] { return candidate.expression; };
    const Solution solution{expression, tree, widest_arithmetic};
    dealt.expression = expression;
    if (deal.with_expression) dealt.equation = solution.equation(dealt.target);
    if (deal.with_difficulty && !deal.templates) dealt.difficulty = candidate.difficulty;
    ++summary.dealt;
    if (on_puzzle && !on_puzzle(dealt)) throw Stopped();
    return summary.dealt < count;
  };
  if (count == 0) return summary;

  Budget budget(settings);
  Summary ending;
  run_within_limits(budget, ending, [&] {
    Generator generator(deal, deck, budget, summary);
    Criteria criteria{deal.unique, deal.with_expression, deal.with_difficulty, deal.excluded.get()};
    if (!has_level(deal) || generator.narrow_to_level(criteria))
      generator.each_puzzle(deal.seed, criteria, send);
  });
  summary.stopped = ending.stopped;
  if (ending.gave_up) summary.gave_up = ending.gave_up;
  return summary;
}

}  // namespace getting100
