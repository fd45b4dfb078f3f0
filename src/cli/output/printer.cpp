// A file of puzzles passes through `line` a million times a second: one check for room, then copies.
#include "cli/output/printer.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "support/text.hpp"

namespace getting100::cli {
namespace {

using Result = Equation::Result;

constexpr std::string_view highlight = "\x1B[1;32m";
constexpr std::string_view end_of_highlight = "\x1B[0m";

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

void append_json_or_null(std::string& json, std::string_view text) {
  text.empty() ? static_cast<void>(json += "null") : append_json(json, text);
}

std::size_t characters_in(std::string_view utf8) {
  return static_cast<std::size_t>(std::ranges::count_if(utf8, [](char c) { return (c & 0xC0) != 0x80; }));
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
  const auto put = [&](std::string_view piece) { at = std::copy_n(piece.data(), piece.size(), at); };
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

/// `831<tab>` in a range, where a line would not tell its target.
std::string_view Printer::label(const Task& task, const Answer& answer) {
  const bool needs_one =
      task.question == Question::count || task.question == ExtraQuestion::rate || options_->hint != 0;
  if (!needs_one || !task.targets.is_range()) return {};
  return scratch_.assign(answer.target) += '\t';
}

/// In the notation that was asked for.
std::string_view Printer::written(const Equation& equation) {
  switch (options_->format) {
    case Format::unicode:
      return scratch_ = to_unicode(equation);
    case Format::steps:
      return scratch_ = to_steps(equation, options_->digit_rules.max_power_digits);
    case Format::rpn:
      return scratch_ = to_rpn(equation);
    default:
      return scratch_.assign(equation.expression).append(" = ").append(equation.value);
  }
}

void Printer::answer(const Task& task, const Answer& answer) {
  if (options_->hint != 0 && answer.kind == Answer::Kind::equation) return hint(task, answer);
  if (options_->format == Format::text && stands_bare(task, answer))
    return line(answer.equation.expression, " = ", answer.equation.value);
  if (options_->format == Format::json) return json_answer(task, answer);
  if (answer.kind == Answer::Kind::equation) return equation(task, answer);
  text_answer(task, answer);
}

[[gnu::noinline]] void Printer::equation(const Task& task, const Answer& answer) {
  const bool is_listed = task.question == Question::list;
  const std::string_view text = written(answer.equation);
  if (stands_bare(task, answer)) return line(text);
  if (answer.equation.result != Result::match) return line(text, " (nearest to ", answer.target, ")");
  const std::string stars(is_listed ? characters_in(text) : 0, '*');
  if (is_listed) line(stars);
  line(colored_ ? highlight : "", text, colored_ ? end_of_highlight : "");
  if (is_listed) line(stars);
}

[[gnu::noinline]] void Printer::hint(const Task& task, const Answer& answer) {
  const Hint hint = hint_for(answer.equation, options_->hint, options_->digit_rules.max_power_digits);
  const std::string count = std::to_string(hint.steps);
  std::string steps;
  if (options_->format == Format::json) {
    for (const std::string& step : hint.first) append_json(steps.append(steps.empty() ? 0 : 1, ','), step);
    return line(R"("target":")", answer.target, R"(","steps":)", count, R"(,"hint":[)", steps, "]}");
  }
  for (const std::string& step : hint.first) steps.append(step) += "; ";
  line(label(task, answer), count, hint.steps == 1 ? " step: " : " steps: ", steps, "...");
}

[[gnu::noinline]] void Printer::text_answer(const Task& task, const Answer& answer) {
  const std::string_view target = label(task, answer);
  if (answer.kind == Answer::Kind::no_solution) {
    line(target, "no solution for ", answer.target);
  } else if (answer.kind == Answer::Kind::count) {
    line(target, answer.count);
  } else if (answer.kind == Answer::ExtraKind::difficulty) {
    line(target, in_tenths(answer.difficulty));
  } else if (task.question != Question::solutions && task.question != Question::count) {
    line(target, "gave up on ", answer.target);
  }
}

[[gnu::noinline]] void Printer::json_answer(const Task& task, const Answer& answer) {
  constexpr std::string_view target = R"("target":")";
  const Equation& equation = answer.equation;
  if (answer.kind == Answer::ExtraKind::difficulty)
    return line(target, answer.target, R"(","difficulty":)", in_tenths(answer.difficulty), "}");
  switch (answer.kind) {
    case Answer::Kind::no_solution:
      if (task.question == ExtraQuestion::rate) return line(target, answer.target, R"(","difficulty":null})");
      return line(target, answer.target, R"(","expression":null,"value":null,"match":false})");
    case Answer::Kind::count:
      return line(target, answer.target, R"(","count":")", answer.count, R"("})");
    case Answer::Kind::gave_up:
      return json_gave_up(answer.target, answer.cause);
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

void Printer::judgement(const Task& task, const Judgement& judgement) {
  const std::string& target = task.targets.first().text();
  if (!judgement.gave_up.empty())
    return answer(task, {.kind = Answer::Kind::gave_up, .target = target, .cause = judgement.gave_up});
  const bool is_right = judgement.verdict == Verdict::right;
  if (options_->format == Format::json) {
    append_json_or_null(scratch_.assign(R"(","expression":)"), judgement.expression);
    append_json_or_null(scratch_.append(R"(,"value":)"), judgement.value);
    scratch_.append(is_right ? R"(,"match":true)" : R"(,"match":false)").append(R"(,"verdict":")");
    append_json_or_null(scratch_.append(name_of(judgement.verdict)).append(R"(","reason":)"),
                        judgement.reason);
    line(R"("target":")", target, scratch_, "}");
  } else if (!is_right) {
    line("wrong: ", judgement.reason);
  } else {
    const bool is_claim = judgement.expression.empty();
    line(colored_ ? highlight : "", is_claim ? "right: no solution for " : "right: ",
         is_claim ? target : written({judgement.expression, judgement.value}),
         colored_ ? end_of_highlight : "");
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
