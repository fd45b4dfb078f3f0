// From words to Options, and the checks between options. CLI11 is slow to compile, so it stays in this file.
#include "cli/arguments/options.hpp"

#include <CLI/CLI.hpp>

#include "cli/arguments/option_table.hpp"
#include "cli/arguments/words.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

/// Declaring every option would take much of a small puzzle's time, so only those that may be meant are.
bool may_be_among(const std::vector<std::string>& words, const Option& option) {
  return std::ranges::any_of(words, [&](const std::string& word) {
    return word.starts_with("--")
               ? word.starts_with(option.name)
               : !option.letter.empty() && word.find(option.letter[1]) != std::string::npos;
  });
}

CLI::Option* declare(const Option& option, CLI::App& app) {
  const std::string name(option.name);
  if (CLI::Option* known = app.get_option_no_throw(name)) return known;
  const std::string names = option.letter.empty() ? name : std::string(option.letter) + ',' + name;
  return (option.needs_value() ? app.add_option(names) : app.add_flag(names))->take_all();
}

void declare_options(const std::vector<std::string>& words, CLI::App& app) {
  for (const OptionGroup& group : sections()) {
    for (const Option& option : group.options) {
      if (!may_be_among(words, option)) continue;
      CLI::Option* declared = declare(option, app);
      if (!group.needs.empty())
        declared->needs(declare(*find_option(sections(), group.needs, {}).option, app));
      for (const Option& other : group.options) {
        if (group.is_exclusive && &other != &option && may_be_among(words, other) &&
            exclude_each_other(option, other))
          declared->excludes(declare(other, app));
      }
    }
  }
}

struct ParsedOptions {
  std::vector<GivenOption> given;       // of repeated ones the last, unless they add up
  std::optional<std::string> conflict;  // between them; it yields to --help, and to a foreign option
};

ParsedOptions parse_options(const std::vector<std::string>& words, Command command) {
  ParsedOptions parsed;
  if (words.empty()) return parsed;
  CLI::App app;
  app.allow_extras()->set_help_flag();
  declare_options(words, app);
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::ExcludesError& error) {
    parsed.conflict = std::string(error.what()) + ": expected one of them";
  } catch (const CLI::ParseError& error) {
    parsed.conflict = error.what();
  }
  for (const std::string& unknown : app.remaining()) {
    // Of `-hint`, only `-int` remains. All of it is named, since it may stand for `--hint`.
    const auto word = std::ranges::find_if(
        words, [&](const std::string& each) { return each.ends_with(unknown.substr(1)); });
    refuse_option(word->substr(0, word->find('=')));
  }
  for (const CLI::Option* declared : app.get_options()) {
    for (const std::string& result : declared->results()) {
      GivenOption given = find_option(sections(), declared->get_name(), command);
      if (result.starts_with(value_guard) || given.option->needs_value())
        given.value = result.substr(result.starts_with(value_guard) ? 1 : 0);
      if (given.value && !given.option->takes_value())
        throw InputError(declared->get_name() + " has the value " + quote(*given.value) + ": expected none");
      if (&result == &declared->results().back() || given.option->adds_up()) parsed.given.push_back(given);
    }
  }
  return parsed;
}

void check_is_for(Command command, const GivenOption& given) {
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

/// Refuses what a format could only ignore.
void check_format(const Options& options) {
  const auto refuse_others = [&](std::initializer_list<std::string_view> answers, const std::string& reason) {
    for (const GivenOption& given : options.given) {
      const std::string_view name = given.option->name;
      if ((given.group->is_exclusive || name == "--total") && std::ranges::count(answers, name) == 0)
        throw InputError(reason + ", so it excludes " + std::string(name));
    }
  };
  if (options.format == Format::html) {
    if (options.command != Command::generate && !options.batch)
      throw InputError("--format html is a worksheet: expected a file of puzzles after --batch, or generate");
    refuse_others({"--best", "--first"}, "--format html has one solution for each puzzle");
  } else if (options.title || options.no_key) {
    throw InputError(std::string(options.title ? "--title" : "--no-key") +
                     " is for a worksheet: expected --format html too");
  }
  if (options.format == Format::map) refuse_others({"--best"}, "--format map draws the best answers");
  if (options.format == Format::rpn && options.hint != 0)
    throw InputError("--hint shows steps, so it excludes --format rpn");
}

}  // namespace

void read_options(const std::vector<std::string>& words, Options& options) {
  SortedWords sorted = sort_words(words);
  std::vector<std::string>& arguments = options.arguments = std::move(sorted.arguments);
  options.help = !arguments.empty() && arguments[0] == "help";
  if (options.help) arguments.erase(arguments.begin());
  if (const CommandRow* row = find_command(arguments.empty() ? "" : arguments[0])) {
    options.command = row->command;
    options.names_command = true;
    arguments.erase(arguments.begin());
  }
  const ParsedOptions parsed = parse_options(sorted.options, options.command);
  // These two are answered whatever else is asked.
  for (const GivenOption& given : parsed.given) {
    if (given.option->name == "--help" || given.option->name == "--version") configure(options, {&given, 1});
  }
  if (options.help || options.version) return;

  for (const GivenOption& given : parsed.given) check_is_for(options.command, given);
  if (parsed.conflict) throw InputError(*parsed.conflict);
  configure(options, parsed.given);
  check_format(options);
}

Options read_options(const std::vector<std::string>& words) {
  Options options;
  read_options(words, options);
  return options;
}

void check_targets(const Targets& targets, const Options& options) {
  if (options.format == Format::map && (!targets.is_range() || targets.is_all()))
    throw InputError("--format map expects a range such as 1..100, not " + quote(targets.text()));
  if (options.check && targets.is_range())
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
  if (options.target) check_targets(targets, options);
  const Question question = options.question.value_or(Question::best);
  if (is_combine) return validate(options.combine_rules, targets, question);
  validate(options.digit_rules, targets, question);
}

}  // namespace getting100::cli
