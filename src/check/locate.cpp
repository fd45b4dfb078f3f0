#include "check/locate.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "expression/tokens.hpp"
#include "support/text.hpp"

namespace getting100 {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view bold = "**";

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

std::optional<std::string_view> in_last_tags(std::string_view text) {
  constexpr std::string_view opening = "<answer>";
  constexpr std::string_view closing = "</answer>";
  const std::size_t last = text.find('<') == nowhere ? nowhere : text.rfind(closing);
  const std::size_t open = last == nowhere ? nowhere : text.rfind(opening, last);
  if (open == nowhere) return std::nullopt;
  text.remove_prefix(open + opening.size());
  return text.substr(0, text.find(closing));
}

std::optional<std::string_view> in_last_box(std::string_view text) {
  constexpr std::string_view box = "\\boxed{";
  std::optional<std::string_view> last;
  std::vector<std::size_t> open;  // where the inside of each open brace begins
  for (std::size_t i = text.find(box); i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;  // `\{` is no brace
    } else if (text[i] == '{') {
      open.push_back(i + 1);
    } else if (text[i] == '}' && !open.empty()) {
      const std::string_view inside = text.substr(open.back(), i - open.back());
      if (text.substr(0, open.back()).ends_with(box) && (!last || inside.data() > last->data()))
        last = inside;
      open.pop_back();
    }
  }
  return last;
}

std::optional<std::string_view> after_last_label(std::string_view text) {
  constexpr std::string_view label = "answer";
  const auto ends_in_label = [&](std::string_view before) {
    if (before.ends_with(bold)) before.remove_suffix(bold.size());
    return before.size() >= label.size() &&
           std::ranges::equal(before.substr(before.size() - label.size()), label, {}, lower_case);
  };
  std::size_t colon = text.rfind(':');
  while (colon != nowhere && !ends_in_label(text.substr(0, colon))) colon = text.substr(0, colon).rfind(':');
  if (colon == nowhere) return std::nullopt;

  std::string_view rest = without_space(text.substr(colon + 1));
  // One may close the label, and one open the answer.
  if (drop_prefix(rest, bold)) drop_prefix(rest, bold);
  std::string_view line = without_space(rest.substr(0, rest.find_first_of("\r\n")));
  if (!drop_suffix(line, bold)) drop_suffix(line, "**.");
  return line;
}

}  // namespace

std::string_view locate_answer(std::string_view reply) {
  reply = in_last_tags(reply).value_or(reply);
  if (const std::optional<std::string_view> boxed = in_last_box(reply)) return *boxed;
  return after_last_label(reply).value_or(reply);
}

std::string_view unwrapped(std::string_view answer) {
  using Ends = std::pair<std::string_view, std::string_view>;
  answer = without_space(answer);
  const bool had_stop = drop_suffix(answer, ".");
  if (!answer.starts_with('$') && !answer.starts_with('\\')) return answer;
  for (const auto& [opening, closing] :
       {Ends{"$$", "$$"}, Ends{"$", "$"}, Ends{"\\(", "\\)"}, Ends{"\\[", "\\]"}}) {
    std::string_view inside = answer;
    if (!drop_prefix(inside, opening) || !drop_suffix(inside, closing) || inside.find(closing) != nowhere)
      continue;
    if (!had_stop) drop_suffix(inside, ".");
    return inside;
  }
  return answer;
}

}  // namespace getting100
