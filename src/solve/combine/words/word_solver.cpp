#include "solve/combine/words/word_solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "core/expression/writer.hpp"
#include "core/runtime/test_probe.hpp"
#include "solve/combine/small_puzzle.hpp"
#include "solve/combine/words/simplest_formulas.hpp"
#include "solve/combine/words/sweep.hpp"

namespace getting100::words {
namespace {

/// The targets that a sweep leaves open are searched in blocks of this many, so that memory stays flat.
constexpr std::size_t targets_per_search = 1 << 16;

/// The numbers of a hand as words, ascending: all of them, or as many as a sweep takes and as fit. No step
/// passes the product of all `number + 1`, since `+ - * /` at most multiply those.
class FittingNumbers {
 public:
  explicit FittingNumbers(const Hand& hand) {
    const std::size_t most = std::min(hand.numbers.size(), Sweep::most_numbers);
    for (std::int64_t product = 1; size_ < most; ++size_) {
      // Of a larger hand, numbers of every size are taken.
      const Value& number =
          hand.numbers[most == hand.numbers.size() ? size_ : (size_ + 1) * hand.numbers.size() / most - 1];
      if (__builtin_mul_overflow(product, number.height(), &product)) break;
      numbers_[size_] = magnitude(number.numerator());
    }
  }

  [[nodiscard]] std::span<const Word> words() const { return std::span(numbers_).first(size_); }

 private:
  std::array<Word, Sweep::most_numbers> numbers_{};
  std::size_t size_ = 0;
};

bool has_plain_rules(const Hand& hand) {
  return hand.is_basic() && hand.is_natural() && !hand.fractions;
}

bool fits_whole(const Hand& hand) {
  return FittingNumbers(hand).words().size() == hand.numbers.size();
}

std::string_view view_of(const fmt::format_int& digits) {
  return {digits.data(), digits.size()};
}

/// Answers one question about one hand, a block of targets at a time.
class BlockAnswers {
 public:
  BlockAnswers(const Hand& hand, WordHand& words, AnswerStream& stream)
      : hand_(&hand), words_(&words), stream_(&stream), is_small_(SmallPuzzle::suits(hand)) {}

  void tally(const Table& block) {
    for (const std::uint8_t length : lengths_of(block, *words_)) {
      stream_->summary().solved += length != 0 ? 1 : 0;
      stream_->skip(1);
    }
  }

  void send_lengths(const Table& block) {
    const std::pmr::vector<std::uint8_t> lengths = lengths_of(block, *words_);
    Answer answer{.kind = Answer::Kind::count};
    for (Table::Index i = 0; i < block.size(); ++i) {
      if (lengths[i] == 0) {
        stream_->finish_next({.kind = Answer::Kind::no_solution});
        continue;
      }
      const fmt::format_int target(word_for(block[i]));
      answer.target = view_of(target);
      answer.count = std::string_view("0123456").substr(lengths[i], 1);
      send_solved(answer);
    }
  }

  void send_solutions(const Table& block, bool wants_nearest) {
    SimplestFormulas simplest(*words_);
    const Formula only = block.size() == 1 ? simplest.solve(word_for(block[0])) : Formula();
    const std::span<const Formula> formulas = block.size() == 1 ? std::span(&only, 1) : simplest.solve(block);
    const auto solved_from = [&](std::size_t place) {
      const auto found = std::ranges::find_if(formulas.subspan(place), &Formula::exists);
      return found != formulas.end() ? &*found : nullptr;
    };
    // The solved values on either side of the targets in hand, where this block shows them.
    const Formula* below = nullptr;
    const Formula* above = wants_nearest ? solved_from(0) : nullptr;
    for (std::size_t place = 0; place < formulas.size(); ++place) {
      words_->meter().spend(tuning::lookups_per_store);
      const Formula& formula = formulas[place];
      if (formula.exists()) {
        send_formula(formula, Equation::Result::match);
        below = &formula;
        if (wants_nearest) above = solved_from(place + 1);
      } else if (wants_nearest && below != nullptr && above != nullptr) {
        const bool goes_down = formula.value - below->value <= above->value - formula.value;
        send_formula(goes_down ? *below : *above, Equation::Result::miss);
      } else if (wants_nearest && find_nearest(formula.value, formulas.back().value, simplest)) {
        send_formula(nearest_, Equation::Result::miss);
      } else {
        stream_->finish_next({.kind = Answer::Kind::no_solution});
      }
    }
  }

