// The options, their help and the checks between them. CLI11 is slow to compile, so it stays in this file.
#include "cli/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cli/option_values.hpp"
#include "cli/words.hpp"
#include "puzzle/limits.hpp"
#include "support/text.hpp"

namespace getting100::cli {
namespace {

constexpr int most_jobs = 1024;

constexpr const char* digits_group = "Rules for digits in order";
constexpr const char* combine_group = "Rules for combine";
constexpr const char* answers_group = "Answers (one of these)";
constexpr const char* batch_group = "Many puzzles";
constexpr const char* running_group = "Output and running";

constexpr const char* help_opening = R"(Examples:
  getting100 123456789 +-- 100                          every equation, matches starred
  getting100 123456789 '+-*/' 100 --any -s              every solution, with any of these operators
  getting100 combine 100 75 50 25 6 3 952               Countdown
  getting100 combine 3 3 8 8 24 --use-all --fractions   the 24 game
  getting100 combine --batch hands.csv --target 24      a file of puzzles

Usage:
  getting100 DIGITS OPERATORS TARGET [options]     digits stay in order; operators go between them
  getting100 combine NUMBER... TARGET [options]    numbers in any order, with parentheses

  DIGITS      a run such as 123456789, or a list such as 10,9,8
  OPERATORS   + - * / ^, each used as often as it is written; quote * or write x
  TARGET      100, -500, 7/2, 3.5, or a range such as 1..100
)";

constexpr const char* help_closing = R"(
Exit status: 0 solved, 1 no solution, 2 bad input or failed output, 3 gave up at a limit.
)";

class Parser {
 public:
  explicit Parser(Options& options) : options_(&options) {
    app_.set_help_flag();
    add_rules();
    add_answers();
    add_running();
  }

  /// Declares the option to CLI11 too. Declaring all of them would be much of a small puzzle's time.
  bool takes_value(const std::string& name) {
    const Spec& spec = spec_for(name);
    if (app_.get_option_no_throw(name) == nullptr) declare(spec)->group(spec.group);
    return !spec.value_name.empty();
  }

  void parse(std::vector<std::string> words) {
    std::ranges::reverse(words);
    try {
      app_.parse(words);
    } catch (const CLI::ParseError& error) {
      throw InputError(escaped(error.what()));
    }
    if (options_->reply.empty()) check_together();
  }

 private:
  using Setter = std::function<void(const OptionValue&)>;

  struct Spec {
    std::string_view names;       // `-j,--jobs`
    std::string_view value_name;  // empty for a flag
    const char* help;
    const char* group;
    Setter set;

    [[nodiscard]] std::string_view short_name() const { return names.substr(0, names.find("--")); }
    [[nodiscard]] std::string_view name() const { return names.substr(names.find("--")); }
  };

  void value(const char* names, const char* value_name, const char* help, Setter set) {
    specs_.push_back({names, value_name, help, group_, std::move(set)});
  }
  void flag(const char* names, const char* help, std::invocable auto set) {
    value(names, "", help, [set](const OptionValue&) { set(); });
  }
  void flag(const char* names, const char* help, bool& field) {
    flag(names, help, [&field] { field = true; });
  }

  [[nodiscard]] const Spec& spec_for(const std::string& name) const {
    for (const Spec& spec : specs_) {
      if (spec.name() == name || spec.short_name() == name + ',') return spec;
    }
    std::vector<std::string> names;
    std::ranges::transform(specs_, std::back_inserter(names),
                           [](const Spec& spec) { return std::string(spec.name()); });
    const std::string advice = suggestion(name, names);
    throw InputError("there is no option " + quote(name) + (advice.empty() ? "; --help lists them" : advice));
  }

  CLI::Option* declare(const Spec& spec) {
    const std::string names(spec.names);
    const auto set = [&spec](const std::string& text) { spec.set({std::string(spec.name()), text}); };
    if (spec.value_name.empty()) return app_.add_flag_callback(names, [set] { set(""); });
    return app_.add_option_function<std::string>(names, set)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  }

  void add_rules() {
    DigitRules& digits = options_->digit_rules;
    group_ = digits_group;
    flag("--any", "use each operator any number of times, or not at all", digits.any);
    flag("--parens", "allow parentheses", digits.parens);
    flag("--leading-minus", "allow a minus to open the equation", digits.leading_minus);
    flag("--no-join", "put an operator in every gap", digits.no_join);
    flag("--no-leading-zeros", "leave out equations with a number such as 05", digits.no_leading_zeros);
    value("--max-power-digits", "N", "a power with more digits is too large (default 100)",
          [&digits](const OptionValue& given) {
            digits.max_power_digits = given.whole_number(limits::power_digits);
          });

    CombineRules& combine = options_->combine_rules;
    group_ = combine_group;
    flag("--use-all", "use every number", combine.use_all);
    flag("--fractions", "allow steps that give fractions and negative numbers", combine.fractions);
    value("--ops", "OPERATORS", "use only these of + - * /",
          [&combine](const OptionValue& given) { combine.operators = given.text; });
  }

