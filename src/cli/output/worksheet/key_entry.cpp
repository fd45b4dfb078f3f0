#include "cli/output/worksheet/key_entry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "cli/output/worksheet/markup.hpp"
#include "core/runtime/text.hpp"
#include "getting100/template_shape.hpp"

namespace getting100::cli {
namespace {

bool has_text(std::string_view text, std::string_view wanted) {
  return text.find(wanted) != std::string_view::npos;
}

/// `3 ^ 2` becomes `3²`.
void raise_exponents(std::string& line) {
  static constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  constexpr std::string_view power = " ^ ";
  const auto raise = [](char digit) { return raised.at(static_cast<std::size_t>(digit - '0')); };
  for (std::size_t at = 0; (at = line.find(power, at)) != std::string::npos; ++at) {
    const std::size_t first = at + power.size();
    const std::size_t end = std::min(line.find_first_not_of("0123456789", first), line.size());
    if (end > first) line.replace(at, end - at, separated(line.substr(first, end - first), "", raise));
  }
}

/// `1 ÷ 2` becomes `1/2`.
void close_up_fractions(std::string& line) {
  constexpr std::string_view divide = " ÷ ";
  for (std::size_t at = 0; (at = line.find(divide, at)) != std::string::npos;)
    line.replace(at, divide.size(), "/");
}

/// `2 + (1/4)` becomes `2 + 1/4`. The line must have no `÷` or `^`, beside which the brackets would matter.
std::string without_brackets_around_fractions(std::string_view line) {
  return separated(pieces(line, " "), " ", [](std::string_view word) {
    const std::string_view end = word.ends_with(';') ? ";" : "";
    const std::string_view inside = word.substr(1, word.size() - std::min(word.size(), 2 + end.size()));
    const bool is_fraction =
        has_text(inside, "/") && inside.find_first_not_of("0123456789/") == std::string_view::npos;
    return is_fraction && word == fmt::format("({}){}", inside, end) ? fmt::format("{}{}", inside, end)
                                                                     : std::string(word);
  });
}

/// The solution in the notation of its template, as far as that is certain. If the card has `3²` and no `^`,
/// every power in the solution is such a raised one. Likewise for `1/2` and `÷`.
std::string as_on_card(std::string line, const TemplateShape& shape) {
  const std::string card = separated(shape.lines, " ");
  if (!has_text(card, "^") && !has_text(shape.operators, "^")) raise_exponents(line);
  if (has_text(card, "/") && !has_text(card, "÷") && !has_text(shape.operators, "/"))
    close_up_fractions(line);
  return has_text(line, "÷") || has_text(line, "^") ? line : without_brackets_around_fractions(line);
}

}  // namespace

std::string key_entry(const Puzzle& puzzle, const Equation& solution) {
  const auto* blanks = std::get_if<FillPuzzle>(&puzzle);
  const std::string line = to_unicode(solution);
  std::string markup = as_markup(blanks == nullptr ? line : as_on_card(line, shape_of(*blanks)));
  if (!solution.partial_products.empty())
    markup += part("detail", {{"text", "Partial products: " + separated(solution.partial_products, ", ")}});
  const auto value_of = [](const Letter& letter) {
    return fmt::format("{}\u00A0=\u00A0{}", as_markup(letter.name), number_markup(letter.value));
  };
  if (!solution.letters.empty())
    markup += part("detail", {{"text", separated(solution.letters, ", ", value_of)}});
  return markup;
}

}  // namespace getting100::cli
