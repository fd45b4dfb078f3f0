#include "files/looks.hpp"

#include <algorithm>

#include "core/runtime/text.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

bool starts_with_letter(std::string_view text) {
  // Past ASCII, all but the blocks of spaces, signs and full-width digits pass for letters.
  const auto first = static_cast<unsigned char>(text.empty() ? ' ' : lower_case(text[0]));
  return (first >= 'a' && first <= 'z') || (first >= 0xC3 && first != 0xE2 && first != 0xEF);
}

/// `4 6 all` or `all: 4 6`, without that target.
std::string_view without_all(std::string_view line) {
  const std::string_view words = trimmed(without_comment(line), " \t\n,;\"");
  if (words.ends_with("all") && !opens_with_word(words)) {
    const std::string_view before = words.substr(0, words.size() - 3);
    if (!before.empty() && !is_letter(before.back())) return before;
  }
  const bool opens_with_all = words.starts_with("all") && trimmed(words.substr(3)).find_first_of(":=-") == 0;
  return opens_with_all ? words.substr(3) : line;
}

}  // namespace

bool opens_with_word(std::string_view line) {
  line = trimmed(line, " \t,;\"'");
  return starts_with_letter(line) && starts_with_letter(line.substr(first_character(line).size()));
}

bool numbers_its_columns(std::string_view line) {
  const std::vector<std::string_view> names =
      pieces(line.substr(std::min(line.find_first_of(",;\t"), line.size())), ",;\t\n\"");
  std::size_t numbered = 0;
  while (numbered < names.size() && names[numbered] == std::to_string(numbered)) ++numbered;
  const std::string_view index = trimmed(line.substr(0, line.find_first_of(",;\t")), "\"");
  return (index.empty() || opens_with_word(index)) && numbered > 1 && numbered == names.size();
}

bool is_mostly_numbers(std::string_view line, const Layout& layout) {
  if (numbers_its_columns(line)) return false;
  int lead = 0;
  for (const std::string_view word : pieces(without_comment(line), " \t\n,;|[]()\"")) {
    const bool is_date = pieces(word, "-/").size() == 3 && word.find("..") == npos;
    const std::string_view past_signs =
        word.substr(std::min(word.find_first_not_of("+-*/^xX×÷"), word.size()));
    const bool is_card = layout.has_cards && !number_of_card(word).empty();
    if (!is_card &&
        (is_date || starts_with_letter(past_signs) || std::ranges::count_if(past_signs, is_letter) > 1)) {
      --lead;
    } else if (is_card || (!starts_with_letter(word) && std::ranges::any_of(word, is_digit))) {
      ++lead;
    }
  }
  return lead > 0;
}

bool is_plainly_row(std::string_view line, const Layout& layout) {
  if (layout.kind == Layout::Kind::fill) {
    const std::string_view text = without_comment(line);
    if (text.find('=') != npos || text.find(" _ ") != npos) return true;
    if (!opens_with_word(text) && text.find('?') != npos) return true;
  }
  if (layout.expects_target()) line = without_all(line);
  return !opens_with_word(line) && is_mostly_numbers(line, layout);
}

}  // namespace getting100::files
