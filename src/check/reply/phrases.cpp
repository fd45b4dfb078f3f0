#include "check/reply/phrases.hpp"

#include <algorithm>
#include <array>

#include "check/reply/wrappers.hpp"
#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

/// A claim may be followed by `for` and the target. A claim that ends in a space must be followed by the
/// target.
constexpr auto claims = std::to_array<std::string_view>(
    {"none", "impossible", "not possible", "unsolvable", "no solution", "no solutions", "no solution exists",
     "no solution found", "there is no solution", "no answer", "no answer exists", "there is no answer",
     "cannot be done", "cannot form ", "cannot make "});

/// What may end any claim. The last two are what the program itself prints.
constexpr auto claim_endings =
    std::to_array<std::string_view>({" with the given numbers", " with the given constraints",
                                     " (within # digits)", " (within # digits and # roots)"});

constexpr auto bullets = std::to_array<std::string_view>(
    {"- ", "* ", "• ", "#. ", "#) ", "step #: ", "step #. ", "**step #:** ", "**step #**: "});

/// The openings of remarks. A remark goes on with numbers, and ends in `)`: `(left: 4 6 12)`.
constexpr auto remarks = std::to_array<std::string_view>({"(left:", "(nearest to "});

/// The `\uFE0F` asks for the character before it to be drawn as an emoji.
constexpr auto check_marks = std::to_array<std::string_view>(
    {"✓", "✔\uFE0F", "✔", "✅", "☑\uFE0F", "☑", "\\checkmark", "$\\checkmark$"});

std::string_view without_ending(std::string_view claim) {
  for (std::size_t at = 1; at < claim.size(); ++at) {
    if (!is_ascii_space(claim[at]) || is_ascii_space(claim[at - 1])) continue;
    for (const std::string_view ending : claim_endings) {
      if (std::string_view rest = claim.substr(at); take_phrase(rest, ending) && rest.empty())
        return claim.substr(0, at);
    }
  }
  return claim;
}

}  // namespace

bool take_phrase(std::string_view& text, std::string_view phrase) {
  std::size_t at = 0;
  for (const char wanted : phrase) {
    const std::size_t start = at;
    if (wanted == ' ' || wanted == '#') {
      while (at < text.size() && (wanted == ' ' ? is_ascii_space(text[at]) : is_digit(text[at]))) ++at;
    } else if (at < text.size() && lower_case(text[at]) == wanted) {
      ++at;
    }
    if (at == start) return false;
  }
  if (is_ascii_letter(phrase.back()) && at < text.size() && is_ascii_letter(text[at])) return false;
  text.remove_prefix(at);
  return true;
}

std::optional<std::string_view> read_claim(std::string_view answer) {
  if (answer.empty() || !is_ascii_letter(answer[0])) return std::nullopt;
  for (const std::string_view claim : claims) {
    if (std::string_view opening = answer; !take_phrase(opening, claim)) continue;
    std::string_view rest = without_ending(answer);
    if (!take_phrase(rest, claim)) continue;
    const bool names_target = claim.ends_with(' ') || take_phrase(rest, " for ");
    if (names_target != rest.empty()) return rest;
  }
  return std::nullopt;
}

std::size_t bullet_size(std::string_view line, bool may_be_minus) {
  if (may_be_minus && line.starts_with('-')) return 0;
  for (const std::string_view bullet : bullets) {
    if (std::string_view rest = line; take_phrase(rest, bullet)) return line.size() - rest.size();
  }
  return 0;
}

std::size_t remark_size(std::string_view text) {
  std::string_view rest = text;
  if (std::ranges::none_of(remarks, [&](std::string_view remark) { return take_phrase(rest, remark); }))
    return 0;
  const std::size_t end = rest.find_first_not_of("0123456789 ,./-");
  return end != std::string_view::npos && rest[end] == ')' ? text.size() - rest.size() + end + 1 : 0;
}

std::string_view after_check_mark(std::string_view text) {
  for (const std::string_view mark : check_marks) {
    if (drop_prefix(text, mark)) break;
  }
  return text;
}

std::string_view without_check_mark(std::string_view text) {
  const std::string_view sentence = text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0));
  if (sentence.empty() || is_digit(sentence.back()) || sentence.back() == ')') return text;  // the usual case
  for (const std::string_view mark : check_marks) {
    if (std::string_view rest = sentence; drop_suffix(rest, mark)) return rest;
  }
  return text;
}

std::string_view without_remark(std::string_view text) {
  if (const std::string_view unmarked = without_check_mark(text); unmarked.size() < text.size())
    text = unwrapped(unmarked);
  if (text.ends_with("digits)") || text.ends_with("roots)")) text = without_ending(text);
  const std::size_t open = text.ends_with(')') ? text.rfind('(') : std::string_view::npos;
  const bool has_remark =
      open != std::string_view::npos && remark_size(text.substr(open)) == text.size() - open;
  return has_remark ? unwrapped(text.substr(0, open)) : text;
}

}  // namespace getting100
