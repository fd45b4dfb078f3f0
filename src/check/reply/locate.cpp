#include "check/reply/locate.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "check/reply/assignment.hpp"
#include "check/reply/phrases.hpp"
#include "check/reply/prose.hpp"
#include "check/reply/wrappers.hpp"
#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view bold = "**";

/// Something that says where the answer is.
struct Marker {
  enum class Kind : std::uint8_t {
    box,       // names what it holds
    label,     // names the next line or block
    sentence,  // likewise, but a full stop ends that line
  };
  Kind kind;
  std::size_t start;
  std::size_t end;
};

constexpr std::string_view box_opening = "\\boxed{";

struct Label {
  std::string_view phrase;  // as `take_phrase` reads it; each starts with `answer`
  Marker::Kind kind = Marker::Kind::label;
};
constexpr auto labels = std::to_array<Label>({{"answer:"},
                                              {"answer**:"},
                                              {"answer is:", Marker::Kind::sentence},
                                              {"answer is**:", Marker::Kind::sentence},
                                              {"answer is", Marker::Kind::sentence}});

/// As `rfind`, which goes byte by byte, where `find` takes many at a time.
std::size_t find_last(std::string_view text, std::string_view wanted) {
  std::size_t last = nowhere;
  for (std::size_t at = text.find(wanted); at != nowhere; at = text.find(wanted, at + 1)) last = at;
  return last;
}

std::optional<std::string_view> in_last_tags(std::string_view text) {
  constexpr std::string_view opening = "<answer>";
  constexpr std::string_view closing = "</answer>";
  const std::size_t last = text.ends_with(closing) ? text.size() - closing.size() : find_last(text, closing);
  const std::size_t open = last == nowhere ? nowhere : find_last(text.substr(0, last), opening);
  if (open == nowhere) return std::nullopt;
  text.remove_prefix(open + opening.size());
  return text.substr(0, text.find(closing));
}

/// Of boxes within each other, only the inner one counts.
void add_boxes(std::string_view text, std::vector<Marker>& markers) {
  std::size_t start = nowhere;
  std::size_t depth = 0;
  for (std::size_t i = text.find(box_opening); i < text.size(); ++i) {
    if (text[i] == '\\' && text.substr(i).starts_with(box_opening)) {
      start = i;
      depth = 0;
    } else if (text[i] == '\\') {
      ++i;  // `\{` is no brace
    } else if (text[i] == '{') {
      ++depth;
    } else if (text[i] == '}' && start != nowhere && --depth == 0) {
      markers.push_back({Marker::Kind::box, std::exchange(start, nowhere), i + 1});
    }
  }
}

void add_labels(std::string_view text, std::vector<Marker>& markers) {
  constexpr std::size_t before_w = 3;  // the rarest letter of `answer`, which `find` looks for fast
  for (const char w : {'w', 'W'}) {
    for (std::size_t at = text.find(w, before_w); at != nowhere; at = text.find(w, at + 1)) {
      for (const Label& label :
           std::span(labels).first(lower_case(text[at - 1]) == 's' ? labels.size() : 0)) {
        std::string_view rest = text.substr(at - before_w);
        if (!take_phrase(rest, label.phrase)) continue;
        markers.push_back({label.kind, at - before_w, text.size() - rest.size()});
        break;
      }
    }
  }
}

/// In order. A label within a box is none.
std::vector<Marker> markers_in(std::string_view text) {
  std::vector<Marker> markers;
  add_boxes(text, markers);
  add_labels(text, markers);
  std::ranges::sort(markers, {}, &Marker::start);
  const auto within =
      std::ranges::unique(markers, [](const Marker& a, const Marker& b) { return b.start < a.end; });
  markers.erase(within.begin(), within.end());
  return markers;
}

/// The answer to a template may go on in the lines that follow: a JSON object, assignments or statements.
std::string_view with_further_lines(std::string_view first, std::string_view following,
                                    std::size_t statements) {
  const char* end = first.end();
  if (first == "{" && following.find('}') != nowhere) end = &following[following.find('}')] + 1;
  const auto is_statement = [](std::string_view line) { return line.find_first_of("=<>") != nowhere; };
  const bool assigns = read_assignments(first).has_value();
  const bool states_one = is_statement(first) && first.find_first_of(",;") >= first.size() - 1;
  for (std::size_t lines = 1; assigns || (states_one && lines < statements); ++lines) {
    const std::string_view line = take_line(following);
    if (assigns ? !read_assignments(line) : !is_statement(line)) break;
    end = line.end();
  }
  return {first.begin(), end};
}

