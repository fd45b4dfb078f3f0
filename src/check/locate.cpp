#include "check/locate.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view bold = "**";

struct Wrapper {
  enum Kind : std::uint8_t {
    in_line,
    block,  // it may open on a line of its own
    fence,  // likewise, with the name of a language
    sign,   // it is also an operator
  };
  std::string_view opening;
  std::string_view closing;
  Kind kind = in_line;
};

constexpr auto wrappers = std::to_array<Wrapper>({
    {"```", "```", Wrapper::fence},
    {"~~~", "~~~", Wrapper::fence},
    {R"(""")", R"(""")", Wrapper::block},
    {"$$", "$$", Wrapper::block},
    {"\\[", "\\]", Wrapper::block},
    {"$", "$"},
    {"\\(", "\\)"},
    {"\\text{", "}"},
    {"\\textbf{", "}"},
    {"``", "``"},
    {"`", "`"},
    {"\"", "\""},
    {"'", "'"},
    {bold, bold, Wrapper::sign},
});

bool drop_prefix(std::string_view& text, std::string_view prefix) {
  const bool has_it = text.starts_with(prefix);
  if (has_it) text = without_space(text.substr(prefix.size()));
  return has_it;
}

bool drop_suffix(std::string_view& text, std::string_view suffix) {
  const bool has_it = text.ends_with(suffix);
  if (has_it) text = without_space(text.substr(0, text.size() - suffix.size()));
  return has_it;
}

/// As `rfind`, which goes byte by byte, where `find` takes many at a time.
std::size_t find_last(std::string_view text, std::string_view wanted) {
  std::size_t last = nowhere;
  for (std::size_t at = text.find(wanted); at != nowhere; at = text.find(wanted, at + 1)) last = at;
  return last;
}

/// Whether this rest of a line, after the wrapper's opening, is no part of what it wraps.
bool only_opens(const Wrapper& wrapper, std::string_view line) {
  line = without_space(line);
  if (line.empty()) return wrapper.kind == Wrapper::block || wrapper.kind == Wrapper::fence;
  return wrapper.kind == Wrapper::fence && is_ascii_letter(line[0]) &&
         std::ranges::all_of(line, [](char c) { return is_ascii_letter(c) || is_digit(c) || c == '+'; });
}

/// What the wrapper holds, if it is around all of the text.
std::optional<std::string_view> inside_of(const Wrapper& wrapper, std::string_view text) {
  if (!text.starts_with(wrapper.opening)) return std::nullopt;
  text.remove_prefix(wrapper.opening.size());
  if (!text.ends_with(wrapper.closing)) return std::nullopt;
  text.remove_suffix(wrapper.closing.size());
  // `$1 + 3 = 4$, $4 * 6 = 24$` is two that are wrapped, but `**5**2**` is one.
  const bool may_be_several = wrapper.kind != Wrapper::sign || text.find_first_of(",;\r\n") != nowhere;
  if (may_be_several && text.find(wrapper.closing) != nowhere) return std::nullopt;
  std::string_view body = text;
  const bool has_opening_line = only_opens(wrapper, take_line(body)) && !without_space(body).empty();
  return without_space(has_opening_line ? body : text);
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

std::optional<std::string_view> in_last_box(std::string_view text) {
  constexpr std::string_view box = "\\boxed{";
  std::optional<std::string_view> last;
  // Only a box that opens after the last one that closed can take its place.
  std::vector<std::pair<std::size_t, std::size_t>> open;  // where its inside begins, and the depth there
  std::size_t depth = 0;
  for (std::size_t i = text.find(box); i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;  // `\{` is no brace
    } else if (text[i] == '{') {
      ++depth;
      if (text.substr(0, i + 1).ends_with(box)) open.emplace_back(i + 1, depth);
    } else if (text[i] == '}' && !open.empty() && depth-- == open.back().second) {
      last = text.substr(open.back().first, i - open.back().first);
      open.clear();
    }
  }
  return last;
}

std::optional<std::string_view> after_last_label(std::string_view text) {
  constexpr std::string_view label = "answer";
  std::optional<std::string_view> rest;
  for (std::size_t colon = text.find(':'); colon != nowhere; colon = text.find(':', colon + 1)) {
    std::string_view before = text.substr(0, colon);
    if (before.ends_with(bold)) before.remove_suffix(bold.size());
    if (before.size() >= label.size() &&
        std::ranges::equal(before.substr(before.size() - label.size()), label, {}, lower_case))
      rest = text.substr(colon + 1);
  }
  return rest;
}

Place first_line_or_block(std::string_view text) {
  text = without_space(text);
  // One may close the label, and one open the answer.
  if (drop_prefix(text, bold)) drop_prefix(text, bold);
  std::string_view line = without_space(take_line(text));
  for (const Wrapper& wrapper : wrappers) {
    if (line.starts_with(wrapper.opening) && only_opens(wrapper, line.substr(wrapper.opening.size())))
      return {text.substr(0, text.find(wrapper.closing))};
  }
  if (!drop_suffix(line, bold)) drop_suffix(line, "**.");
  return {line, text};
}

}  // namespace

std::string_view take_line(std::string_view& text) {
  const std::string_view line(text.begin(),
                              std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return line;
}

std::string_view without_thoughts(std::string_view reply, std::string& room) {
  constexpr std::string_view opening = "<think>";
  constexpr std::string_view closing = "</think>";
  room.clear();
  std::string_view rest = reply;
  for (std::size_t close = rest.find(closing); close != nowhere; close = rest.find(closing)) {
    const std::size_t open = rest.substr(0, close).find(opening);
    if (open == nowhere) room.clear();
    // The space keeps what was on either side apart.
    if (open != nowhere && open > 0) room.append(rest.substr(0, open)) += ' ';
    rest.remove_prefix(close + closing.size());
  }
  if (!room.empty()) rest = room.append(rest);
  return without_space(rest).empty() ? reply : rest;
}

Place locate_answer(std::string_view reply, std::string& room) {
  reply = with_plain_characters(in_last_tags(reply).value_or(reply), room);
  if (const std::optional<std::string_view> boxed = in_last_box(reply)) return {*boxed};
  // A wrapper around the label too would leave its end on the line.
  const std::optional<std::string_view> labelled =
      reply.find(':') == nowhere ? std::nullopt : after_last_label(unwrapped(reply));
  return labelled ? first_line_or_block(*labelled) : Place{reply};
}

std::string_view unwrapped(std::string_view answer) {
  answer = without_space(answer);
  bool had_stop = false;
  std::bitset<wrappers.size()> used;  // each serves once, which bounds the time
  for (bool goes_on = true; goes_on;) {
    had_stop = had_stop || drop_suffix(answer, ".");
    goes_on = false;
    for (std::size_t row = 0; row < wrappers.size() && !goes_on && !answer.empty(); ++row) {
      if (answer[0] != wrappers[row].opening[0] || used[row]) continue;
      const std::optional<std::string_view> inside = inside_of(wrappers[row], answer);
      used[row] = goes_on = inside.has_value();
      answer = inside.value_or(answer);
    }
  }
  return answer;
}

}  // namespace getting100
