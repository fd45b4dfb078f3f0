// Choosing digits, the weightiest first. A choice is dropped once the bounds of the equation's polynomial
// leave out 0: in `SEND + MORE = MONEY`, M weighs 9000 and all the rest cannot make up for more than one M.
// The time goes to `Sieve::descend`.
#include <algorithm>
#include <utility>

#include "core/search/domain.hpp"
#include "solve/fill/polynomial.hpp"
#include "solve/fill/search.hpp"
#include "solve/fill/tuning.hpp"

namespace getting100::blanks {
namespace {

/// The largest size that a monomial can have.
Value reach_of(const std::string& monomial, const Value& coefficient) {
  Value reach = coefficient.is_negative() ? -coefficient : coefficient;
  for (std::size_t i = 0; i < monomial.size(); ++i) reach = reach * 9;
  return reach;
}

/// What the choices within one form share.
struct Chooser {
  const Template* source;
  Form* form;
  Digits* digits;
  Worker* worker;
  int shared_depth;  // threads share out the branches that have this many digits chosen

  /// Goes on with `next` for each of `choices` that is this thread's.
  template <class Next>
  [[nodiscard]] bool branch(std::size_t blank, DigitSet choices, int depth, Next next) const {
    return digits->try_each(blank, source->blanks[blank].is_distinct, choices,
                            [&] { return (depth + 1 == shared_depth && !worker->claims()) || next(); });
  }
};

/// `Whole` is a word where no sum can overflow one, and else a Value.
template <class Whole>
class Sieve {
 public:
  Sieve(const Chooser& chooser, const Polynomial& polynomial, std::span<const std::size_t> order, int depth)
      : chooser_(chooser), depth_(depth), levels_(order.size() + 1) {
    std::vector<std::string> monomials{""};  // the constant stays first on every level
    levels_[0].coefficients.resize(polynomial.contains("") ? 0 : 1);
    for (const auto& [monomial, coefficient] : polynomial) {
      if (!monomial.empty()) monomials.push_back(monomial);
      levels_[0].coefficients.push_back(whole(coefficient));
    }
    is_sum_of_distinct_ = std::ranges::all_of(monomials, [](const auto& each) { return each.size() <= 1; });
    for (std::size_t i = 0; i < order.size(); ++i) {
      const Blank& blank = chooser.source->blanks[order[i]];
      const auto alone = polynomial.find({static_cast<char>(order[i])});
      levels_[i].blank = order[i];
      levels_[i].weight = whole(alone == polynomial.end() ? 0 : alone->second);
      is_sum_of_distinct_ = is_sum_of_distinct_ && blank.is_distinct;
      pool_ |= blank.digits;
      monomials = plan(levels_[i], monomials);
      levels_[i + 1].coefficients.resize(monomials.size());
    }
    is_sum_of_distinct_ = is_sum_of_distinct_ &&
                          std::cmp_less_equal(order.size(), std::popcount(pool_ & ~chooser.digits->taken));
  }

  bool descend(std::size_t at) {
    if (at + 1 == levels_.size()) return chooser_.form->report();
    Level& level = levels_[at];
    chooser_.worker->spend(level.monomials.size() + 1);
    return chooser_.branch(level.blank, passing_digits(at), depth_ + static_cast<int>(at), [&] {
      std::vector<Whole>& next = levels_[at + 1].coefficients;
      std::ranges::fill(next, 0);
      const Whole digit = chooser_.digits->of[level.blank];
      for (std::size_t i = 0; i < level.monomials.size(); ++i) {
        Whole term = level.coefficients[i];
        for (std::size_t times = level.monomials[i].exponent; times > 0; --times) term = term * digit;
        next[level.monomials[i].rest] = next[level.monomials[i].rest] + term;
      }
      return descend(at + 1);
    });
  }

 private:
  struct Bounds {
    Whole low = 0;
    Whole high = 0;
  };
  /// A power of the level's blank, times the rest.
  struct Monomial {
    std::size_t exponent;
    std::size_t rest;  // its place on the next level
    Bounds bounds;     // of the rest
  };
  /// The polynomial as it stands when one blank's turn comes.
  struct Level {
    std::size_t blank = 0;
    Whole weight = 0;  // the blank's own coefficient
    std::vector<Monomial> monomials{};
    std::vector<Whole> coefficients{};
    std::vector<Bounds> by_exponent = std::vector<Bounds>(1);
  };

  static Whole whole(const Value& value) {
    if constexpr (std::is_same_v<Whole, Value>) {
      return value;
    } else {
      return value.numerator();
    }
  }

  /// Returns the monomials of the next level.
  std::vector<std::string> plan(Level& level, const std::vector<std::string>& monomials) const {
    std::vector<std::string> rests;
    std::map<std::string, std::size_t> places;
    chooser_.worker->spend(monomials.size());
    for (std::string rest : monomials) {
      const std::size_t exponent = std::erase(rest, static_cast<char>(level.blank));
      Bounds bounds{1, 1};
      for (const char blank : rest) {
        const DigitSet digits = chooser_.source->blanks[static_cast<std::size_t>(blank)].digits;
        bounds = {bounds.low * lowest(digits), bounds.high * highest(digits)};
      }
      const auto [place, is_new] = places.try_emplace(rest, rests.size());
      if (is_new) rests.push_back(rest);
      level.monomials.push_back({exponent, place->second, std::move(bounds)});
      if (exponent >= level.by_exponent.size()) level.by_exponent.resize(exponent + 1);
    }
    return rests;
  }