/// `text` is what follows the label.
Place after_label(Marker::Kind kind, std::string_view text, const Notation& notation) {
  const bool starts_on_its_line = text.find_first_not_of(' ') < text.find_first_of("\r\n");
  std::string_view line;
  do {
    text = without_space(text);
    // One may close the label, and one open the answer.
    if (drop_prefix(text, bold)) drop_prefix(text, bold);
    line = without_space(take_line(text));
  } while (line.ends_with(':') || line.ends_with(":**"));
  if (const std::optional<std::string_view> closing = end_of_block(line))
    return {text.substr(0, text.find(*closing))};

  const std::size_t stop = kind == Marker::Kind::sentence && starts_on_its_line ? line.find(". ") : nowhere;
  if (stop != nowhere) {
    line = line.substr(0, stop);
    text = {};
  }
  if (!drop_suffix(line, bold)) drop_suffix(line, "**.");
  return {notation.statements > 0 ? with_further_lines(line, text, notation.statements) : line, text};
}

bool is_only_a_number(std::string_view text, const Notation& notation) {
  WrittenEquation equation;
  return !read_equation(unwrapped(text), text, notation, equation) && equation.sides.size() == 1 &&
         counts_as_number(equation.expression(), equation.expression().root(), notation);
}

/// Whether a calculation stops before `text`.
bool ends_calculation(std::string_view text, const Notation& notation) {
  text = trimmed(take_line(text), " $");
  const Token next = take_token(text);
  if (next.text.starts_with('!')) return !notation.has_factorial;
  return next.kind == Token::Kind::end || next.kind == Token::Kind::open || next.kind == Token::Kind::close ||
         (next.kind == Token::Kind::unknown && next.text != "=");
}

/// In `4 * 6 = \boxed{24}`, the answer is the equation.
Place in_box(std::string_view text, const Marker& box, const Notation& notation, Copies& copies) {
  const std::size_t inside = box.start + box_opening.size();
  const Place content{text.substr(inside, box.end - 1 - inside)};
  const std::string_view before = without_space(text.substr(0, box.start));
  const std::size_t equals = before.find_last_not_of(" $&\\,;(*");
  if (equals == nowhere || before[equals] != '=' || !is_only_a_number(content.answer, notation) ||
      !ends_calculation(text.substr(box.end), notation))
    return content;
  const std::string_view working = text.substr(0, box.end);
  Prose prose(working, notation);
  const std::optional<Prose::Calculation> last = prose.take_last();
  if (!last || !last->ends_text) return content;
  return {.answer = last->fault ? working : copies.emplace_front(last->text), .working = working};
}

/// Whether it is more than a number or words.
bool is_an_attempt(std::string_view answer, const Notation& notation) {
  answer = unwrapped(answer);
  return read_claim(answer) || (notation.statements > 0 && read_assignments(answer)) ||
         Prose(answer, notation).take_last();
}

Place at_last_marker(std::string_view text, std::span<const Marker> markers, const Notation& notation,
                     Copies& copies) {
  // It looks no further than the markers on either side, so that no part of the text is read often.
  const auto named_by = [&](std::size_t index, bool stops_at_next) {
    const Marker& marker = markers[index];
    const std::string_view upto =
        stops_at_next && index + 1 < markers.size() ? text.substr(0, markers[index + 1].start) : text;
    if (marker.kind != Marker::Kind::box) return after_label(marker.kind, upto.substr(marker.end), notation);
    const std::size_t start = index > 0 ? markers[index - 1].start : 0;
    return in_box(upto.substr(start), {marker.kind, marker.start - start, marker.end - start}, notation,
                  copies);
  };
  std::size_t count = markers.size();
  while (count > 0 && !is_an_attempt(named_by(count - 1, true).answer, notation)) --count;
  const std::size_t chosen = (count > 0 ? count : markers.size()) - 1;
  Place place = named_by(chosen, false);
  if (markers[chosen].kind == Marker::Kind::sentence)
    place.working = count > 0 ? std::string_view(text.begin(), place.answer.end()) : text;
  return place;
}

}  // namespace

std::string_view without_thoughts(std::string_view reply, Copies& copies) {
  constexpr std::string_view opening = "<think>";
  constexpr std::string_view closing = "</think>";
  std::string kept;
  for (std::size_t close = reply.find(closing); close != nowhere; close = reply.find(closing)) {
    const std::size_t open = reply.substr(0, close).find(opening);
    if (open == nowhere) kept.clear();
    // The space keeps what was on either side apart.
    if (open != nowhere && open > 0) kept.append(reply.substr(0, open)) += ' ';
    reply.remove_prefix(close + closing.size());
  }
  reply = reply.substr(0, reply.find(opening));
  return kept.empty() ? reply : copies.emplace_front(std::move(kept.append(reply)));
}

Place locate_answer(std::string_view reply, const Notation& notation, Copies& copies) {
  reply = in_last_tags(reply).value_or(reply);
  if (std::string plain; with_plain_characters(reply, plain).data() != reply.data())
    reply = copies.emplace_front(std::move(plain));
  // A wrapper around a label too would leave its end on the line.
  const std::string_view bare = unwrapped(reply);
  if (const std::vector<Marker> markers = markers_in(bare); !markers.empty())
    return at_last_marker(bare, markers, notation, copies);
  if (const std::optional<std::string_view> block = final_fenced_block(bare))
    return {.answer = *block, .working = bare};
  return {reply};
}

}  // namespace getting100