 private:
  /// Makes `nearest_` the formula for the value nearest to `target`, if there is any value. Later targets
  /// often have the same nearest value. The first that has not, up to `last`, is found by bisection.
  bool find_nearest(Word target, Word last, SimplestFormulas& simplest) {
    if (target < end_of_nearest_) return nearest_.exists();
    const std::optional<Word> nearest = words_->nearest_to(target);
    nearest_ = nearest ? simplest.solve(*nearest) : Formula();
    end_of_nearest_ = target + 1;
    for (Word other = last + 1; end_of_nearest_ < other;) {
      const Word middle = std::midpoint(end_of_nearest_, other);
      if (middle == nearest || (words_->length_of(middle) == 0 && words_->nearest_to(middle) == nearest)) {
        end_of_nearest_ = middle + 1;
      } else {
        other = middle;
      }
    }
    return nearest_.exists();
  }

  void send_formula(const Formula& formula, Equation::Result result) {
    const fmt::format_int value(formula.value);
    const auto send = [&](const Solution& solution) {
      answer_.equation = solution.equation(view_of(value), result);
      if (result == Equation::Result::miss) return stream_->finish_next(answer_);
      answer_.target = view_of(value);
      send_solved(answer_);
    };
    // The Solver gives one target for up to four numbers to SmallPuzzle, so a range must get the same
    // answers.
    if (const auto small =
            is_small_ ? SmallPuzzle::of(*hand_, static_cast<std::int64_t>(formula.value)) : std::nullopt) {
      Expression tree;
      small->solve(tree);
      return send({to_text(tree), [&] { return tree; }, arithmetic_});
    }
    const auto tree = [&] {
      Expression made;
      made.reserve(2 * WordHand::most_numbers);
      formula.add_to(made);
      return made;
    };
    Formula::TextRoom room;
    send({formula.text(room), tree, arithmetic_});
  }

  void send_solved(const Answer& answer) {
    ++stream_->summary().solved;
    stream_->send(answer);
    stream_->skip(1);
  }

  const Hand* hand_;
  WordHand* words_;
  AnswerStream* stream_;
  bool is_small_;
  ArithmeticRules arithmetic_ = hand_->arithmetic();
  Answer answer_{};
  Formula nearest_{};
  Word end_of_nearest_ = 0;  // the first target that `nearest_` may not serve
};

}  // namespace

bool WordSolver::suits(const Hand& hand) {
  return hand.numbers.size() <= WordHand::most_numbers && has_plain_rules(hand) && fits_whole(hand);
}

WordHand& WordSolver::turn_to(const Hand& hand, bool needs_every_way) {
  note(Shortcut::words);
  const TableRules rules{hand.operators, needs_every_way || hand.use_all};
  if (store_ && !store_->serves(rules)) clear();
  if (!store_) store_ = std::make_unique<TableStore>(rules, *budget_);
  hand_.turn_to(FittingNumbers(hand).words(), hand.use_all, *store_);
  return hand_;
}

Summary WordSolver::answer(const Hand& hand, Question question, AnswerStream& stream) {
  const auto answer_block = [&](const Table& block) {
    BlockAnswers answers(hand, turn_to(hand, false), stream);
    if (question == Question::tally) return answers.tally(block);
    if (question == Question::length) return answers.send_lengths(block);
    answers.send_solutions(block, question == Question::nearest);
  };
  return stream.run(answer_block, question != Question::tally);
}

bool WordSolver::can_sweep(const Hand& hand, const Targets& targets) {
  if (!targets.is_range() || !targets.has_two_ends() || !has_plain_rules(hand) ||
      !Value::parse(targets.last().text()).is_word())
    return false;
  return hand.use_all ? hand.numbers.size() <= Sweep::most_numbers_to_use_all && fits_whole(hand)
                      : !FittingNumbers(hand).words().empty();
}

void WordSolver::sweep(const Hand& hand, const Targets& targets, Summary& summary, SearchRest search_rest) {
  note(Shortcut::sweep);
  const Word first = word_for(Value::parse(targets.first().text()));
  const Word last = word_for(Value::parse(targets.last().text()));
  summary.targets = last - first + 1;
  WordHand& words = turn_to(hand, false);
  for (Word start = first; start <= last; start += Sweep::most_targets) {
    const Window window{start, std::min(last, start + Sweep::most_targets - 1)};
    Sweep block(words, window);
    const bool is_settled = block.run() && words.size() == hand.numbers.size();
    summary.solved += block.count_ticks();
    if (is_settled) continue;

    std::vector<std::int64_t> open;
    for (Word target = window.first; target <= window.last; ++target) {
      if (!block.is_ticked(target)) open.push_back(static_cast<std::int64_t>(target));
      if (open.size() == targets_per_search || (target == window.last && !open.empty()))
        search_rest(std::exchange(open, {}));
    }
  }
}

}  // namespace getting100::words
