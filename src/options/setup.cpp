// Applies options to a Setup: the game first, so that the other options add to it or override it. It also
// goes the other way, from a game or a RuleError to the names of options, for the help and for messages.
#include <algorithm>
#include <array>
#include <random>

#include "core/puzzle/rules.hpp"
#include "options/options.hpp"

namespace getting100 {
namespace {

Commands commands_of(const Game& game) {
  return (game.rules ? only(Command::combine) : 0) | (game.deal != nullptr ? only(Command::generate) : 0) |
         (game.fill_rules ? only(Command::fill) : 0);
}

void take_effect(const GivenOption& given, Setup& setup) {
  const Option& option = *given.option;
  setup.given.push_back(given);
  if (const auto* flag = std::get_if<Option::Flag>(&option.effect)) {
    (*flag)(setup) = given.is_on;
    return;
  }
  std::get<Option::Action>(option.effect)(setup, {std::string(option.name), given.value.value_or(""),
                                                  option.choices(only(setup.command)), !given.value});
}

/// Short enough to copy by hand.
std::uint64_t short_random_seed() {
  return std::random_device()() % 1'000'000'000;
}

bool is_left_to_game(std::string_view name, const Setup& setup) {
  return setup.game != nullptr && !has_option(setup.given, name) && has_option(options_of(*setup.game), name);
}

}  // namespace

bool has_option(std::span<const GivenOption> given, std::string_view name) {
  return std::ranges::any_of(given, [&](const GivenOption& each) { return each.option->name == name; });
}

std::vector<std::string> Option::choices(Commands under) const {
  std::vector<std::string> names;
  for (const Choice& choice : value.choices) {
    if ((choice.commands & under) != 0) names.emplace_back(choice.name);
  }
  if (value.kind != Value::Kind::game) return names;
  for (const Game& game : games()) {
    if ((commands_of(game) & under) != 0) names.emplace_back(game.name);
  }
  return names;
}

GivenOption find_option(std::span<const OptionGroup> groups, std::string_view name, Command command) {
  GivenOption found;
  for (const OptionGroup& group : groups) {
    for (const Option& option : group.options) {
      if (name.empty() || (option.name != name && option.letter != name)) continue;
      if (found.option == nullptr || option.is_for(command)) found = {&group, &option};
    }
  }
  return found;
}

void configure(Setup& setup, std::span<const GivenOption> given) {
  if (setup.command == Command::generate) setup.deal = Deal::countdown();
  for (const bool is_game : {true, false}) {
    for (const GivenOption& each : given) {
      if ((each.option->value.kind == Option::Value::Kind::game) == is_game) take_effect(each, setup);
    }
  }
  const CombineRules& rules = setup.combine_rules;
  setup.digit_rules.extras = rules.extras;
  setup.digit_rules.max_power_digits = setup.fill_rules.max_power_digits = rules.max_power_digits;
  setup.fill_rules.operators = rules.operators;
  setup.fill_rules.parens = setup.digit_rules.parens;
  setup.fill_rules.left_to_right = setup.digit_rules.left_to_right;
  if (setup.command != Command::generate) return;
  setup.deal.rules = rules;
  setup.deal.seed = setup.seed ? *setup.seed : short_random_seed();
}

std::vector<GivenOption> options_of(const Game& game) {
  const CombineRules plain;
  Setup setup{.combine_rules = game.rules.value_or(plain)};  // NOLINT(*const-correctness): a Flag takes it
  const CombineRules& rules = setup.combine_rules;
  std::vector<GivenOption> parts;
  for (const OptionGroup& group : option_groups()) {
    for (const Option& option : group.options) {
      const auto* flag = std::get_if<Option::Flag>(&option.effect);
      if (flag != nullptr && (*flag)(setup)) parts.push_back({&group, &option});
      if (option.name == option_for("operators") && rules.operators != plain.operators)
        parts.push_back({&group, &option, rules.operators});
      if (option.name == option_for("surds") && rules.extras.surds != 0)
        parts.push_back({&group, &option, std::to_string(rules.extras.surds)});
      if (option.name == option_for("max_power_digits") && rules.max_power_digits != plain.max_power_digits)
        parts.push_back({&group, &option, std::to_string(rules.max_power_digits)});
    }
  }
  return parts;
}

std::string option_for(std::string rule) {
  constexpr auto irregular = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"operators", "--ops"},
      {"clues", "--clue"},
      {"generate", "generate"},
      {"level", "--difficulty"},
      {"templates", "--game blanks"},
      {"nerdle", "--game nerdle"},
  });
  for (const auto& [name, option] : irregular) {
    if (rule == name) return std::string(option);
  }
  std::ranges::replace(rule, '_', '-');
  return rule.insert(0, 2, '-');
}

std::string cause_of(const InputError& error, const Setup& setup) {
  const auto* rule_error = dynamic_cast<const RuleError*>(&error);
  if (rule_error == nullptr) return error.what();
  bool has_named_game = false;
  return rule_error->worded([&](const std::string& rule) {
    std::string option = option_for(rule);
    if (is_left_to_game(option, setup) && !std::exchange(has_named_game, true))
      option.append(" (part of --game ").append(setup.game->name) += ')';
    return option;
  });
}

bool has_unary_rule(const ExtraRules& extras) {
  return !unary_operators(extras).empty();
}

}  // namespace getting100
