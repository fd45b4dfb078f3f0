// The valid word that is nearest to a mistyped one.
#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "core/runtime/text.hpp"
#include "options/options.hpp"

namespace getting100 {
namespace {

std::size_t edit_distance(std::string_view typed, std::string_view word) {
  std::vector<std::size_t> row(word.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : typed) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= word.size(); ++j) {
      const std::size_t changed = diagonal + (lower_case(c) == word[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, changed}));
    }
  }
  return row.back();
}

}  // namespace

Suggestion::Suggestion(std::string_view typed)
    : typed_(typed), least_distance_(std::min<std::size_t>(typed.size() / 2, 3)) {}

void Suggestion::consider(std::string_view word, std::string_view advice) {
  const bool is_shortened =
      typed_.size() > 3 && typed_ != word && (word.starts_with(typed_) || typed_.starts_with(word));
  const std::size_t distance = is_shortened ? 1 : edit_distance(typed_, word);
  if (distance >= least_distance_) return;
  least_distance_ = distance;
  advice_ = advice.empty() ? word : advice;
}

std::string Suggestion::text(std::string_view otherwise) const {
  return advice_.empty() ? std::string(otherwise) : "; did you mean " + advice_ + "?";
}

}  // namespace getting100
