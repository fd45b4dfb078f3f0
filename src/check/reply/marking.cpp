#include "check/reply/marking.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/reply/locate.hpp"
#include "check/reply/phrases.hpp"
#include "check/reply/thoughts.hpp"
#include "check/reply/working.hpp"
#include "check/reply/wrappers.hpp"
#include "check/tuning.hpp"
#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

using WrittenSteps = std::vector<WrittenEquation>;

/// Reads one equation, or several as steps.
Fault read_as_written(std::string_view answer, const Notation& notation, WrittenSteps& steps) {
  steps.clear();
  const std::vector<std::string_view> texts =
      notation.most_steps == 0 ? std::vector<std::string_view>() : steps_in(answer, notation);
  if (texts.empty()) return read_equation(answer, answer, notation, steps.emplace_back());
  for (const std::string_view text : texts) {
    if (Fault fault = read_equation(text, answer, notation, steps.emplace_back())) return fault;
    // The last step may leave its result to the puzzle, but the `850` of `= 23,850` is no step.
    const auto may_lack_result = [&] {
      return steps.size() == texts.size() && without_thousands_separators(answer).size() == answer.size();
    };
    if (steps.back().sides.size() == 1 && !may_lack_result())
      return "the step " + quote(text) + " has no = and result";
  }
  return std::nullopt;
}

/// Commas are first read as dividing steps. Only if that is unreadable are they thousands separators.
Fault read_answer(std::string_view answer, const Notation& notation, WrittenSteps& steps) {
  Fault fault = read_as_written(answer, notation, steps);
  if (!fault || answer.find(',') == std::string_view::npos) return fault;
  const std::string joined = without_thousands_separators(answer);
  return joined.size() == answer.size() ? fault : read_as_written(joined, notation, steps);
}

Judgement mark_as_written(std::string_view answer, Referee& referee, Notation notation) {
  if (std::optional<Judgement> judgement = referee.of_text(answer)) return std::move(*judgement);
  // In `--check -q`, the user forgot the answer. Do not read `-q` as minus the queen.
  if (answer.size() == 2 && answer[0] == '-') notation.dialect.cards = false;
  WrittenSteps steps;
  if (Fault fault = read_answer(answer, notation, steps)) return {Verdict::unreadable, std::move(*fault)};
  if (steps.size() == 1) return referee.of_equation(steps[0]);
  Judgement judgement = referee.of_steps(steps);
  if (judgement.verdict == Verdict::right) return judgement;
  return last_step_if_right(steps, referee).value_or(std::move(judgement));
}

/// The last equation of the line, if the line is one that a list of steps could have.
std::optional<WrittenEquation> as_step(std::string_view line, const Notation& notation) {
  if (line.size() > check_tuning::longest_answer || line.find('=') == std::string_view::npos)
    return std::nullopt;
  line = without_space(line);
  if (line.ends_with(',') || line.ends_with(';')) line.remove_suffix(1);
  WrittenSteps steps;
  if (read_answer(unwrapped(line.substr(bullet_size(line, notation.has_minus))), notation, steps))
    return std::nullopt;
  return std::move(steps.back());
}

/// The line that a label names. If that line is only a first step, the equations below it belong to the
/// answer.
std::string_view with_further_steps(Place place, Referee& referee, const Notation& notation, Copies& copies) {
  if (notation.most_steps == 0 || place.following.find('=') == std::string_view::npos) return place.answer;
  const std::optional<WrittenEquation> first = as_step(place.answer, notation);
  if (!first || first->sides.size() == 1) return place.answer;
  // A list goes on to its end, even if it passes the target on the way.
  const bool is_listed = bullet_size(place.answer, true) > 0;
  if (!is_listed && referee.makes_target(first->expression())) return place.answer;
  std::string& lines = copies.emplace_front(place.answer);
  while (lines.size() <= check_tuning::longest_answer) {
    const std::string_view line = take_line(place.following);
    if (!as_step(line, notation)) break;
    (lines += '\n') += line;
  }
  return lines;
}

/// The verdict on an answer that is followed by a marker with only a number. That number is the reply's last
/// word, so a right answer stands only if the number repeats its value.
Judgement with_last_number(Judgement judgement, const std::string& number, Referee& referee,
                           const Notation& notation) {
  const bool is_right = judgement.verdict == Verdict::right;
  // A claim has no value. A template's last side may have another than its first.
  if (is_right &&
      (judgement.value.empty() || judgement.value == number || judgement.filling.ends_with("= " + number)))
    return judgement;
  // For a template, the number may be a whole answer: the 7 of `_ + 5 = 12`.
  if (notation.statements > 0) {
    if (Judgement alone = mark_as_written(number, referee, notation); alone.verdict == Verdict::right)
      return alone;
  }
  if (!is_right) return judgement;
  judgement.verdict = Verdict::value;
  judgement.reason =
      fmt::format("makes {}, but then gives {} as the answer", shortened(judgement.value), shortened(number));
  judgement.working.reset();
  return judgement;
}

Judgement mark_at(const Place& place, Referee& referee, const Notation& notation, bool lenient,
                  Copies& copies) {
  std::string_view answer = without_space(with_further_steps(place, referee, notation, copies));
  if (answer.size() > check_tuning::longest_answer)
    return {Verdict::unreadable,
            "it has more than " + std::to_string(check_tuning::longest_answer) + " bytes"};
  answer = without_remark(unwrapped(answer));

  const std::optional<std::string_view> claim = read_claim(answer);
  Judgement judgement = claim ? referee.of_claim(*claim) : mark_as_written(answer, referee, notation);
  // The `7/2` of `no solution for 7/2` is no calculation.
  const bool was_searched =
      claim && (judgement.verdict != Verdict::unreadable || judgement.gave_up.has_value());
  if (lenient && judgement.verdict != Verdict::right && !was_searched) {
    // Steps that follow a label reach past the working.
    const bool has_working = place.working && answer.size() <= place.answer.size();
    if (std::optional<Judgement> second =
            mark_as_prose(has_working ? *place.working : answer, referee, notation))
      judgement = std::move(*second);
  }
  if (!place.last_number) return judgement;
  return with_last_number(std::move(judgement), place.last_number->text(), referee, notation);
}

}  // namespace

Judgement mark(std::string_view reply, Referee& referee, const Notation& notation,
               const CheckOptions& options) {
  // Most short answers are digits, `+ - * /` and parentheses, among which there is nothing to look for.
  const auto is_bare = [](char c) { return c >= '(' ? c <= '9' && c != '.' : c == ' '; };
  if (!options.lenient && !options.thinking && reply.size() < check_tuning::longest_answer &&
      !reply.ends_with("**") && !reply.ends_with(' ') && std::ranges::all_of(reply, is_bare))
    return mark_as_written(without_space(reply), referee, notation);
  Copies copies;
  const std::string_view said = without_thoughts(reply, options.thinking, copies);
  if (said.size() < reply.size() && without_space(said).empty())
    return {Verdict::unreadable, "it has nothing but thoughts"};
  return mark_at(locate_answer(said, notation, copies), referee, notation, options.lenient, copies);
}

}  // namespace getting100
