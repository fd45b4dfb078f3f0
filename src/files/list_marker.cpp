#include "files/list_marker.hpp"

#include <algorithm>
#include <array>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "files/row.hpp"

namespace getting100::files {
namespace {

constexpr auto bullets = std::to_array<std::string_view>({"*", "•", "◦", "‣"});
constexpr auto dashes = std::to_array<std::string_view>({"-", "–", "—"});

/// A line, cut at its first space.
struct FirstWord {
  explicit FirstWord(std::string_view line) : word(without_space(line)) {
    for (std::size_t at = 0; at < word.size(); at += first_character(word.substr(at)).size()) {
      if (!without_space(first_character(word.substr(at))).empty()) continue;
      rest = without_space(word.substr(at));
      word = word.substr(0, at);
    }
  }

  std::string_view word;
  std::string_view rest;
};

/// The `12` of `12)`, or the `a` of `a)`.
bool is_label(std::string_view text) {
  return is_digits(text) || (text.size() == 1 && is_ascii_letter(text[0]));
}

/// What the line says about a first word such as `4.`.
enum class Point : std::uint8_t { marker, number, either };

/// NumPy prints a point in every float, and no digit after the point of a whole one.
Point meaning_of_point(std::string_view rest) {
  const std::vector<std::string_view> words = pieces(rest, " \t");
  const auto is_float = [](std::string_view word) {
    return std::ranges::count(word, '.') == 1 && word.find_first_not_of("-.0123456789") == npos;
  };
  const auto is_whole = [&](std::string_view word) { return is_float(word) && word.ends_with('.'); };
  if (words.size() > 1 && is_whole(words[0])) return Point::number;
  if (!std::ranges::all_of(words, is_float)) return Point::marker;
  return std::ranges::any_of(words, is_whole) ? Point::number : Point::either;
}

}  // namespace

std::string_view without_list_marker(std::string_view line) {
  const auto [word, rest] = FirstWord(line);
  if (rest.empty()) return line;
  const std::string_view label = word.substr(0, word.size() - 1);
  if (std::ranges::count(bullets, word) > 0 || (word.ends_with(')') && is_label(label))) return rest;
  if (word.ends_with('.') && is_label(label))
    return !is_digits(label) || meaning_of_point(rest) == Point::marker ? rest : line;
  // `(1)` may also be an operand, as in `(1) x 2 = _`, or a list of one number, as in `(1) 24`.
  const bool opens_puzzle = (is_digit(rest[0]) || is_ascii_letter(rest[0]) || rest[0] == '[') &&
                            lower_case(rest[0]) != 'x' && rest.find_first_of(" \t,;=") != npos;
  return word.starts_with('(') && word.ends_with(')') && is_label(label.substr(1)) && opens_puzzle ? rest
                                                                                                   : line;
}

void refuse_doubtful_marker(std::string_view line) {
  const auto [word, rest] = FirstWord(line);
  if (rest.empty()) return;
  if (std::ranges::count(dashes, word) > 0) {
    throw BadRow(quote(without_space(line)) +
                 " opens with a bullet or a minus sign: take the dash away, or the space after it");
  }
  if (word.ends_with('.') && is_digits(word.substr(0, word.size() - 1)) &&
      meaning_of_point(rest) == Point::either) {
    throw BadRow(quote(without_space(line)) +
                 " opens with a list marker or a number: take the marker away, or the point");
  }
}

}  // namespace getting100::files
