// `--format html`: puzzles as a page to print, with its key. This file puts the page together. card.hpp draws
// each puzzle, pupil_rules.hpp words the rules, key_entry.hpp writes each answer, and worksheet.html has
// all tags and styles.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "cli/arguments/help.hpp"
#include "cli/output/shell_command.hpp"
#include "cli/output/worksheet/card.hpp"
#include "cli/output/worksheet/key_entry.hpp"
#include "cli/output/worksheet/markup.hpp"
#include "cli/output/worksheet/pupil_rules.hpp"
#include "cli/output/writer.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

/// The whole page is held in memory, at about 2 KB a puzzle.
constexpr std::uint64_t most_puzzles_on_page = 10'000;
/// With more lines to write on, a puzzle would not fit under the rules on the first sheet of paper.
constexpr std::size_t most_lines_of_working = 16;

/// The rules of a page: the command that marks its answers, and what that command's options amount to. The
/// page words its rules from this, and the key prints its options.
Setup marking_for(const Options& options) {
  Setup marking{.command = options.command};
  if (options.command == Command::generate)
    marking.command = options.deal.templates ? Command::fill : Command::combine;
  std::vector<GivenOption> rules = options.given;
  std::erase_if(rules, [&](const GivenOption& given) {
    return !given.option->is_for(marking.command) || given.option->name == "--jobs" ||
           find_option(option_groups(), given.option->name, marking.command).option != given.option;
  });
  configure(marking, rules);
  return marking;
}

Puzzle with_rules(Puzzle puzzle, const Setup& marking) {
  if (auto* hand = std::get_if<CombinePuzzle>(&puzzle)) hand->rules = marking.combine_rules;
  if (auto* digits = std::get_if<DigitPuzzle>(&puzzle)) digits->rules = marking.digit_rules;
  if (auto* blanks = std::get_if<FillPuzzle>(&puzzle)) blanks->rules = marking.fill_rules;
  return puzzle;
}

/// Each word is an element of its own, so that a line breaks only between words.
std::string command_markup(const std::vector<std::string>& words, std::initializer_list<std::string> ending) {
  std::vector<std::string> typed{"getting100"};
  for (const std::string& word : words) typed.push_back(as_shell_word(word));
  typed.insert(typed.end(), ending);
  return separated(typed, " ",
                   [](const std::string& word) { return part("item", {{"text", as_markup(word)}}); });
}

/// The rules speak of all the puzzles, so the page is written when the last puzzle is known.
class HtmlWriter : public Writer {
 public:
  explicit HtmlWriter(const Options& options) : options_(&options), marking_(marking_for(options)) {}

  void start_task(const Task& task) override { task_ = &task; }

  void write(const Record& record) override {
    if (const auto* drawn = std::get_if<Record::Drawn>(&record.body)) return add_dealt(*drawn->puzzle);
    if (std::holds_alternative<Record::BadRow>(record.body)) return;
    const auto* solution = std::get_if<Record::Solution>(&record.body);
    const auto* gave_up = std::get_if<Record::GaveUp>(&record.body);
    add(task_->puzzle, task_->targets, record.target, solution != nullptr ? solution->equation : nullptr,
        gave_up != nullptr ? "Not solved: the search " + std::string(gave_up->cause) + '.'
                           : "There is no solution.");
  }

  void close() override {
    const std::string title = as_markup(options_->title.value_or(usual_title()));
    std::string rules;
    for (const PupilRules::Paragraph& paragraph : rules_.paragraphs()) {
      if (paragraph.text.empty()) continue;
      rules += part("rules", {{"heading", paragraph.heading}, {"text", as_markup(paragraph.text)}}) + '\n';
    }
    append(out_,
           part("page", {{"name", title.empty() ? "Puzzles" : title},
                         {"title", title},
                         {"rules", rules},
                         {"puzzles", puzzles_},
                         {"key", options_->no_key ? "" : key(title)}}),
           "\n");
  }

 private:
  void add_dealt(const Dealt& dealt) {
    const Puzzle puzzle = dealt.template_text.empty()
                              ? Puzzle(CombinePuzzle{{dealt.numbers.begin(), dealt.numbers.end()}})
                              : FillPuzzle{std::string(dealt.template_text)};
    add(puzzle, options_->deal.targets, dealt.target, &dealt.equation, "");
  }