  void bound_each_monomial(Level& level) const {
    std::ranges::fill(level.by_exponent, Bounds());
    for (std::size_t i = 0; i < level.monomials.size(); ++i) {
      const Whole& coefficient = level.coefficients[i];
      const Bounds& rest = level.monomials[i].bounds;
      Bounds& sum = level.by_exponent[level.monomials[i].exponent];
      sum.low = sum.low + coefficient * (coefficient < 0 ? rest.high : rest.low);
      sum.high = sum.high + coefficient * (coefficient < 0 ? rest.low : rest.high);
    }
  }

  /// Letters differ, so a sum is highest where the greatest weights get the highest digits that are left.
  void bound_sum_of_distinct(std::size_t at) {
    Level& level = levels_[at];
    Bounds sum{level.coefficients[0], level.coefficients[0]};
    const DigitSet left = pool_ & ~chooser_.digits->taken;
    std::array<DigitSet, 2> for_least{left, left};  // for weights from 0 up, and for negative ones
    std::array<DigitSet, 2> for_most{left, left};
    for (std::size_t i = at + 1; i + 1 < levels_.size(); ++i) {
      const Whole& weight = levels_[i].weight;
      const std::size_t sign = weight < 0 ? 1 : 0;
      const unsigned least = lowest(for_least[sign]);
      const unsigned most = highest(for_most[sign]);
      for_least[sign] ^= 1U << least;
      for_most[sign] ^= 1U << most;
      sum.low = sum.low + weight * (sign == 0 ? least : most);
      sum.high = sum.high + weight * (sign == 0 ? most : least);
    }
    level.by_exponent[0] = std::move(sum);
    if (level.by_exponent.size() > 1) level.by_exponent[1] = {level.weight, level.weight};
  }

  DigitSet passing_digits(std::size_t at) {
    Level& level = levels_[at];
    is_sum_of_distinct_ ? bound_sum_of_distinct(at) : bound_each_monomial(level);
    DigitSet passing = 0;
    for (DigitSet rest = chooser_.digits->left_for(chooser_.source->blanks[level.blank]); rest != 0;
         rest &= rest - 1) {
      const unsigned digit = lowest(rest);
      Bounds total = level.by_exponent.back();
      for (std::size_t i = level.by_exponent.size() - 1; i-- > 0;)
        total = {total.low * digit + level.by_exponent[i].low,
                 total.high * digit + level.by_exponent[i].high};
      passing |= (total.low <= 0 && total.high >= 0 ? 1U : 0U) << digit;
    }
    return passing;
  }

  Chooser chooser_;
  int depth_;
  std::vector<Level> levels_;
  bool is_sum_of_distinct_ = false;
  DigitSet pool_ = 0;
};

bool sift(const Chooser& chooser, const Polynomial& polynomial, int depth) {
  std::vector<Value> weights(chooser.source->blanks.size());
  Value total;
  for (const auto& [monomial, coefficient] : polynomial) {
    const Value reach = reach_of(monomial, coefficient);
    total = total + reach;
    for (const char blank : monomial)
      weights[static_cast<std::size_t>(blank)] = weights[static_cast<std::size_t>(blank)] + reach;
  }
  std::vector<std::size_t> order;
  for (std::size_t blank = 0; blank < weights.size(); ++blank) {
    if (!chooser.digits->has(blank)) order.push_back(blank);
  }
  std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
    return weights[a] != weights[b] ? weights[a] > weights[b] : a < b;
  });
  return total.is_word() ? Sieve<std::int64_t>(chooser, polynomial, order, depth).descend(0)
                         : Sieve<Value>(chooser, polynomial, order, depth).descend(0);
}

bool choose_digits(const Chooser& chooser, int depth) {
  const Template& source = *chooser.source;
  auto blank = static_cast<std::size_t>(std::countr_one(chooser.digits->chosen));
  chooser.worker->spend(1);
  if (blank == source.blanks.size()) return chooser.form->report();
  if (source.is_equation()) {
    const Expansion expansion = multiply_out(source, *chooser.form, *chooser.digits, *chooser.worker);
    if (!expansion.obstacle) return sift(chooser, expansion.polynomial, depth);
    blank = *expansion.obstacle;
  }
  return chooser.branch(blank, chooser.digits->left_for(source.blanks[blank]), depth,
                        [&] { return choose_digits(chooser, depth + 1); });
}

}  // namespace

// The backward search has threads of its own, and a walk without digits is as fast as its output.
bool suits_threads(const Template& source) {
  return !source.blanks.empty() && !suits_meeting(source) &&
         saturating_product(source.forms(), source.digit_choices()) >= tuning::choices_worth_threads;
}

bool walk(const Template& source, Digits& digits, Worker& worker) {
  Form form(source, digits, worker);
  const int shared_depth = source.forms() >= tuning::forms_to_share
                               ? 0
                               : std::min(tuning::digits_to_share, static_cast<int>(source.blanks.size()));
  const Chooser chooser{&source, &form, &digits, &worker, shared_depth};
  return FormWalk<Stretches>::run(Stretches(source), form, [&] {
    worker.spend(1);
    return (shared_depth == 0 && !worker.claims()) || choose_digits(chooser, 0);
  });
}

}  // namespace getting100::blanks
