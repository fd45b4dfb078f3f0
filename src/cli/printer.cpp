// A file of puzzles passes through `line` a million times a second: one check for room, then copies.
#include "cli/printer.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "support/text.hpp"

namespace getting100::cli {
namespace {

using Result = Equation::Result;

constexpr std::string_view highlight = "\x1B[1;32m";
constexpr std::string_view plain = "\x1B[0m";

bool uses_color(ColorWhen when) {
  if (when != ColorWhen::automatic) return when == ColorWhen::always;
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return variable("NO_COLOR").empty() && variable("TERM") != "dumb" && isatty(STDOUT_FILENO) != 0;
}

/// Adds the text as a JSON string. What is no printable UTF-8 is written as `escaped` writes it.
void append_json(std::string& json, std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  json += '"';
  if (std::ranges::all_of(text, is_plain)) {
    json += text;
  } else {
    for (const char c : escaped(text)) json.append(c == '"' || c == '\\' ? 1 : 0, '\\') += c;
  }
  json += '"';
}

/// `7.3`
std::string in_tenths(double number) {
  const long tenths = std::lround(10 * number);
  return std::to_string(tenths / 10).append({'.', static_cast<char>('0' + tenths % 10)});
}

}  // namespace

Printer::Printer(const Options& options)
    : options_(&options),
      colored_(uses_color(options.color)),
      prefix_(options.format == Format::json ? "{" : "") {}

template <class... Pieces>
[[gnu::always_inline]] inline void Printer::line(const Pieces&... pieces) {
  const std::size_t start = buffer_.size();
  buffer_.resize(start + prefix_.size() + (std::string_view(pieces).size() + ... + 1));
  char* at = &buffer_[start];
  const auto put = [&](std::string_view piece) { at += piece.copy(at, piece.size()); };
  if (!prefix_.empty()) put(prefix_);
  (put(pieces), ...);
  *at = '\n';
}

void Printer::start_row(std::uint64_t line, std::string_view puzzle) {
  prefix_.clear();
  if (options_->format != Format::json) {
    prefix_.append(puzzle) += '\t';
    return;
  }
  prefix_.append(R"({"line":)").append(std::to_string(line));
  if (!puzzle.empty()) append_json(prefix_.append(R"(,"puzzle":)"), puzzle);
  prefix_ += ',';
}

/// Whether it is an equation without stars, colour or a note.
bool Printer::stands_bare(const Task& task, const Answer& answer) const {
  const bool is_match = answer.equation.result == Result::match;
  return task.question == Question::list ? !is_match
                                         : answer.kind == Answer::Kind::equation && is_match && !colored_;
}

void Printer::answer(const Task& task, const Answer& answer) {
  if (options_->format == Format::text && stands_bare(task, answer))
    return line(answer.equation.expression, " = ", answer.equation.value);
  if (options_->format == Format::json) return json_answer(task, answer);
  if (answer.kind == Answer::Kind::equation) return equation(task, answer);
  text_answer(task, answer);
}

[[gnu::noinline]] void Printer::equation(const Task& task, const Answer& answer) {
  const Equation& equation = answer.equation;
  const bool is_listed = task.question == Question::list;
  const bool is_match = equation.result == Result::match;
  const std::string text =
      options_->format == Format::steps ? to_steps(equation, options_->digit_rules.max_power_digits)
      : options_->format == Format::rpn ? to_rpn(equation)
                                        : fmt::format("{} = {}", equation.expression, equation.value);
  if (stands_bare(task, answer)) return line(text);
  if (!is_match) return line(text, " (nearest to ", answer.target, ")");
  const std::string stars(text.size(), '*');
  if (is_listed) line(stars);
  line(colored_ ? highlight : "", text, colored_ ? plain : "");
  if (is_listed) line(stars);
}

[[gnu::noinline]] void Printer::text_answer(const Task& task, const Answer& answer) {
  const bool is_table =
      task.targets.is_range() && (task.question == Question::count || task.question == Question::rate);
  const std::string_view label = is_table ? answer.target : "";
  const std::string_view tab = is_table ? "\t" : "";
  if (answer.kind == Answer::Kind::no_solution) {
    line(label, tab, "no solution for ", answer.target);
  } else if (answer.kind == Answer::Kind::count) {
    line(label, tab, answer.count);
  } else if (answer.kind == Answer::Kind::difficulty) {
    line(label, tab, in_tenths(answer.difficulty));
  } else if (task.question != Question::solutions && task.question != Question::count) {
    line(label, tab, "gave up on ", answer.target);
  }
}

[[gnu::noinline]] void Printer::json_answer(const Task& task, const Answer& answer) {
  constexpr std::string_view target = R"("target":")";
  const Equation& equation = answer.equation;
  switch (answer.kind) {
    case Answer::Kind::no_solution:
      if (task.question == Question::rate) return line(target, answer.target, R"(","difficulty":null})");
      return line(target, answer.target, R"(","expression":null,"value":null,"match":false})");
    case Answer::Kind::count:
      return line(target, answer.target, R"(","count":")", answer.count, R"("})");
    case Answer::Kind::gave_up:
      return json_gave_up(answer.target, answer.cause);
    case Answer::Kind::difficulty:
      return line(target, answer.target, R"(","difficulty":)", in_tenths(answer.difficulty), "}");
    case Answer::Kind::equation:
      break;
  }
  const bool has_value = equation.result == Result::match || equation.result == Result::miss;
  line(target, answer.target, R"(","expression":")", equation.expression,
       has_value ? R"(","value":")" : R"(","value":null,"reason":")", equation.value,
       equation.result == Result::match ? R"(","match":true})" : R"(","match":false})");
}

void Printer::json_gave_up(std::string_view target, std::string_view cause) {
  line(R"("target":")", target, R"(","error":"gave up: )", cause, R"("})");
}

void Printer::summary(const Task& task, const Summary& summary) {
  if (options_->quiet || (task.question != Question::list && task.question != Question::tally)) return;
  const bool is_json = options_->format == Format::json;
  if (!summary.gave_up.empty()) {
    const Targets& targets = task.targets;
    if (is_json)
      json_gave_up(targets.first().text() + (targets.is_range() ? ".." + targets.last().text() : ""),
                   summary.gave_up);
  } else if (task.question == Question::list) {
    const std::string tested = std::to_string(summary.tested);
    is_json ? line(R"("tested":)", tested, "}")
            : line(tested, summary.tested == 1 ? " possible equation tested" : " possible equations tested");
  } else {
    const std::string solved = std::to_string(summary.solved);
    const std::string targets = std::to_string(summary.targets);
    is_json ? line(R"("solved":)", solved, R"(,"targets":)", targets, "}")
            : line(solved, " of ", targets, " solved");
  }
}

void Printer::dealt(const Dealt& puzzle) {
  const bool is_json = options_->format == Format::json;
  scratch_.clear();
  for (const Number& number : puzzle.numbers) {
    if (!scratch_.empty()) scratch_ += is_json ? R"(",")" : " ";
    scratch_ += number.text();
  }
  if (!is_json) return line(scratch_, " ", puzzle.target);
  line(R"("numbers":[")", scratch_, R"("],"target":")", puzzle.target, R"(","expression":")",
       puzzle.expression, R"(","difficulty":)", in_tenths(puzzle.difficulty.value_or(0)), "}");
}

void Printer::bad_row(std::string_view cause) {
  if (options_->format != Format::json || options_->quiet) return;
  scratch_.clear();
  append_json(scratch_, cause);
  line(R"("error":)", scratch_, "}");
}

}  // namespace getting100::cli