  void add_answers() {
    const auto ask = [this](Question question) {
      return [this, question] { options_->question = question; };
    };
    group_ = answers_group;
    flag("-l,--list", "every equation (default for digits and one target)", ask(Question::list));
    flag("-b,--best", "one solution with the fewest operators (default otherwise)", ask(Question::best));
    flag("-n,--nearest", "as --best, or else the nearest whole number with a solution",
         ask(Question::nearest));
    flag("-s,--solutions", "every solution", ask(Question::solutions));
    flag("-c,--count", "the number of solutions", ask(Question::count));
    flag("--tally", "how many of the targets have a solution", ask(Question::tally));
    flag("-q,--quiet", "nothing but the exit status", options_->quiet);
  }

  void add_running() {
    Options& options = *options_;
    group_ = batch_group;
    value("--batch", "FILE", "read puzzles from plain lines, CSV, TSV or JSON; - is standard input",
          [&options](const OptionValue& given) { options.batch = given.text; });
    value("--target", "TARGET", "one target or range for all of them",
          [&options](const OptionValue& given) { options.target = trimmed(given.text); });
    value("--fields", "A,B[,C]", "the fields that hold the arguments, in order",
          [&options](const OptionValue& given) {
            for (const std::string_view field : pieces(given.text, ",")) options.fields.emplace_back(field);
            if (options.fields.empty()) given.refuse("names such as numbers,target");
          });

    group_ = running_group;
    value("--format", "FORMAT", "text (default), steps, rpn or json", [&options](const OptionValue& given) {
      options.format = static_cast<Format>(given.choice({"text", "steps", "rpn", "json"}));
    });
    value("--color", "WHEN", "highlight matches: auto (default), always or never",
          [&options](const OptionValue& given) {
            options.color = static_cast<ColorWhen>(given.choice({"auto", "always", "never"}));
          });
    value("-j,--jobs", "N", "threads (default: the cores available)", [&options](const OptionValue& given) {
      options.settings.jobs = static_cast<unsigned>(given.whole_number(most_jobs));
    });
    value("--time-limit", "SECONDS", "give up on a puzzle after this long",
          [&options](const OptionValue& given) { options.settings.time_limit = given.seconds(); });
    value("--max-memory", "SIZE", "give up past this much, such as 512M (default: half of what is there)",
          [&options](const OptionValue& given) { options.settings.max_memory = given.bytes(); });
    flag("--version", "print the version",
         [&options] { options.reply = "getting100 " GETTING100_VERSION "\n"; });
    flag("-h,--help", "print this help", [this] { options_->reply = help(); });
  }

  [[nodiscard]] std::string help() const {
    std::string text = help_opening;
    std::string_view group;
    for (const Spec& spec : specs_) {
      if (spec.group != group) text += fmt::format("\n{}:\n", group = spec.group);
      text += fmt::format("  {:<4}{:<22}{}\n", spec.short_name(),
                          fmt::format("{} {}", spec.name(), spec.value_name), spec.help);
    }
    return text + help_closing;
  }

  void check_together() const {
    const CLI::Option* answer = nullptr;
    for (const CLI::Option* option : app_.get_options()) {
      if (option->count() == 0) continue;
      const std::string name = option->get_name();
      const std::string& group = option->get_group();
      if ((group == digits_group || name == "--list") && options_->is_combine)
        throw InputError(name + " is for digits in order, not for combine");
      if (group == combine_group && !options_->is_combine)
        throw InputError(name + " is for combine, not for digits in order");
      if (group == batch_group && !options_->batch)
        throw InputError(name + " is for a file of puzzles: expected --batch FILE too");
      if (group != answers_group) continue;
      if (answer != nullptr)
        throw InputError(answer->get_name() + " and " + name + " exclude each other: expected one of them");
      answer = option;
    }
  }

  Options* options_;
  std::vector<Spec> specs_;
  CLI::App app_;
  const char* group_ = "";
};

/// What would be wrong with every row is said once, before any is read.
void check_batch(const Options& options) {
  if (!options.arguments.empty()) {
    throw InputError("--batch takes the puzzles from its file: expected no argument such as " +
                     quote(options.arguments[0]));
  }
  const bool is_combine = options.command == Command::combine;
  const std::size_t arguments = is_combine ? 2 : 3;
  const std::size_t named = options.fields.size();
  if (named > 1 && named != arguments && (named != arguments - 1 || !options.target)) {
    throw InputError(fmt::format("--fields has {} names: expected {}, or one fewer with --target", named,
                                 is_combine ? "NUMBERS,TARGET" : "DIGITS,OPERATORS,TARGET"));
  }
  const Targets targets = options.target ? Targets::parse(*options.target) : 1;
  const Question question = options.question.value_or(Question::best);
  is_combine ? validate(options.combine_rules, targets, question)
             : validate(options.digit_rules, targets, question);
}

}  // namespace

Options read_options(const std::vector<std::string>& words) {
  Options options;
  std::optional<Parser> parser;  // set up only if there is an option
  SortedWords sorted = sort_words(words, [&](const std::string& name) {
    return (parser ? *parser : parser.emplace(options)).takes_value(name);
  });
  options.arguments = std::move(sorted.arguments);
  options.is_combine = !options.arguments.empty() && options.arguments[0] == "combine";
  if (options.is_combine) {
    options.command = Command::combine;
    options.arguments.erase(options.arguments.begin());
  }
  if (parser) parser->parse(std::move(sorted.options));
  if (options.quiet) options.question = Question::tally;
  if (options.batch && options.reply.empty()) check_batch(options);
  return options;
}

}  // namespace getting100::cli
