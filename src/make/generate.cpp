// Dealing puzzles: draw, solve, and keep those that are wanted and new. Every decision is taken in
// the order drawn and counts draws, not time, so the result is the same on any machine.
#include "getting100/generate.hpp"

#include <algorithm>

#include "make/draw_solver.hpp"
#include "rate/rate.hpp"

namespace getting100 {
namespace {

/// What depends on how many numbers a puzzle has, since the time to solve it does.
struct Effort {
  std::uint64_t of_draw;  // against `patience`
  std::size_t sample;     // how many puzzles are rated to find the thirds
};
constexpr std::array<Effort, limits::numbers_to_rate + 1> efforts{
    {{}, {1, 3000}, {1, 3000}, {1, 3000}, {1, 3000}, {20, 1500}, {100, 600}, {500, 150}, {2000, 45}}};

/// A large deal is given up after this much effort without a new puzzle: some seconds' worth.
constexpr std::uint64_t patience = 4'000'000;

void check_sizes(const Deal& deal, const Deck& deck) {
  std::string asked = "cannot deal " + std::to_string(deal.fewest_numbers);
  if (deal.most_numbers != deal.fewest_numbers) asked += ".." + std::to_string(deal.most_numbers);
  asked += " NUMBERs";
  if (deal.fewest_numbers > deal.most_numbers) throw InputError(asked + ": expected the lower end first");
  if (deal.fewest_numbers < 1 || deal.most_numbers > limits::numbers_to_rate)
    throw InputError(asked + ": expected 1 to " + std::to_string(limits::numbers_to_rate));
  if (!deal.with_replacement && deal.most_numbers > deck.cards())
    throw InputError(asked + ": the deck has only " + std::to_string(deck.cards()));
}

class Generator {
 public:
  Generator(const Deal& deal, Budget& budget)
      : deal_(&deal), deck_(deal.deck), draw_solver_(deal.rules, budget), budget_(&budget) {
    check_sizes(deal, deck_);
  }

  /// Visits the puzzles that are kept, each once, until `visit` returns false or the summary says why not.
  void each_puzzle(std::uint64_t seed, const Criteria& criteria, DealSummary& summary,
                   FunctionRef<bool(const Candidate&, const Dealer&)> visit) {
    Dealer dealer(*deal_, deck_, seed, *budget_);
    Table kept(*budget_);
    std::uint64_t draws_in_vain = 0;
    std::uint64_t effort_in_vain = 0;
    summary.exhausted = draw_solver_.run(dealer, criteria, [&](const Candidate& candidate) {
      if (!candidate.gave_up.empty()) {
        summary.gave_up = candidate.gave_up;
        summary.limit = candidate.limit;
        return false;
      }
      const std::uint64_t effort = efforts[candidate.draw.size].of_draw;
      effort_ += effort;
      if (const Table::Index known = kept.size();
          candidate.is_kept && kept.insert(candidate.draw.key) == known) {
        draws_in_vain = effort_in_vain = 0;
        return visit(candidate, dealer);
      }
      ++draws_in_vain;
      effort_in_vain += effort;
      if (dealer.is_small() || effort_in_vain < patience) return true;
      summary.limit = Limit::patience;
      summary.gave_up = "no new puzzle in " + std::to_string(draws_in_vain) + " draws";
      return false;
    });
  }

  /// Narrows the criteria to the deal's level. The sample has a seed of its own, so that a puzzle's
  /// level does not depend on the user's. Returns false if the summary says why nothing can be dealt.
  bool choose_third(Criteria& criteria, DealSummary& summary) {
    constexpr std::uint64_t sample_seed = 100;
    constexpr std::size_t smallest_sample = 30;
    std::vector<Rank> ranks;
    each_puzzle(sample_seed, {.unique = criteria.unique, .difficulty = true}, summary,
                [&](const Candidate& candidate, const Dealer&) {
                  ranks.push_back(candidate.rank());
                  return ranks.size() <
                         (effort_ < patience ? efforts[deal_->most_numbers].sample : smallest_sample);
                });
    // A deal that only stopped yielding has still shown what it holds.
    if (ranks.empty() || (!summary.gave_up.empty() && summary.limit != Limit::patience)) return false;
    summary = {};

    std::ranges::sort(ranks);
    const std::array bounds{criteria.from, ranks[ranks.size() / 3], ranks[2 * ranks.size() / 3],
                            criteria.below};
    criteria.difficulty = true;
    criteria.from = bounds[static_cast<std::size_t>(deal_->level) - 1];
    criteria.below = bounds[static_cast<std::size_t>(deal_->level)];
    return true;
  }

 private:
  const Deal* deal_;
  Deck deck_;
  DrawSolver draw_solver_;
  Budget* budget_;
  std::uint64_t effort_ = 0;
};

}  // namespace

Deal Deal::countdown() {
  return {.deck = {Targets(1, 10), Targets(1, 10), 25, 50, 75, 100}};
}

Deal Deal::twenty_four() {
  return {.deck = std::vector(4, Targets(1, 13)),
          .fewest_numbers = 4,
          .most_numbers = 4,
          .targets = 24,
          .rules = {.use_all = true, .fractions = true}};
}

Deal Deal::blanks() {
  return {.deck = {Targets(1, 12)},
          .with_replacement = true,
          .fewest_numbers = 4,
          .most_numbers = 4,
          .targets = {0, 100},
          .templates = true};
}

DealSummary generate(const Deal& deal, std::uint64_t count,
                     const std::function<bool(const Dealt&)>& on_puzzle, const Settings& settings) {
  if (count > limits::puzzles_to_deal)
    throw InputError("COUNT is " + std::to_string(count) + "; the limit is " +
                     std::to_string(limits::puzzles_to_deal));
  check_rules_to_rate(deal.rules, "generate");
  validate(deal.rules, deal.targets, ExtraQuestion::rate);

  Budget budget(settings);
  Generator generator(deal, budget);

  DealSummary summary;
  std::vector<Number> numbers;
  const auto send = [&](const Candidate& candidate, const Dealer& dealer) {
    dealer.read_numbers(candidate.draw, numbers);
    const Number target = dealer.target_of(candidate.draw);
    Dealt dealt{numbers, target.text()};
    if (deal.with_expression) dealt.expression = candidate.expression;
    if (deal.with_difficulty) dealt.difficulty = candidate.difficulty;
    ++summary.dealt;
    if (on_puzzle && !on_puzzle(dealt)) throw Stopped();
    return summary.dealt < count;
  };
  if (count == 0) return summary;

  Summary limits;
  run_within_limits(budget, limits, [&] {
    Criteria criteria{deal.unique, deal.with_expression, deal.with_difficulty};
    if (deal.level == Deal::Level::any || generator.choose_third(criteria, summary))
      generator.each_puzzle(deal.seed, criteria, summary, send);
  });
  summary.stopped = limits.stopped;
  if (limits.limit != Limit::none) {
    summary.gave_up = limits.gave_up;
    summary.limit = limits.limit;
  }
  return summary;
}

}  // namespace getting100
