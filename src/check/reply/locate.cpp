#include "check/reply/locate.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "check/reply/assignment.hpp"
#include "check/reply/json_answer.hpp"
#include "check/reply/markers.hpp"
#include "check/reply/phrases.hpp"
#include "check/reply/prose.hpp"
#include "check/reply/wrappers.hpp"
#include "check/tuning.hpp"
#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "core/template/statements.hpp"

namespace getting100 {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view bold = "**";

/// Does what `rfind` does, but faster: `rfind` goes byte by byte, while `find` reads many bytes at a time.
std::size_t find_last(std::string_view text, std::string_view wanted) {
  std::size_t last = nowhere;
  for (std::size_t at = text.find(wanted); at != nowhere; at = text.find(wanted, at + 1)) last = at;
  return last;
}

/// The content of the last `<answer>...</answer>`.
std::optional<std::string_view> in_last_tags(std::string_view text) {
  constexpr std::string_view opening = "<answer>";
  constexpr std::string_view closing = "</answer>";
  const std::size_t last = text.ends_with(closing) ? text.size() - closing.size() : find_last(text, closing);
  const std::size_t open = last == nowhere ? nowhere : find_last(text.substr(0, last), opening);
  if (open == nowhere) return std::nullopt;
  text.remove_prefix(open + opening.size());
  return text.substr(0, text.find(closing));
}

/// The answer to a template may go on in the lines that follow: a JSON object, assignments or statements.
std::string_view with_further_lines(std::string_view first, std::string_view following,
                                    std::size_t statements) {
  const char* end = first.end();
  if (first == "{" && following.find('}') != nowhere) end = &following[following.find('}')] + 1;
  const auto is_statement = [](std::string_view line) {
    return line.find_first_of("=<>") != nowhere || templates::has_condition(line);
  };
  const bool assigns = read_assignments(first).has_value();
  const bool states_one = is_statement(first) && first.find_first_of(",;") >= first.size() - 1;
  for (std::size_t lines = 1; assigns || (states_one && lines < statements); ++lines) {
    const std::string_view line = take_line(following);
    if (assigns ? !read_assignments(line) : !is_statement(line)) break;
    end = line.end();
  }
  return {first.begin(), end};
}

/// Whether the text opens with a word, and not with the `A = 8` of an assignment or the `sqrt` of a step.
bool opens_with_word(std::string_view text) {
  text = trimmed(text, " *(");
  Token first = take_token(text);
  if (first.kind == Token::Kind::number) first = take_token(text);  // `4 and 6 are used`
  if (first.kind != Token::Kind::unknown || !is_ascii_letter(first.text[0])) return false;
  return first.text.size() > 1 || text.starts_with('\'') ||
         (text.size() > 1 && text[0] == ' ' && is_ascii_letter(text[1]) && text[1] != 'x');
}

/// The size of the first sentence of a line, if another follows: `4 * 6 = 24.` of `4 * 6 = 24. That is all`.
/// With `at_any_stop`, every full stop before a space ends the sentence. Otherwise a word must follow, and a
/// number or a claim must precede, so that `1. 2 + 3 = 5` and `No. Take 4 + 6` stay whole.
std::optional<std::size_t> end_of_sentence(std::string_view line, bool at_any_stop,
                                           const Notation& notation) {
  constexpr std::size_t sentence_opening = 16;  // bytes, which are enough to tell a word
  const std::size_t first_digit = line.find_first_of("0123456789");
  bool is_first_stop = true;
  const std::size_t bullet = !at_any_stop && line.starts_with("1. ") ? 3 : 0;
  for (std::size_t space = line.find(' ', bullet); space != nowhere; space = line.find(' ', space + 1)) {
    const std::string_view before = line.substr(0, space);
    const std::size_t stop = before.find_last_not_of("*$`\"");
    if (stop == nowhere || before[stop] == ' ') continue;
    if (at_any_stop && before.ends_with('.')) return space;
    const bool exclaims = before.ends_with('!') && !notation.has_factorial;
    if (before[stop] != '.' && !exclaims && without_check_mark(before).size() == space) continue;
    const bool has_answer =
        first_digit < space || (std::exchange(is_first_stop, false) && read_claim(unwrapped(before)));
    if (has_answer && opens_with_word(line.substr(space, sentence_opening)))
      return exclaims ? space - 1 : space;
  }
  return std::nullopt;
}

std::string_view without_closing_bold(std::string_view line) {
  if (!drop_suffix(line, bold)) drop_suffix(line, "**.");
  return line;
}

/// What a label names: the next line that is not blank and does not end in a colon, or the block that this
/// line opens. `text` is what follows the label.
Place after_label(Marker::Kind kind, std::string_view text, const Notation& notation) {
  const bool starts_on_its_line = text.find_first_not_of(' ') < text.find_first_of("\r\n");
  std::string_view line;
  do {
    text = without_space(text);
    drop_prefix(text, "> ");  // a quotation in Markdown
    text = after_check_mark(text);
    // The first `**` may close the label, and the second open the answer.
    if (drop_prefix(text, bold)) drop_prefix(text, bold);
    line = without_space(take_line(text));
  } while (line.ends_with(':') || line.ends_with(":**") || (notation.statements == 0 && is_rule(line)));
  if (const std::optional<std::string_view> closing = end_of_block(line))
    return {text.substr(0, text.find(*closing))};

  std::optional<std::string_view> working;
  if (const std::optional<std::size_t> size =
          end_of_sentence(line, kind == Marker::Kind::sentence && starts_on_its_line, notation)) {
    working = without_closing_bold(std::exchange(line, line.substr(0, *size)));
    text = {};
  }
  line = without_closing_bold(without_check_mark(line));
  return {notation.statements > 0 ? with_further_lines(line, text, notation.statements) : line, text,
          working};
}

/// With each character as its plain twin, and with the braces that LaTeX lets a writer leave out.
std::string_view in_plain_form(std::string_view text, Copies& copies) {
  if (std::string plain; with_plain_characters(text, plain).data() != text.data())
    text = copies.emplace_front(std::move(plain));
  if (std::optional<std::string> braced = with_latex_braces(text))
    text = copies.emplace_front(*std::move(braced));
  return text;
}

/// What a box or a key holds, without a further box around all of it: `[[\boxed{4 * 6}]]`.
std::string_view without_inner_box(std::string_view held, const Notation& notation) {
  const std::string_view bare = unwrapped(held);
  const std::vector<Marker> inner = markers_in(bare, notation);
  return inner.size() == 1 && inner[0].kind == Marker::Kind::box &&
                 inner[0].end - inner[0].start == bare.size()
             ? inner[0].held
             : held;
}

/// The value of a text that is only a number, such as `25`, `**1,000**` or `7/2`.
std::optional<Value> lone_number(std::string_view text, const Notation& notation) {
  text = without_remark(unwrapped(text));
  if (!notation.has_factorial) drop_suffix(text, "!");
  if (text.size() > check_tuning::longest_expression) return std::nullopt;
  const std::string joined = without_thousands_separators(text);
  WrittenEquation equation;
  if (read_equation(joined, joined, notation, equation) || equation.sides.size() > 1) return std::nullopt;
  const Expression& tree = equation.expression();
  if (!counts_as_number(tree, tree.root(), notation)) return std::nullopt;
  return spelled_value(tree, tree.root(), notation);
}

/// What a box names: its content, or the equation that it ends, as in `4 * 6 = \boxed{24}`.
Place in_box(std::string_view text, const Marker& box, const Notation& notation, Copies& copies) {
  Place content{without_inner_box(box.held, notation)};
  const std::string_view before = without_space(text.substr(0, box.start));
  const std::size_t equals = before.find_last_not_of(" $&\\,;(*");
  if (equals == nowhere || before[equals] != '=' || !lone_number(content.answer, notation) ||
      !ends_calculation(text.substr(box.end), notation))
    return content;
  const std::string_view working = text.substr(0, box.end);
  Prose prose(working, notation);
  const std::optional<Prose::Calculation> last = prose.take_last();
  if (!last || !last->ends_text) return content;
  return {.answer = last->fault ? working : copies.emplace_front(last->text), .working = working};
}

/// Whether the text tries to answer: it has a calculation, an assignment or a claim, not just a number or
/// words.
bool is_an_attempt(std::string_view answer, const Notation& notation) {
  answer = unwrapped(answer);
  return read_claim(answer) || (notation.statements > 0 && read_assignments(answer)) ||
         Prose(answer, notation).take_last();
}

Place at_last_marker(std::string_view text, std::span<const Marker> markers, const Notation& notation,
                     Copies& copies) {
  // This looks no further than the markers on either side, so that no part of the text is read often.
  const auto named_by = [&](std::size_t index, bool stops_at_next) -> Place {
    const Marker& marker = markers[index];
    if (marker.kind == Marker::Kind::key) {
      const std::string_view value = copies.emplace_front(json_value_at(marker.held));
      return {without_inner_box(in_plain_form(value, copies), notation)};
    }
    const std::string_view upto =
        stops_at_next && index + 1 < markers.size() ? text.substr(0, markers[index + 1].start) : text;
    if (marker.kind != Marker::Kind::box) return after_label(marker.kind, upto.substr(marker.end), notation);
    const std::size_t start = index > 0 ? markers[index - 1].start : 0;
    return in_box(upto.substr(start), {marker.kind, marker.start - start, marker.end - start, marker.held},
                  notation, copies);
  };
  std::optional<Value> last_number;
  std::size_t count = markers.size();
  for (; count > 0; --count) {
    const std::string_view named = named_by(count - 1, true).answer;
    if (is_an_attempt(named, notation)) break;
    if (!last_number) last_number = lone_number(named, notation);
  }
  const std::size_t chosen = (count > 0 ? count : markers.size()) - 1;
  Place place = named_by(chosen, false);
  if (markers[chosen].kind == Marker::Kind::sentence)
    place.working = count > 0 ? std::string_view(text.begin(), place.answer.end()) : text;
  place.last_number = std::move(last_number);
  return place;
}

}  // namespace

Place locate_answer(std::string_view reply, const Notation& notation, Copies& copies) {
  reply = in_plain_form(in_last_tags(reply).value_or(reply), copies);
  // Unwrap first, or else `"Answer: 4 * 6"` would leave its closing quote in the answer.
  const std::string_view bare = unwrapped(reply);
  if (const std::vector<Marker> markers = markers_in(bare, notation); !markers.empty())
    return at_last_marker(bare, markers, notation, copies);
  if (const std::optional<std::string_view> block = final_fenced_block(bare))
    return {.answer = *block, .working = bare};
  return {reply};
}

}  // namespace getting100
