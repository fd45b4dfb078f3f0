// The valid word that is nearest to a mistyped one.
#pragma once

#include <string>
#include <string_view>

namespace getting100::cli {

class Suggestion {
 public:
  explicit Suggestion(std::string_view typed);

  /// If `word` is the nearest so far, `advice` is what to type instead; by default, the word itself.
  void consider(std::string_view word, std::string_view advice = {});

  /// `; did you mean --count?`, or `otherwise` if no word was close.
  [[nodiscard]] std::string text(std::string_view otherwise = {}) const;

 private:
  std::string_view typed_;
  std::size_t least_distance_;
  std::string advice_;
};

}  // namespace getting100::cli
