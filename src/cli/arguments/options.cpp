// From words to Options, and the checks between options. CLI11 is slow to compile, so it stays in this file.
#include "cli/arguments/options.hpp"

#include <CLI/CLI.hpp>

#include "cli/arguments/option_table.hpp"
#include "cli/arguments/words.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

/// Goes before each value, since CLI11 would rewrite an ANSWER such as `[[aabb]]`, or an empty one.
constexpr std::string_view with_value = "=";
constexpr std::string_view without_value = "_";

/// CLI11 settles what options mean together: which of repeated values count, and which options need or
/// exclude others. Only those that were typed are declared, as all would be much of a small puzzle's time.
std::vector<GivenOption> reconcile(const std::vector<GivenOption>& typed) {
  if (typed.empty() || (typed.size() == 1 && typed[0].group->needs.empty())) return typed;
  CLI::App app;
  app.set_help_flag();
  const auto declared = [&](std::string_view name) {
    const std::string key(name);
    return app.get_option_no_throw(key) != nullptr ? app.get_option(key) : app.add_option(key)->take_last();
  };
  std::vector<std::pair<GivenOption, CLI::Option*>> distinct;
  std::vector<std::string> words;
  for (const GivenOption& given : typed) {
    words.emplace_back(given.option->name);
    words.push_back(std::string(given.value ? with_value : without_value) + given.value.value_or(""));
    CLI::Option* option = declared(given.option->name);
    if (std::ranges::any_of(distinct, [&](const auto& other) { return other.second == option; })) continue;
    if (given.option->value.kind == Option::Value::Kind::files) option->take_all();
    if (!given.group->needs.empty()) option->needs(declared(given.group->needs));
    for (const auto& [other, its_option] : distinct) {
      if (given.group->is_exclusive && other.group == given.group) option->excludes(its_option);
    }
    distinct.emplace_back(given, option);
  }
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::ExcludesError& error) {
    throw InputError(std::string(error.what()) + ": expected one of them");
  } catch (const CLI::ParseError& error) {
    throw InputError(error.what());
  }
  std::vector<GivenOption> settled;
  for (const auto& [given, option] : distinct) {
    for (const std::string& word : option->reduced_results()) {
      settled.push_back({given.group, given.option});
      if (word != without_value) settled.back().value = word.substr(with_value.size());
    }
  }
  return settled;
}

/// Takes the command's own of the options with that name.
void choose_for(Command command, GivenOption& given) {
  const GivenOption found = find_option(sections(), given.option->name, command);
  given.group = found.group;
  given.option = found.option;
  if (given.option->is_for(command)) return;
  Commands others = 0;
  for (const CommandRow& row : commands())
    others |= find_option(sections(), given.option->name, row.command).option->commands;
  const bool is_answer =
      command == Command::generate && given.group->is_exclusive && given.option->is_for(Command::combine);
  throw InputError(
      std::string(given.option->name) + " is for " + names_of(others) + ", not for " +
      names_of(only(command)) +
      (is_answer ? "; for the answers, give the puzzles to combine --batch, or blanks to fill --batch" : ""));
}

/// Says whether the first argument was `word`.
bool take_word(std::string_view word, std::vector<std::string>& arguments) {
  if (arguments.empty() || arguments[0] != word) return false;
  arguments.erase(arguments.begin());
  return true;
}

}  // namespace

void read_options(const std::vector<std::string>& words, Options& options) {
  SortedWords sorted = sort_words(words);
  options.arguments = std::move(sorted.arguments);
  options.help = take_word("help", options.arguments);
  if (const CommandRow* row = find_command(options.arguments.empty() ? "" : options.arguments[0])) {
    options.command = row->command;
    options.names_command = take_word(row->name, options.arguments);
  }
  // These two are answered whatever else is asked.
  for (const GivenOption& given : sorted.options) {
    if (given.option->name == "--help" || given.option->name == "--version") configure(options, {&given, 1});
  }
  if (options.help || options.version) return;

  for (GivenOption& given : sorted.options) choose_for(options.command, given);
  configure(options, reconcile(sorted.options));
  if (options.title && options.format != Format::html)
    throw InputError("--title is for a worksheet: expected --format html too");
}

Options read_options(const std::vector<std::string>& words) {
  Options options;
  read_options(words, options);
  return options;
}

void refuse_to_check(const Targets& targets) {
  throw InputError("--check expects a single TARGET, not the range " + quote(targets.text()));
}

void check_batch_options(const Options& options) {
  if (!options.arguments.empty()) {
    throw InputError("--batch takes the puzzles from its file: expected no argument such as " +
                     quote(options.arguments[0]));
  }
  const std::size_t named = options.fields.size();
  const auto refuse_fields = [&](const std::string& expected) {
    throw InputError("--fields has " + std::to_string(named) + " names: expected " + expected);
  };
  if (options.command == Command::fill) {
    if (named > 1) refuse_fields("one, for the TEMPLATE");
    validate(options.fill_rules, {}, options.question.value_or(Question::best));
    return;
  }
  const bool is_combine = options.command == Command::combine;
  const std::size_t arguments = is_combine ? 2 : 3;
  if (named > 1 && named != arguments && (named != arguments - 1 || !options.target))
    refuse_fields(std::string(is_combine ? "NUMBERS" : "DIGITS,OPERATORS") +
                  ",TARGET, or one fewer with --target");
  const Targets targets = options.target ? Targets::parse(*options.target) : 1;
  if (options.check && targets.is_range()) refuse_to_check(targets);
  const Question question = options.question.value_or(Question::best);
  is_combine ? validate(options.combine_rules, targets, question)
             : validate(options.digit_rules, targets, question);
}

}  // namespace getting100::cli
