// Finds the valid word that a mistyped one stands for, as in "did you mean --count?" after `--cuont`.
#include <algorithm>

#include "core/runtime/text.hpp"
#include "options/options.hpp"

namespace getting100 {
namespace {

/// With fewer letters, a wrong or an extra one too often makes another word: `sort` is no slip for `sqrt`.
constexpr std::size_t letters_of_a_long_word = 6;

/// Two letters are swapped, or one is dropped or doubled. In a long word, one may also be wrong or extra.
bool is_one_slip(std::string_view typed, std::string_view word) {
  const bool is_long = trimmed(typed, "-").size() >= letters_of_a_long_word;
  const auto [in_typed, in_word] = std::ranges::mismatch(typed, word);
  const std::string_view wrong(in_typed, typed.end());
  const std::string_view right(in_word, word.end());
  if (!right.empty() && wrong == right.substr(1)) return true;
  if (wrong.empty()) return false;
  if (wrong.substr(1) == right) return is_long || (in_typed != typed.begin() && in_typed[-1] == wrong[0]);
  if (wrong.size() != right.size()) return false;
  if (wrong.substr(1) == right.substr(1)) return is_long;
  return wrong[0] == right[1] && wrong[1] == right[0] && wrong.substr(2) == right.substr(2);
}

}  // namespace

Suggestion::Suggestion(std::string_view typed) : typed_(typed) {
  std::ranges::transform(typed_, typed_.begin(), lower_case);
}

void Suggestion::consider(std::string_view word, std::string_view advice) {
  const bool starts_alike = typed_.size() > 3 && (word.starts_with(typed_) || typed_.starts_with(word));
  const Likeness likeness = typed_ == word                                   ? Likeness::same
                            : starts_alike                                   ? Likeness::same_start
                            : typed_.size() > 2 && is_one_slip(typed_, word) ? Likeness::one_slip
                                                                             : Likeness::none;
  if (likeness <= best_) return;
  best_ = likeness;
  advice_ = advice.empty() ? word : advice;
}

std::string Suggestion::text(std::string_view otherwise) const {
  return advice_.empty() ? std::string(otherwise) : "; did you mean " + advice_ + "?";
}

}  // namespace getting100