  /// Without a `solution`, the key says `otherwise`.
  void add(const Puzzle& given, const Targets& targets, std::string_view target, const Equation* solution,
           const std::string& otherwise) {
    check_page_size(++count_);
    const Puzzle puzzle = with_rules(given, marking_);
    const bool is_template = std::holds_alternative<FillPuzzle>(puzzle);
    rules_.add(puzzle, targets, solution);
    Card card = card_for(puzzle);
    if (solution != nullptr && !is_template) card.steps = std::max(card.steps, hint_for(*solution).steps);
    for (std::size_t step = 1; step < std::min(card.steps, most_lines_of_working); ++step)
      card.rows += part("line");
    // The largest value is the answer, so its circle is empty.
    card.rows += is_template ? part("line")
                             : part("goal", {{"target", targets.is_extreme() ? "" : number_markup(target)}});

    const std::string place = std::to_string(count_);
    puzzles_ += part("puzzle", {{"place", place},
                                {"share", card.ems > ems_of_half_page ? "1" : "2"},
                                {"ems", std::to_string(std::lround(std::ceil(card.ems)))},
                                {"rows", card.rows}}) +
                '\n';
    answers_ += part("answer",
                     {{"place", place},
                      {"text", solution != nullptr ? key_entry(puzzle, *solution) : as_markup(otherwise)}}) +
                '\n';
  }

  [[nodiscard]] std::string usual_title() const {
    const Deal& deal = options_->deal;
    if (options_->command != Command::generate) return "Puzzles";
    if (deal.templates) return "Missing signs";
    return "Make " + (deal.targets.is_range() ? "the number" : number_markup(deal.targets.first().text()));
  }

  /// The command as it was typed, with the seed that was used.
  [[nodiscard]] std::vector<std::string> words_for_same_page() const {
    std::vector<GivenOption> given = options_->given;
    std::erase_if(given, [](const GivenOption& each) {
      return each.option->name == "--jobs" || each.option->name == "--seed";
    });
    std::vector<std::string> words = command_words(options_->command, options_->arguments, given);
    if (options_->command == Command::generate)
      words.insert(words.end(), {"--seed", std::to_string(options_->deal.seed)});
    return words;
  }

  /// ` and week.txt unchanged`, if the page was made from that file.
  [[nodiscard]] std::string files_needed() const {
    std::vector<std::string> files = options_->exclude;
    if (options_->batch) files.push_back(*options_->batch);
    for (std::string& file : files) file = file == "-" ? "its standard input" : as_shell_word(file);
    return files.empty() ? "" : fmt::format(", and with {} unchanged", alternatives(files, "and"));
  }

  [[nodiscard]] std::string key(const std::string& title) const {
    // Even a hand's one solution can be written in several ways.
    const bool has_one_answer =
        options_->command == Command::generate && options_->deal.templates && options_->deal.unique;
    return part("key",
                {{"title", title.empty() ? "Answers" : title + ": answers"},
                 {"note", has_one_answer ? "" : "Other answers may be right too."},
                 {"answers", answers_},
                 {"program", version()},
                 {"files", as_markup(files_needed())},
                 {"again", command_markup(words_for_same_page(), {"> sheet.html"})},
                 {"columns", marking_.command == Command::fill      ? "template"
                             : marking_.command == Command::combine ? "numbers, target"
                                                                    : "digits, operators, target"},
                 {"marking", command_markup(command_words(marking_.command, {}, marking_.given),
                                            {"--batch answers.csv", "--check answer", "--keep name"})}});
  }

  const Options* options_;
  Setup marking_;
  const Task* task_ = nullptr;
  PupilRules rules_;
  std::uint64_t count_ = 0;
  std::string puzzles_;
  std::string answers_;
};

}  // namespace

void check_page_size(std::uint64_t puzzles) {
  if (puzzles <= most_puzzles_on_page) return;
  throw std::length_error(
      fmt::format("a worksheet has at most {} puzzles, and this one would have more: make several",
                  most_puzzles_on_page));
}

std::unique_ptr<Writer> html_writer(const Options& options) {
  return std::make_unique<HtmlWriter>(options);
}

}  // namespace getting100::cli
