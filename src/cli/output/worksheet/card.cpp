#include "cli/output/worksheet/card.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "cli/output/worksheet/markup.hpp"
#include "cli/output/worksheet/pupil_rules.hpp"
#include "core/expression/characters.hpp"
#include "core/puzzle/digit_line.hpp"
#include "core/runtime/text.hpp"
#include "core/runtime/unicode.hpp"
#include "getting100/template_shape.hpp"

namespace getting100::cli {
namespace {

// Widths in ems, as worksheet.html sets them, or a little more.
constexpr double character_ems = 0.62;
constexpr double picture_ems = 1.4;
constexpr double box_ems = 1.7;

double ems_of(std::string_view number) {
  return character_ems * static_cast<double>(number.size());
}

Card card_of(const CombinePuzzle& puzzle) {
  Card card{.steps = puzzle.numbers.size() - 1};
  for (const Number& number : puzzle.numbers) {
    card.rows += part("tile", {{"number", number_markup(number.spelling())}});
    card.ems += std::max(2.0, ems_of(number.spelling()) + 0.4) + 0.3;
  }
  card.rows = part("row", {{"kind", "tiles"}, {"items", card.rows}});
  card.ems = std::min(card.ems, 2 * ems_of_half_page);  // tiles may take a second line
  return card;
}

Card card_of(const DigitPuzzle& puzzle) {
  const DigitLine line(puzzle);
  Card card{.steps = static_cast<std::size_t>(line.rules().any ? line.size() / 2
                                                               : total_of(line.operator_counts()))};
  std::string digits;
  for (int i = 0; i < line.size(); ++i) {
    digits += part("item", {{"text", number_markup(line.digits(i, i + 1))}});
    card.ems += ems_of(line.digits(i, i + 1)) + 1.3;
  }
  std::string signs;
  for (const Operator op : signs_in_order) {
    const int count = line.operator_counts()[index_of(op)];
    for (int left = line.rules().any ? std::min(count, 1) : count; left > 0; --left)
      signs += ' ' + printed_sign(op);
  }
  card.rows = part("row", {{"kind", "spaced"}, {"items", digits}}) +
              part("signs", {{"signs", signs}, {"note", line.rules().no_join ? " (one in every gap)" : ""}});
  return card;
}

/// A stretch of one row of a template.
struct Strip {
  Strip& operator+=(const Strip& more) {
    markup += more.markup;
    ems += more.ems;
    return *this;
  }

  std::string markup{};
  double ems = 0;
};

using Symbols = std::span<const std::string_view>;

double ems_of_symbol(std::string_view symbol) {
  if (symbol == " ") return 0.3;
  const CharacterKind kind = kind_of_character(symbol);
  if (kind == CharacterKind::picture || width_of(symbol) > 1) return picture_ems;
  if (kind != CharacterKind::lower_case_letter && kind != CharacterKind::other_letter) return character_ems;
  const char letter = lower_case(symbol[0]);
  if (letter == 'm' || letter == 'w' || !is_ascii(letter)) return 1;
  return kind == CharacterKind::lower_case_letter ? character_ems : 0.8;
}

/// In columns, each symbol takes one cell.
Strip strip_of(Symbols symbols, bool is_columns) {
  Strip strip;
  for (const std::string_view symbol : symbols) {
    if (symbol == "□") {
      strip += {part("box", {{"kind", "number"}}), 2 * box_ems};
    } else if (symbol == "?" || symbol == "○") {
      strip += {part("box", {{"kind", symbol == "?" ? "digit" : "sign"}}), box_ems};
    } else if (is_columns) {
      strip += {symbol == "─" ? part("rule") : part("item", {{"text", as_markup(symbol)}}), box_ems};
    } else {
      strip += {as_markup(symbol), ems_of_symbol(symbol)};
    }
  }
  return strip;
}

/// With each fraction of digits and boxes, such as `3/4` or `?/2`, set above and below a line. The shape has
/// a slash only for a fraction, and `÷` for any other division. A fraction that touches a letter or a power
/// keeps its slash.
Strip strip_with_fractions(Symbols symbols) {
  const auto is_place = [](std::string_view symbol) {
    return is_digit(symbol[0]) || symbol == "?" || symbol == "□";
  };
  Strip strip;
  for (auto top = symbols.begin(); top != symbols.end();) {
    const auto slash = std::find_if_not(top, symbols.end(), is_place);
    const bool has_slash = slash != top && slash != symbols.end() && *slash == "/";
    const auto end = has_slash ? std::find_if_not(slash + 1, symbols.end(), is_place) : slash;
    const bool stands_free = (top == symbols.begin() || top[-1] == " " || top[-1] == "(" || top[-1] == "−") &&
                             (end == symbols.end() || *end == " " || *end == ")");
    if (!has_slash || end == slash + 1 || !stands_free) {
      strip += strip_of({top, top + 1}, false);
      ++top;
      continue;
    }
    const Strip above = strip_of({top, slash}, false);
    const Strip below = strip_of({slash + 1, end}, false);
    strip += {part("fraction", {{"above", above.markup}, {"below", below.markup}}),
              std::max(above.ems, below.ems) + 0.4};
    top = end;
  }
  return strip;
}

Card card_of(const FillPuzzle& puzzle) {
  const TemplateShape shape = shape_of(puzzle);
  Card card{.steps = std::max<std::size_t>(shape.most_operators, 1)};
  for (std::string_view line : shape.lines) {
    if (shape.is_columns && line == "□") {
      card.rows += part("total", {{"cells", std::to_string(std::lround(card.ems / box_ems))}});
      continue;
    }
    std::vector<std::string_view> symbols;
    for (; !line.empty(); line.remove_prefix(symbols.back().size())) symbols.push_back(first_grapheme(line));
    const Strip strip = shape.is_columns ? strip_of(symbols, true) : strip_with_fractions(symbols);
    card.rows += part("row", {{"kind", shape.is_columns ? "cells" : "equation"}, {"items", strip.markup}});
    card.ems = std::max(card.ems, strip.ems);
  }
  return card;
}

}  // namespace

Card card_for(const Puzzle& puzzle) {
  return std::visit([](const auto& kind) { return card_of(kind); }, puzzle);
}

}  // namespace getting100::cli
