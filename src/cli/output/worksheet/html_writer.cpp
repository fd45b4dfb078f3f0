// Puzzles as a page to print, with its key. The markup and the style are in worksheet.html.
#include <cmath>
#include <map>

#include "cli/arguments/help.hpp"
#include "cli/output/worksheet/pupil_rules.hpp"
#include "cli/output/writer.hpp"
#include "core/expression/characters.hpp"
#include "core/puzzle/digit_line.hpp"
#include "core/runtime/text.hpp"
#include "getting100/template_shape.hpp"

namespace getting100::cli {
namespace {

// The build makes this file a string literal.
constexpr std::string_view worksheet =
#include "worksheet.html.inc"
    ;

/// That part of the markup, with these in place of its words in double braces.
std::string part(const std::string& name, const std::map<std::string_view, std::string>& markup = {}) {
  const std::string heading = "\n<!-- " + name + " -->\n";
  std::string_view rest = worksheet.substr(worksheet.find(heading) + heading.size());
  rest = rest.substr(0, rest.find("\n<!-- "));
  std::string filled;
  for (std::size_t at = 0; (at = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t end = rest.find("}}", at);
    filled.append(rest.substr(0, at)).append(markup.at(rest.substr(at + 2, end - at - 2)));
    rest.remove_prefix(end + 2);
  }
  return filled.append(rest);
}

/// For the content of an element. No user's text stands in an attribute.
std::string as_markup(std::string_view text) {
  std::string markup;
  for (const char c : escaped(text))
    markup += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string{c};
  return markup;
}

/// With a true minus sign.
std::string number_markup(std::string_view number) {
  std::string markup = as_markup(number);
  const std::size_t minus = markup.find('-');
  return minus == std::string::npos ? markup : markup.replace(minus, 1, "−");
}

/// One puzzle. Its type shrinks until its widest row fits, so that no equation breaks across lines.
struct Card {
  std::string rows{};
  double ems = 0;  // that row's width
  std::size_t steps = 1;
};

// Widths in ems, as worksheet.html sets them, or a little more.
constexpr double character_ems = 0.62;
constexpr double box_ems = 1.7;
constexpr double ems_of_half_page = 16;

double ems_of(std::string_view number) {
  return character_ems * static_cast<double>(number.size());
}

Card card_for(const CombinePuzzle& puzzle) {
  Card card{.steps = puzzle.numbers.size() - 1};
  for (const Number& number : puzzle.numbers) {
    card.rows += part("tile", {{"number", number_markup(number.spelling())}});
    card.ems += std::max(2.0, ems_of(number.spelling()) + 0.4) + 0.3;
  }
  card.rows = part("row", {{"kind", "tiles"}, {"items", card.rows}});
  card.ems = std::min(card.ems, 2 * ems_of_half_page);  // tiles may take a second line
  return card;
}

Card card_for(const DigitPuzzle& puzzle) {
  const DigitLine line(puzzle);
  Card card{.steps = static_cast<std::size_t>(line.rules().any ? line.size() / 2
                                                               : total_of(line.operator_counts()))};
  std::string digits;
  for (int i = 0; i < line.size(); ++i) {
    digits += part("item", {{"text", number_markup(line.digits(i, i + 1))}});
    card.ems += ems_of(line.digits(i, i + 1)) + 1.3;
  }
  std::string signs;
  for (const Operator op : signs_in_order) {
    const int count = line.operator_counts()[index_of(op)];
    for (int left = line.rules().any ? std::min(count, 1) : count; left > 0; --left)
      signs += ' ' + printed_sign(op);
  }
  card.rows = part("row", {{"kind", "digits"}, {"items", digits}}) +
              part("signs", {{"signs", signs}, {"note", line.rules().no_join ? " (one in every gap)" : ""}});
  return card;
}

/// One character of a template's shape, as markup, and its width.
std::pair<std::string, double> item_for(std::string_view sign, bool is_columns) {
  if (sign == "□") return {part("box", {{"kind", "number"}}), 2 * box_ems};
  if (sign == "?" || sign == "○") return {part("box", {{"kind", sign == "?" ? "digit" : "sign"}}), box_ems};
  if (is_columns) return {sign == "─" ? part("rule") : part("item", {{"text", as_markup(sign)}}), box_ems};
  return {as_markup(sign), sign == " " ? 0.3 : is_ascii_letter(sign[0]) ? 0.85 : character_ems};
}

Card card_for(const FillPuzzle& puzzle) {
  const TemplateShape shape = shape_of(puzzle);
  Card card{.steps = std::max<std::size_t>(shape.most_operators, 1)};
  for (std::string_view line : shape.lines) {
    std::string items;
    double ems = 0;
    for (; !line.empty(); line.remove_prefix(first_character(line).size())) {
      const auto [markup, width] = item_for(first_character(line), shape.is_columns);
      items += markup;
      ems += width;
    }
    card.rows += part("row", {{"kind", shape.is_columns ? "cells" : "equation"}, {"items", items}});
    card.ems = std::max(card.ems, ems);
  }
  return card;
}

/// As a shell takes it.
std::string as_shell_word(std::string_view word) {
  const auto is_safe = [](char c) {
    return is_ascii_letter(c) || is_digit(c) || std::string_view("+,-./:_").find(c) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_safe)) return std::string(word);
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string{c};
  return quoted + '\'';
}

/// With those of the typed options that `keeps` picks.
std::string command_line(Command command, const std::vector<std::string>& arguments, const Options& options,
                         FunctionRef<bool(const Option&)> keeps) {
  std::string line = "getting100";
  if (command != Command::digits)
    line += command == Command::generate ? " generate" : command == Command::fill ? " fill" : " combine";
  for (const std::string& word : arguments) line += ' ' + as_shell_word(word);
  for (const GivenOption& given : options.given) {
    if (given.option->name == "--jobs" || given.option->name == "--seed" || !keeps(*given.option)) continue;
    line.append(" ").append(given.option->name);
    if (!given.value || !given.option->takes_value()) continue;
    const bool needs_sign =
        !given.option->needs_value() || (given.value->starts_with('-') && *given.value != "-");
    line += (needs_sign ? "=" : " ") + as_shell_word(*given.value);
  }
  return line;
}

/// The rules speak of all the puzzles, so the page is written when the last is known.
class HtmlWriter : public Writer {
 public:
  explicit HtmlWriter(const Options& options) : options_(&options) {}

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
    append(out_,
           part("page", {{"name", title.empty() ? "Puzzles" : title},
                         {"title", title},
                         {"rules", as_markup(rules_.text())},
                         {"puzzles", puzzles_},
                         {"key", options_->no_key ? "" : key(title)}}),
           "\n");
  }

