// Dealing puzzles, through the library.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <thread>

#include "reference/reference.hpp"
#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"
#include "support/rating.hpp"

namespace getting100::test {
namespace {

struct Round {
  std::vector<Number> numbers;
  std::string target;
  std::string expression;
  double difficulty;
  std::string template_text;

  bool operator==(const Round&) const = default;
};

struct Dealing {
  std::vector<Round> rounds;
  DealSummary summary;
};

Dealing deal_out(const Deal& deal, std::uint64_t count, const Settings& settings = {}) {
  Dealing dealing;
  const auto keep = [&](const Dealt& dealt) {
    dealing.rounds.push_back({{dealt.numbers.begin(), dealt.numbers.end()},
                              std::string(dealt.target),
                              std::string(dealt.expression),
                              dealt.difficulty.value_or(-1),
                              std::string(dealt.template_text)});
    return true;
  };
  dealing.summary = generate(deal, count, keep, settings);
  REQUIRE(dealing.summary.dealt == dealing.rounds.size());
  return dealing;
}

std::string name_of(std::vector<Number> numbers, const std::string& target) {
  std::ranges::sort(numbers);
  return command_for({numbers}) + ' ' + target;
}

std::set<std::string> names_in(const Dealing& dealing) {
  std::set<std::string> names;
  for (const Round& round : dealing.rounds)
    REQUIRE(names.insert(name_of(round.numbers, round.target)).second);
  return names;
}

Deal from(const Targets& numbers, std::size_t size, const Targets& targets, const CombineRules& rules = {}) {
  return {{numbers}, true, size, size, targets, rules};
}

}  // namespace

TEST_CASE("dealing refuses what the model of a player does not know") {
  for (const CombineRules& rules : rules_without_a_rating()) {
    CHECK_THROWS_AS(deal_out(from({1, 9}, 2, 3, rules), 1), RuleError);
  }
  for (const Deal& deal :
       {from({1, 9}, 0, 3), from({1, 9}, 9, 3), from({-1, 9}, 2, 3), from(Number::parse("1/2"), 2, 3),
        from({1, 9}, 2, -3), Deal{}, from({1, 9}, 2, Targets::parse("all")),
        from({1, 9}, 2, Targets::parse("1..")), from(Targets::parse("1.."), 2, 3),
        Deal{.deck = {Targets(1, 5)}}, Deal{.deck = {Targets(1, 9)}, .fewest_numbers = 7}})
    CHECK_THROWS_AS(deal_out(deal, 1), InputError);
  CHECK_THROWS_AS(deal_out(Deal::countdown(), 10'000'001), InputError);
}

TEST_CASE("a small deal gives every solvable puzzle once, and says that there are no more") {
  const int round = GENERATE(range(0, rounds(12)));
  Random random(round);
  const std::vector<Number> cards{0, 2, 3, 3, 4, 4, 5, 9};
  const Deal deal{.deck = {Targets(2, 4), 9, Targets(3, 5), 0},
                  .with_replacement = random.percent(50),
                  .fewest_numbers = random.between(1, 2),
                  .most_numbers = 3,
                  .targets = {0, 11},
                  .rules = {random.percent(50), random.percent(50)},
                  .unique = random.percent(30),
                  .seed = random.between(0, 1000)};
  std::set<std::string> expected;
  std::set<std::vector<Number>> hands;
  for (std::size_t size = deal.fewest_numbers; size <= 3; ++size) {
    for (std::size_t code = 0; code < std::size_t{1} << 3 * size; ++code) {
      std::multiset<std::size_t> places;
      for (std::size_t i = 0; i < size; ++i) places.insert(code >> 3 * i & 7);
      std::vector<Number> numbers(size);
      std::ranges::transform(places, numbers.begin(), [&](std::size_t place) { return cards[place]; });
      if (deal.with_replacement || std::ranges::adjacent_find(places) == places.end()) hands.insert(numbers);
    }
  }
  for (const std::vector<Number>& numbers : hands) {
    for (int target = 0; target <= 11; ++target) {
      const std::size_t solutions = reference::distinct_solutions({numbers, deal.rules}, target);
      const bool is_given = !deal.rules.use_all && std::ranges::count(numbers, Number(target)) > 0;
      if (!is_given && (deal.unique ? solutions == 1 : solutions > 0))
        expected.insert(name_of(numbers, std::to_string(target)));
    }
  }
  const Dealing all = deal_out(deal, 10'000);
  CHECK(all.summary.exhausted);
  CHECK(names_in(all) == expected);
  CHECK(!deal_out(deal, expected.size()).summary.exhausted);
}

TEST_CASE("even the rarest puzzles of a small deal come") {
  Deal deal = from(1, 8, 16, {.use_all = true, .operators = "+"});
  deal.deck.assign(99, 1);
  deal.deck.emplace_back(2);
  CHECK(names_in(deal_out(deal, 2)) == std::set{name_of(std::vector<Number>(8, 2), "16")});
  CHECK(names_in(deal_out(Deal::twenty_four(), 2000)).size() == 1362);
}

TEST_CASE("puzzles come as often as a fair deal brings them") {
  // Of 36 throws of two dice, one is a double 6, and two are a 5 and a 6.
  Deal dice = from({1, 6}, 2, {11, 12}, {.operators = "+"});
  int elevens = 0;
  for (dice.seed = 0; dice.seed < 600; ++dice.seed)
    elevens += deal_out(dice, 1, {.jobs = 1, .max_memory = 1 << 24}).rounds.at(0).target == "11" ? 1 : 0;
  CHECK(std::abs(elevens - 400) < 40);

  // A rejected draw's size is drawn anew, and 1.6% of pairs, 3.5% of triples and 13% of fours are solvable.
  Deal mixed = from({1, 100}, 4, {10, 100}, {.use_all = true});
  mixed.fewest_numbers = 2;
  const auto pairs =
      std::ranges::count(deal_out(mixed, 1000).rounds, 2U, [](const Round& r) { return r.numbers.size(); });
  CHECK(std::abs(pairs - 88) < 35);
}

TEST_CASE("a seed decides the puzzles, with any number of jobs") {
  Deal deal = Deal::countdown();
  deal.seed = 7;
  deal.with_expression = deal.with_difficulty = true;
  const Dealing alone = deal_out(deal, 300, {.jobs = 1});
  CHECK(alone.rounds == deal_out(deal, 300, {.jobs = 3}).rounds);
  CHECK(name_of(alone.rounds[0].numbers, alone.rounds[0].target) == name_of({4, 5, 7, 7, 10, 75}, "481"));
  for (const Round& round : alone.rounds) {
    CHECK(reference::read(round.expression).value == mpq_class(round.target));
    CHECK(round.difficulty == rating({round.numbers}, Targets::parse(round.target)));
  }
  deal.seed = 8;
  CHECK(deal_out(deal, 1).rounds[0] != alone.rounds[0]);
}

TEST_CASE("several threads deal what one does, and stop together") {
  Deal deal = GENERATE(Deal::twenty_four(), from({2, 6}, 6, {100, 300}));
  deal.with_expression = deal.with_difficulty = true;
  const std::uint64_t count = 300;
  CHECK(deal_out(deal, count, {.jobs = 4}).rounds == deal_out(deal, count, {.jobs = 1}).rounds);

  std::uint64_t calls = 0;
  bool is_on_caller = true;
  const auto stop_at_count = [&, caller = std::this_thread::get_id()](const Dealt&) {
    is_on_caller = is_on_caller && std::this_thread::get_id() == caller;
    return ++calls < count;
  };
  CHECK(generate(deal, 1000, stop_at_count, {.jobs = 4}).stopped);
  CHECK((calls == count && is_on_caller));
}

TEST_CASE("a memory limit ends a deal at the same puzzle, with any number of jobs") {
  Deal deal = Deal::countdown();
  deal.with_difficulty = true;
  const std::size_t memory = GENERATE(as<std::size_t>(), 1 << 16, 1 << 20, 1 << 22);
  const Dealing alone = deal_out(deal, 60, {.jobs = 1, .max_memory = memory});
  const Dealing shared = deal_out(deal, 60, {.jobs = 16, .max_memory = memory});
  CHECK(alone.rounds == shared.rounds);
  CHECK(alone.summary.gave_up.value_or(GaveUp()).message ==
        shared.summary.gave_up.value_or(GaveUp()).message);
  if (memory == 1 << 16)
    CHECK(alone.summary.gave_up.value_or(GaveUp()).message == "reached the memory limit of 0.0625 MiB");
}

TEST_CASE("the levels part a deal into thirds, whatever the seed") {
  Deal deal = Deal::twenty_four();
  deal.with_difficulty = true;
  std::set<std::string> names;
  double hardest_so_far = 0;
  for (const Deal::Level level : {Deal::Level::easy, Deal::Level::medium, Deal::Level::hard}) {
    deal.level = level;
    ++deal.seed;
    const Dealing third = deal_out(deal, 2000);
    CHECK(third.rounds.size() == 454);
    const auto [easiest, hardest] = std::ranges::minmax(third.rounds, {}, &Round::difficulty);
    CHECK(easiest.difficulty >= std::exchange(hardest_so_far, hardest.difficulty));
    names.merge(names_in(third));
  }
  CHECK(names.size() == 1362);
}

TEST_CASE("only natural numbers are dealt") {
  for (const char* number : {"-3", "1/2", "0.5"})
    CHECK_THROWS_AS(deal_out(from(Number::parse(number), 2, 1), 1), InputError);
}

TEST_CASE("a deal's solutions and ratings are those that the solver gives") {
  const int round = GENERATE(range(0, rounds(8)));
  Random random(round);
  Deal deal = from(0, 6, {0, random.percent(50) ? 40 : 999}, {.use_all = random.percent(25)});
  deal.deck.clear();
  for (const Number& number :
       draw_numbers(random, {{0, 1, 2, 3, 4, 6}, {1, 2, 5, 7, 10, 25, 75, 100}, {0, 3, 200, 254, 255}}, 9))
    deal.deck.emplace_back(number);
  deal.with_replacement = random.percent(50);
  deal.fewest_numbers = 5;
  deal.with_expression = deal.with_difficulty = true;
  const Dealing dealing = deal_out(deal, 40);
  CHECK(dealing.rounds.size() >= 20);
  for (const Round& dealt : dealing.rounds) {
    const CombinePuzzle puzzle{dealt.numbers, deal.rules};
    CAPTURE(command_for(puzzle), dealt.target);
    Solver solver;
    CHECK(dealt.difficulty == rating(puzzle, Targets::parse(dealt.target)));
    CHECK(dealt.expression == ask(solver, puzzle, dealt.target, Question::best).at(0).expression);
  }
}

TEST_CASE("a band keeps the puzzles that are so rated, both ends included") {
  Deal deal = Deal::twenty_four();
  deal.with_difficulty = true;
  std::vector<Round> expected = deal_out(deal, 2000).rounds;
  std::erase_if(expected,
                [](const Round& round) { return round.difficulty < 8.1 || round.difficulty > 8.3; });
  REQUIRE(std::ranges::count(expected, 8.1, &Round::difficulty) > 0);
  REQUIRE(std::ranges::count(expected, 8.3, &Round::difficulty) > 0);
  deal.level = Deal::Band{8.1, 8.3};
  const Dealing band = deal_out(deal, 2000);
  CHECK((band.summary.exhausted && band.rounds == expected));

  deal.level = Deal::Band{9, 8};
  CHECK_THROWS_AS(deal_out(deal, 1), InputError);
}

TEST_CASE("an excluded puzzle is passed over, and the others come as before") {
  Deal deal = from({1, 6}, 3, {10, 20});
  deal.level = GENERATE(Deal::Level::any, Deal::Level::hard);
  std::vector<Round> expected;
  const auto excluded = std::make_shared<Exclusions>();
  Random random(0);
  for (Round round : deal_out(deal, 1000).rounds) {
    if (random.percent(50)) {
      expected.push_back(round);
      continue;
    }
    std::ranges::next_permutation(round.numbers);
    excluded->add(round.numbers, Targets::parse(round.target));
  }
  deal.excluded = excluded;
  const Dealing rest = deal_out(deal, 1000);
  CHECK((rest.summary.exhausted && rest.rounds == expected && expected.size() > 20));
}

TEST_CASE("exclusions tell a puzzle from those like it") {
  using Numbers = std::vector<Number>;
  Exclusions excluded;
  for (std::int64_t target = 0; target < 20'000; target += 2) excluded.add(Numbers{1, 23, 23}, target);
  int mistakes = 0;
  for (std::int64_t target = 0; target < 20'000; ++target)
    mistakes += excluded.contains(Numbers{23, 1, 23}, target) == (target % 2 == 0) ? 0 : 1;
  CHECK(mistakes == 0);
  for (const Numbers& other : {Numbers{1, 23}, Numbers{1, 1, 23}, Numbers{12, 3, 23}, Numbers{0, 1, 23, 23}})
    CHECK(!excluded.contains(other, 2));

  const auto has = [](std::string_view targets, std::string_view target) {
    Exclusions range;
    range.add(Numbers{2, 7}, Targets::parse(targets));
    return range.contains(Numbers{7, 2}, Number::parse(target));
  };
  CHECK((has("3..9", "3") && has("3..9", "9") && has("3..", "14") && has("all", "7/2") && has("3.5", "7/2")));
  CHECK(!(has("3..9", "2") || has("3..9", "10") || has("3..9", "7/2") || has("3..", "2")));
}

TEST_CASE("dealing always ends, and says why") {
  Deal none = from({1, 3}, 2, 100);
  CHECK(deal_out(none, 1).summary.exhausted);
  none.level = Deal::Level::hard;
  CHECK(deal_out(none, 1).summary.exhausted);

  const DealSummary barren = deal_out(from(1, 8, {1'000'000, 9'000'000}), 1).summary;
  CHECK((!barren.exhausted && barren.gave_up.value_or(GaveUp()).message == "no new puzzle in 2000 draws"));
  CHECK(barren.gave_up.value_or(GaveUp{Limit::machine}).limit == Limit::patience);

  Deal too_easy = from({20, 23}, 5, {1000, 100'000});
  too_easy.level = Deal::Band{0, 0.5};
  const std::string message = deal_out(too_easy, 1).summary.gave_up.value_or(GaveUp()).message;
  CHECK(message.starts_with("no new puzzle of difficulty 0..0.5 in 200000 draws; those drawn had "));

  const DealSummary cramped =
      deal_out(from({1, 1000}, 3, {1, 100}), 100'000, {.max_memory = 100'000}).summary;
  CHECK((cramped.gave_up.value_or(GaveUp{Limit::machine}).limit == Limit::memory &&
         cramped.gave_up.value_or(GaveUp()).message.starts_with("reached the memory limit")));

  const DealSummary hurried =
      deal_out(from({1, 1000}, 8, 123'456'789), 1, {.time_limit = std::chrono::nanoseconds(1)}).summary;
  CHECK((hurried.gave_up.value_or(GaveUp{Limit::machine}).limit == Limit::time &&
         hurried.gave_up.value_or(GaveUp()).message.starts_with("reached the time limit")));

  CHECK(generate(Deal::countdown(), 100, [](const Dealt&) { return false; }).stopped);
  CHECK(generate(Deal::countdown(), 10'000'000, {}, {.on_progress = [](std::size_t) { return false; }})
            .stopped);
}

TEST_CASE("a deal of templates gives each that has a filling, once") {
  Deal deal = Deal::blanks();
  deal.deck = {Targets(0, 3), 3};
  deal.with_replacement = GENERATE(true, false);
  deal.unique = GENERATE(true, false);
  deal.rules.operators = GENERATE("+-*/", "-/");
  deal.fewest_numbers = deal.most_numbers = 3;
  deal.targets = {0, 6};
  deal.with_expression = deal.with_difficulty = true;

  // In `a _ b _ c`, the steps are the whole and one of `a _ b` and `b _ c`.
  const auto is_natural = [](const std::string& text) {
    const auto value = reference::read(text).value;
    return value && value->get_den() == 1 && *value >= 0;
  };
  std::map<std::string, std::set<std::string>> fillings;
  for (int code = 0; code < 64; ++code) {
    const std::array digits{code / 16, code / 4 % 4, code % 4};
    const auto is_in_deck = [&](int digit) { return std::ranges::count(digits, digit) <= 1 + digit / 3; };
    if (!deal.with_replacement && !std::ranges::all_of(digits, is_in_deck)) continue;
    const auto step = [&](std::size_t at, char sign) {
      return std::to_string(digits[at]) + ' ' + sign + ' ' + std::to_string(digits[at + 1]);
    };
    for (const char first : deal.rules.operators) {
      for (const char second : deal.rules.operators) {
        const bool second_leads = (first == '+' || first == '-') && (second == '*' || second == '/');
        const std::string text = step(0, first) + step(1, second).substr(1);
        if (!is_natural(text) || !is_natural(second_leads ? step(1, second) : step(0, first))) continue;
        if (const mpq_class value = reference::read(text).value.value_or(0); value <= 6)
          fillings[step(0, '_') + step(1, '_').substr(1) + " = " + value.get_str()].insert(text);
      }
    }
  }
  if (deal.unique) std::erase_if(fillings, [](const auto& entry) { return entry.second.size() > 1; });

  const Dealing all = deal_out(deal, 1000, {.jobs = 3});
  CHECK((all.summary.exhausted && all.rounds.size() == fillings.size()));
  for (const Round& round : all.rounds) {
    CAPTURE(round.template_text);
    CHECK((fillings[round.template_text].contains(round.expression) && round.difficulty == -1));
    fillings.erase(round.template_text);
  }
}

TEST_CASE("an excluded template is known by its numbers in order, however it is spaced") {
  Deal deal = Deal::blanks();
  deal.deck = {2, 4};
  deal.fewest_numbers = deal.most_numbers = 2;
  deal.targets = 6;
  const auto excluded = std::make_shared<Exclusions>();
  deal.excluded = excluded;
  for (const char* text : {"2___4=6", "4 + 2 = 6", "-4 _ 2 = 6", "4 = 2 _ 6", "4 _ 2"})
    excluded->add_template(text);
  const Dealing rest = deal_out(deal, 5);
  REQUIRE(rest.rounds.size() == 1);
  CHECK(rest.rounds[0].template_text == "4 _ 2 = 6");
  CHECK_THROWS_AS(excluded->add_template("2 _ _ 4"), InputError);
}

TEST_CASE("templates have no rating, and no rule but their operators") {
  const auto refuses = [](const std::function<void(Deal&)>& change) {
    Deal deal = Deal::blanks();
    change(deal);
    CHECK_THROWS_AS(deal_out(deal, 1), InputError);
  };
  refuses([](Deal& deal) { deal.level = Deal::Level::easy; });
  refuses([](Deal& deal) { deal.level = Deal::Band{1, 2}; });
  refuses([](Deal& deal) { deal.rules.fractions = true; });
  refuses([](Deal& deal) { deal.rules.operators = "++"; });
  refuses([](Deal& deal) { deal.targets = {-1, 5}; });
  refuses([](Deal& deal) { deal.fewest_numbers = 1; });
}

TEST_CASE("numbers and targets past a word are dealt too") {
  const Targets huge = Targets::parse("18446744073709551615..18446744073709551617");
  const Dealing dealing = deal_out(from(huge, 2, Number::parse("36893488147419103232")), 5);
  CHECK(dealing.summary.exhausted);
  CHECK(names_in(dealing).size() == 2);
}

}  // namespace getting100::test
