#include "check/reply/markers.hpp"

#include <algorithm>
#include <array>

#include "check/reply/json_answer.hpp"
#include "check/reply/phrases.hpp"
#include "check/reply/wrappers.hpp"
#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

constexpr std::string_view box_opening = "\\boxed{";
constexpr std::string_view label_word = "answer";

/// What may follow the word `answer` to make it a marker.
struct Label {
  std::string_view ending;  // as `take_phrase` reads it
  Marker::Kind kind = Marker::Kind::label;
};
constexpr auto labels = std::to_array<Label>({{":"},
                                              {"**:"},
                                              {" is:", Marker::Kind::sentence},
                                              {" is**:", Marker::Kind::sentence},
                                              {" is", Marker::Kind::sentence},
                                              {"\":", Marker::Kind::key},
                                              {"\" :", Marker::Kind::key},
                                              {"':", Marker::Kind::key}});

/// The words that a heading may have before `answer`, from right to left. With any other word, as in
/// `### Check the answer`, the heading is about something else.
constexpr auto heading_words = std::to_array<std::string_view>({"final", "the", "my"});

/// How many bytes on either side of a marker decide whether it is one. The bound keeps the time linear.
constexpr std::size_t marker_context = 40;

std::string_view context_before(std::string_view text, std::size_t at) {
  text = text.substr(0, at).substr(at - std::min(at, marker_context));
  return text.substr(text.find_last_of("\r\n") + 1);
}

/// Of boxes within each other, only the inner one counts.
void add_boxes(std::string_view text, std::vector<Marker>& markers) {
  std::size_t start = std::string_view::npos;
  std::size_t depth = 0;
  for (std::size_t i = text.find(box_opening); i < text.size(); ++i) {
    if (text[i] == '\\' && text.substr(i).starts_with(box_opening)) {
      start = i;
      depth = 0;
    } else if (text[i] == '\\') {
      ++i;  // `\{` is no brace
    } else if (text[i] == '{') {
      ++depth;
    } else if (text[i] == '}' && start != std::string_view::npos && --depth == 0) {
      markers.push_back(
          {Marker::Kind::box, start, i + 1, text.substr(0, i).substr(start + box_opening.size())});
      start = std::string_view::npos;
    }
  }
}

/// Whether double brackets only group an operand, as in `8 * [[1 + 2]]`, or a side, as in `[[4 * 6]] = 24`.
bool is_within_calculation(std::string_view before, std::string_view after, const Notation& notation) {
  const std::string_view operand = trimmed(before, " +-*/^(");
  const bool has_sign = operand.size() < trimmed(before).size() && !before.ends_with(" **");
  if (has_sign && !operand.empty() && (is_digit(operand.back()) || operand.back() == ')')) return true;
  if (trimmed(after).starts_with('=')) return operand.empty();
  return !ends_calculation(trimmed(after, " *"), notation);
}

/// `[[...]]`, where the two pairs of brackets close together. In `[[1 + 2] * [3 + 4]]` they do not.
void add_double_brackets(std::string_view text, const Notation& notation, std::vector<Marker>& markers) {
  std::vector<std::size_t> open;
  for (std::size_t i = text.find("[["); i < text.size(); ++i) {
    if (text[i] == '[') open.push_back(i);
    if (text[i] != ']' || open.empty()) continue;
    const std::size_t inner = open.back();
    open.pop_back();
    if (open.empty() || open.back() + 1 != inner || !text.substr(i).starts_with("]]")) continue;
    if (!is_within_calculation(context_before(text, inner - 1), text.substr(i + 2, marker_context), notation))
      markers.push_back({Marker::Kind::box, inner - 1, i + 2, text.substr(0, i).substr(inner + 1)});
  }
}

/// Whether the word `answer`, between these two parts of its line, ends a heading: `### Final Answer`,
/// `**Answer**` or `Step 4: Final answer`.
bool is_heading(std::string_view before, std::string_view after) {
  if (!trimmed(without_check_mark(trimmed(after, " \t*#_")), "*").empty()) return false;
  for (const std::string_view word : heading_words) {
    before = trimmed(before);
    if (std::string_view last = before.substr(before.size() - std::min(before.size(), word.size()));
        take_phrase(last, word))
      before.remove_suffix(word.size());
  }
  before = trimmed(before);
  return before.empty() || !is_ascii_letter(before.back());
}

/// The marker that starts with the word `answer` at `start`, if there is one. A key gets its end later.
std::optional<Marker> label_at(std::string_view text, std::size_t start) {
  std::string_view rest = text.substr(start);
  if (!take_phrase(rest, label_word)) return std::nullopt;
  for (const Label& label : labels) {
    if (take_phrase(rest, label.ending)) return Marker{label.kind, start, text.size() - rest.size()};
  }
  const std::size_t line_end = rest.substr(0, marker_context).find_first_of("\r\n");
  if (line_end == std::string_view::npos ||
      !is_heading(context_before(text, start), rest.substr(0, line_end)))
    return std::nullopt;
  return Marker{Marker::Kind::label, start, text.size() - rest.size() + line_end};
}

void add_labels(std::string_view text, std::vector<Marker>& markers) {
  constexpr std::size_t before_w = label_word.find('w');  // its rarest letter, which `find` looks for fast
  for (const char w : {'w', 'W'}) {
    for (std::size_t at = text.find(w, before_w); at != std::string_view::npos; at = text.find(w, at + 1)) {
      if (lower_case(text[at - 1]) != 's') continue;
      if (const std::optional<Marker> marker = label_at(text, at - before_w)) markers.push_back(*marker);
    }
  }
}

}  // namespace

std::vector<Marker> markers_in(std::string_view text, const Notation& notation) {
  std::vector<Marker> found;
  add_boxes(text, found);
  add_double_brackets(text, notation, found);
  add_labels(text, found);
  std::ranges::sort(found, {}, &Marker::start);
  std::vector<Marker> markers;
  for (Marker& marker : found) {
    if (!markers.empty() && marker.start < markers.back().end) continue;
    if (marker.kind == Marker::Kind::key) {
      marker.held = text.substr(marker.end);
      marker.end += size_of_json_members(marker.held);
    }
    markers.push_back(marker);
  }
  return markers;
}

bool ends_calculation(std::string_view text, const Notation& notation) {
  text = trimmed(take_line(text), " $");
  const Token next = take_token(text);
  if (next.text.starts_with('!')) return !notation.has_factorial;
  return next.kind == Token::Kind::end || next.kind == Token::Kind::open || next.kind == Token::Kind::close ||
         (next.kind == Token::Kind::unknown && next.text != "=");
}

}  // namespace getting100