 private:
  void add_dealt(const Dealt& dealt) {
    const Puzzle puzzle =
        dealt.template_text.empty()
            ? Puzzle(CombinePuzzle{{dealt.numbers.begin(), dealt.numbers.end()}, options_->deal.rules})
            : FillPuzzle{std::string(dealt.template_text),
                         {.operators = options_->deal.rules.operators, .whole = true}};
    add(puzzle, options_->deal.targets, dealt.target, &dealt.equation, "");
  }

  void add(const Puzzle& puzzle, const Targets& targets, std::string_view target, const Equation* solution,
           const std::string& otherwise) {
    const bool is_template = std::holds_alternative<FillPuzzle>(puzzle);
    rules_.add(puzzle, targets, solution);
    Card card = std::visit([](const auto& kind) { return card_for(kind); }, puzzle);
    if (solution != nullptr && !is_template) card.steps = std::max(card.steps, hint_for(*solution).steps);
    for (std::size_t step = 1; step < card.steps; ++step) card.rows += part("line");
    // The largest value is the answer, so its circle is empty.
    card.rows += is_template ? part("line")
                             : part("goal", {{"target", targets.is_extreme() ? "" : number_markup(target)}});

    const std::string place = std::to_string(++count_);
    puzzles_ += part("puzzle", {{"place", place},
                                {"share", card.ems > ems_of_half_page ? "1" : "2"},
                                {"ems", std::to_string(std::lround(std::ceil(card.ems)))},
                                {"rows", card.rows}}) +
                '\n';
    answers_ +=
        part("answer", {{"place", place},
                        {"text", as_markup(solution != nullptr ? to_unicode(*solution) : otherwise)}}) +
        '\n';
  }

  [[nodiscard]] std::string usual_title() const {
    const Deal& deal = options_->deal;
    if (options_->command != Command::generate) return "Puzzles";
    if (deal.templates) return "Missing signs";
    return "Make " + (deal.targets.is_range() ? "the number" : number_markup(deal.targets.first().text()));
  }

  [[nodiscard]] std::string key(const std::string& title) const {
    const Options& options = *options_;
    const bool is_dealt = options.command == Command::generate;
    const Command solving = !is_dealt                ? options.command
                            : options.deal.templates ? Command::fill
                                                     : Command::combine;
    const auto is_rule = [&](const Option& option) {
      return option.is_for(solving) && find_option(option_groups(), option.name, solving).option == &option;
    };
    const std::string again =
        command_line(options.command, options.arguments, options, [](const Option&) { return true; });
    return part(
        "key",
        {{"title", title.empty() ? "Answers" : title + ": answers"},
         // Even a hand's one solution can be written in several ways.
         {"note",
          is_dealt && options.deal.templates && options.deal.unique ? "" : "Other answers may be right too."},
         {"answers", answers_},
         {"program", version()},
         {"again", as_markup(again + (is_dealt ? " --seed " + std::to_string(options.deal.seed) : ""))},
         {"columns", solving == Command::fill      ? "template"
                     : solving == Command::combine ? "numbers, target"
                                                   : "digits, operators, target"},
         {"marking", as_markup(command_line(solving, {}, options, is_rule))}});
  }

  const Options* options_;
  const Task* task_ = nullptr;
  PupilRules rules_;
  std::uint64_t count_ = 0;
  std::string puzzles_;
  std::string answers_;
};

}  // namespace

std::unique_ptr<Writer> html_writer(const Options& options) {
  return std::make_unique<HtmlWriter>(options);
}

}  // namespace getting100::cli
