// From words to Options, and the checks between options. CLI11 is slow to compile, so it stays in this file.
#include "cli/options/options.hpp"

#include <CLI/CLI.hpp>

#include "cli/options/option_table.hpp"
#include "cli/options/words.hpp"
#include "puzzle/rules.hpp"
#include "support/text.hpp"

namespace getting100::cli {
namespace {

/// Only the options that were typed are declared: all of them would be much of a small puzzle's time.
void take_effect(const std::vector<OptionWords>& typed, Options& options) {
  if (typed.empty()) return;
  const Command command = options.command;
  CLI::App app;
  app.set_help_flag();
  std::vector<std::string> words;
  for (const auto& [spelling, value] : typed) {
    const OptionRow* row = find_option(spelling, command).row;
    const std::string name(row->name());
    const auto effect = [&options, row](const std::string& text) {
      row->effect(options, {std::string(row->name()), text, row->choices});
    };
    if (row->takes_any_text()) {
      effect(value);  // CLI11 would rewrite one such as `[[aabb]]`
      continue;
    }
    words.push_back(name);
    if (!row->value().empty()) words.push_back(value);
    if (app.get_option_no_throw(name) != nullptr) continue;
    if (row->value().empty()) {
      app.add_flag_callback(name, [effect] { effect(""); });
    } else {
      app.add_option_function<std::string>(name, effect)->take_last();
    }
  }
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    throw InputError(escaped(error.what()));
  }
}

/// Puts the game's options first, so that a value that was typed replaces the game's.
std::vector<OptionWords> with_game(const std::vector<OptionWords>& typed, Options& options) {
  const auto game = std::ranges::find(typed.rbegin(), typed.rend(), "--game", &OptionWords::name);
  if (game == typed.rend()) return typed;
  const OptionRow* row = find_option(game->name).row;
  row->effect(options, {game->name, game->value, row->choices});
  const std::vector<std::string_view> words = pieces(options.game->options, " ");
  std::vector<OptionWords> all = sort_words({words.begin(), words.end()}).options;
  for (const OptionWords& option : all) {
    if (std::ranges::count(typed, option.name, &OptionWords::name) == 0)
      options.left_to_game.push_back(option.name);
  }
  all.insert(all.end(), typed.begin(), typed.end());
  return all;
}

Deal deal_of(const GameRow& game) {
  if (game.deal != nullptr) return game.deal();
  std::vector<std::string> names;
  for (const GameRow& other : games()) {
    if (other.deal != nullptr) names.emplace_back(other.name);
  }
  OptionValue{"--game", std::string(game.name)}.refuse(alternatives(names) + " for generate");
}

[[noreturn]] void refuse_for(const CommandRow& command, const Section& section, const OptionRow& row) {
  std::string message = std::string(row.name()) + " is for ";
  const std::size_t opening = message.size();
  for (const CommandRow& other : commands()) {
    if (row.is_for(other.command)) message.append(message.size() > opening ? " and " : "") += other.title();
  }
  message.append(", not for ").append(command.title());
  if (command.command == Command::digits && row.is_for(Command::combine))
    message += "; for numbers in any order, put combine first";
  if (command.command == Command::generate && section.kind == Section::Kind::exclusive)
    message += "; for the answers, give the puzzles to combine --batch";
  throw InputError(message);
}

void check_together(const std::vector<OptionWords>& typed, const CommandRow& command,
                    const Options& options) {
  const OptionRow* answer = nullptr;
  for (const OptionWords& option : typed) {
    const auto [section, row] = find_option(option.name, command.command);
    const std::string name(row->name());
    if (!row->is_for(command.command)) refuse_for(command, *section, *row);
    if (section->kind == Section::Kind::needs_batch && !options.batch)
      throw InputError(name + " is for a file of puzzles: expected --batch FILE too");
    if (section->kind != Section::Kind::exclusive) continue;
    if (answer != nullptr && answer != row) {
      throw InputError(std::string(answer->name()) + " and " + name +
                       " exclude each other: expected one of them");
    }
    answer = row;
  }
}

}  // namespace

void refuse_to_check(const Targets& targets) {
  throw InputError("--check expects a single TARGET, not the range " +
                   quote(targets.first().text() + ".." + targets.last().text()));
}

void check_batch_options(const Options& options) {
  if (!options.arguments.empty()) {
    throw InputError("--batch takes the puzzles from its file: expected no argument such as " +
                     quote(options.arguments[0]));
  }
  const bool is_combine = options.command == Command::combine;
  const std::size_t arguments = is_combine ? 2 : 3;
  const std::size_t named = options.fields.size();
  if (named > 1 && named != arguments && (named != arguments - 1 || !options.target)) {
    throw InputError("--fields has " + std::to_string(named) + " names: expected " +
                     (is_combine ? "NUMBERS,TARGET" : "DIGITS,OPERATORS,TARGET") +
                     ", or one fewer with --target");
  }
  const Targets targets = options.target ? Targets::parse(*options.target) : 1;
  if (options.check && targets.is_range()) refuse_to_check(targets);
  const Question question = options.question.value_or(Question::best);
  is_combine ? validate(options.combine_rules, targets, question)
             : validate(options.digit_rules, targets, question);
}

Options read_options(const std::vector<std::string>& words) {
  SortedWords sorted = sort_words(words);
  const CommandRow& command = command_of(sorted.arguments);
  Options options;
  options.command = command.command;
  options.arguments = std::move(sorted.arguments);
  if (!command.name.empty()) options.arguments.erase(options.arguments.begin());
  const std::vector<OptionWords> all = with_game(sorted.options, options);
  if (command.command == Command::generate)
    options.deal = deal_of(options.game != nullptr ? *options.game : games()[0]);
  take_effect(all, options);
  if (options.command == Command::help || options.command == Command::version) return options;
  check_together(sorted.options, command, options);
  // There is no listing under a unary rule.
  if (!options.question && !unary_operators(options.digit_rules.extras).empty())
    options.question = Question::best;
  return options;
}

}  // namespace getting100::cli
