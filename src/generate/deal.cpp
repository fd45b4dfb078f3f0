// The deals of the well-known games, and the checks on any deal.
#include "generate/deal.hpp"

#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"
#include "solve/rate/rate.hpp"

namespace getting100 {
namespace {

void check_sizes(const Deal& deal, const Deck& deck) {
  std::string asked = "cannot deal " + std::to_string(deal.fewest_numbers);
  if (deal.most_numbers != deal.fewest_numbers) asked += ".." + std::to_string(deal.most_numbers);
  asked += " NUMBERs";
  if (deal.fewest_numbers > deal.most_numbers) throw InputError(asked + ": expected the lower end first");
  const std::size_t fewest = deal.templates ? 2 : 1;
  if (deal.fewest_numbers < fewest || deal.most_numbers > limits::numbers_to_rate)
    throw InputError(asked + ": expected " + std::to_string(fewest) + " to " +
                     std::to_string(limits::numbers_to_rate));
  if (!deal.with_replacement && deal.most_numbers > deck.cards())
    throw InputError(asked + ": the deck has only " + std::to_string(deck.cards()));
}

void check_templates(const Deal& deal) {
  if (has_level(deal)) throw RuleError{"templates have no rating: expected no ", "difficulty"};
  CombineRules others = deal.rules;
  others.operators = CombineRules().operators;
  others.use_all = false;
  if (HandRules(others) != HandRules(CombineRules()))
    throw RuleError{"templates take no rule but ", "operators"};
  validate(FillRules{.operators = deal.rules.operators}, {}, Question::solutions);
  if (HandRules(deal.rules).operators.size() < 2)
    throw RuleError{"one sign would give every answer away: expected ", "operators",
                    " of two or more, such as +-"};
  if (const std::string& first = deal.targets.first().text(); !is_digits(first))
    throw InputError("no template makes " + quote(first) + ": expected a whole TARGET that is not negative");
}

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

void check_deal(const Deal& deal, const Deck& deck) {
  if (!deal.targets.has_two_ends())
    throw InputError("cannot draw a target from " + quote(deal.targets.text()) +
                     ": expected a number, or a range with two ends such as 1..100");
  if (deal.templates) {
    check_templates(deal);
  } else {
    check_rules_to_rate(deal.rules, "generate");
    validate(deal.rules, deal.targets, Question::rate);
  }
  const auto* band = std::get_if<Deal::Band>(&deal.level);
  if (const bool ascends = band == nullptr || band->lowest <= band->highest; !ascends)
    throw InputError("expected the lower end of the band of difficulty first");
  check_sizes(deal, deck);
}

}  // namespace getting100
