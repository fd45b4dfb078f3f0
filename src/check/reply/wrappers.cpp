#include "check/reply/wrappers.hpp"

#include <algorithm>
#include <array>
#include <bitset>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

struct Wrapper {
  enum Kind : std::uint8_t {
    in_line,
    block,     // the opening may stand on a line of its own
    fence,     // likewise, with the name of a language
    sign,      // the wrapper is also an operator: `**` is a power
    brackets,  // the two ends may belong to different brackets: `[[1 + 2] * [3 + 4]]`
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
    {"[[", "]]", Wrapper::brackets},
    {"\\left[", "\\right]", Wrapper::brackets},
    {"``", "``"},
    {"`", "`"},
    {"\"", "\""},
    {"'", "'"},
    {"**", "**", Wrapper::sign},
});

/// Whether `line`, the rest of the line after a wrapper's opening, is empty or only names a language.
bool only_opens(const Wrapper& wrapper, std::string_view line) {
  line = without_space(line);
  if (line.empty()) return wrapper.kind == Wrapper::block || wrapper.kind == Wrapper::fence;
  return wrapper.kind == Wrapper::fence && is_ascii_letter(line[0]) &&
         std::ranges::all_of(line, [](char c) { return is_ascii_letter(c) || is_digit(c) || c == '+'; });
}

/// Whether a `]` closes what the text has not opened, as in `1 + 2] * [3 + 4`.
bool closes_outer_bracket(std::string_view text) {
  std::ptrdiff_t depth = 0;
  return std::ranges::any_of(text, [&](char c) { return (depth += c == '[' ? 1 : c == ']' ? -1 : 0) < 0; });
}

/// What the wrapper holds, if it is around all of the text.
std::optional<std::string_view> inside_of(const Wrapper& wrapper, std::string_view text) {
  if (!text.starts_with(wrapper.opening)) return std::nullopt;
  text.remove_prefix(wrapper.opening.size());
  if (!text.ends_with(wrapper.closing)) return std::nullopt;
  text.remove_suffix(wrapper.closing.size());
  if (wrapper.kind == Wrapper::brackets)
    return closes_outer_bracket(text) ? std::nullopt : std::optional(without_space(text));
  // `$1 + 3 = 4$, $4 * 6 = 24$` is two wrapped steps, but `**5**2**` is one wrapped power.
  const bool may_be_several =
      wrapper.kind != Wrapper::sign || text.find_first_of(",;\r\n") != std::string_view::npos;
  if (may_be_several && text.find(wrapper.closing) != std::string_view::npos) return std::nullopt;
  std::string_view body = text;
  const bool has_opening_line = only_opens(wrapper, take_line(body)) && !without_space(body).empty();
  return without_space(has_opening_line ? body : text);
}

}  // namespace

std::string_view unwrapped(std::string_view answer) {
  answer = without_space(answer);
  bool had_stop = false;
  std::bitset<wrappers.size()> used;  // each wrapper is removed once at most, which keeps the time linear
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

std::optional<std::string_view> end_of_block(std::string_view line) {
  for (const Wrapper& wrapper : wrappers) {
    if (line.starts_with(wrapper.opening) && only_opens(wrapper, line.substr(wrapper.opening.size())))
      return wrapper.closing;
  }
  return std::nullopt;
}

std::optional<std::string_view> final_fenced_block(std::string_view text) {
  for (const Wrapper& wrapper : wrappers) {
    if (wrapper.kind != Wrapper::fence || !text.ends_with(wrapper.closing)) continue;
    const std::size_t start = text.substr(0, text.size() - wrapper.closing.size()).rfind(wrapper.opening);
    if (start != std::string_view::npos) return text.substr(start);
  }
  return std::nullopt;
}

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

std::string_view take_line(std::string_view& text) {
  const std::string_view line(text.begin(),
                              std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return line;
}

}  // namespace getting100
