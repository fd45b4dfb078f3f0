#include "core/template/symbols.hpp"

#include <algorithm>
#include <array>

#include "core/expression/characters.hpp"
#include "core/runtime/unicode.hpp"

namespace getting100::templates {
namespace symbols {
namespace {

struct MeaningRow {
  unsigned symbols;
  int positions;
  Circumstance needs;
  Meaning meaning;
};

/// What a symbol means. The first row that fits decides.
// clang-format off
constexpr auto meanings = std::to_array<MeaningRow>({
    {any_letter,                 between_operands,          always,          Meaning::times},           // 7 x 8 (only x)
    {any_blank,                  between_operands,          always,          Meaning::sign},            // 8 ? 4 = 2
    {box | circle,               squeezed,                  digit_elsewhere, Meaning::digit},           // 1□3 + 4□ = 170
    {circle,                     squeezed,                  always,          Meaning::sign},            // (8○4)○2 = 4
    {box,                        squeezed,                  always,          Meaning::ambiguous},       // (8□4)□2 = 4
    {any_symbol,                 alone,                     number_list,     Meaning::listed_number},   // _ * _ = 36
    {any_symbol,                 alone | after_coefficient, algebra,         Meaning::unknown_number},  // 2x + 3 = 27
    {any_symbol,                 within_number | after_coefficient, always,  Meaning::digit},           // 4? + AB = 70
    {any_symbol,                 alone,                     digit_list,      Meaning::digit},           // □/□ = 1/2
    {any_letter | question_mark, alone,                     sole_blank,      Meaning::unknown_number},  // ? + 17 = 42
    {any_letter | question_mark, alone,                     always,          Meaning::digit},           // A + ? = 12
    {box | circle,               alone,                     digit_elsewhere, Meaning::digit},           // □□ - □ = 99
    {any_blank,                  alone,                     always,          Meaning::unknown_number},  // _ + 17 = 42
});
// clang-format on

}  // namespace

Meaning meaning_of(Symbol::Kind kind, Position position, unsigned circumstances) {
  const auto fits = [&](const MeaningRow& row) {
    return (row.symbols & bit_of(kind)) != 0 && (row.positions & position) != 0 &&
           (row.needs == always || (row.needs & circumstances) != 0);
  };
  return std::ranges::find_if(meanings, fits)->meaning;
}

}  // namespace symbols

namespace {

constexpr auto blank_spellings = std::to_array<Symbol>({
    {"□", Symbol::Kind::box},
    {"☐", Symbol::Kind::box},
    {"▢", Symbol::Kind::box},
    {"◻", Symbol::Kind::box},
    {"⬜", Symbol::Kind::box},
    {"\\square", Symbol::Kind::box},
    {"\\Box", Symbol::Kind::box},
    {"○", Symbol::Kind::circle},
    {"◯", Symbol::Kind::circle},
    {"\\bigcirc", Symbol::Kind::circle},
});

}  // namespace

std::optional<Symbol> first_symbol(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const char first = text[0];
  if (first == '?') return Symbol{text.substr(0, 1), Symbol::Kind::question_mark};
  if (first == '_') return Symbol{text.substr(0, text.find_first_not_of('_')), Symbol::Kind::line};
  if (first == '[' || first == '(') {
    const std::size_t close = text.find_first_not_of(' ', 1);
    if (close == std::string_view::npos || text[close] != (first == '[' ? ']' : ')')) return std::nullopt;
    return Symbol{text.substr(0, close + 1), Symbol::Kind::box};
  }
  if (is_ascii(first) && !is_ascii_letter(first) && first != '\\') return std::nullopt;
  // Most symbols are such letters, and no mark of Unicode follows them.
  if (is_ascii_letter(first) && (text.size() == 1 || is_ascii(text[1])))
    return Symbol{text.substr(0, 1), first >= 'a' ? Symbol::Kind::small_letter : Symbol::Kind::capital};
  const std::string_view grapheme = first_grapheme(text);
  for (const Symbol& spelling : blank_spellings) {
    if (text.starts_with(spelling.text))
      return Symbol{text.substr(0, std::max(spelling.text.size(), grapheme.size())), spelling.kind};
  }
  const CharacterKind kind = kind_of_character(text);
  if (kind == CharacterKind::other || kind == CharacterKind::space) return std::nullopt;
  return Symbol{grapheme,
                kind == CharacterKind::other_letter ? Symbol::Kind::capital : Symbol::Kind::small_letter};
}

bool has_lower_case_besides_x(std::string_view text) {
  while (!text.empty()) {
    const std::optional<Symbol> symbol = first_symbol(text);
    if (text[0] != 'x' && kind_of_character(text) == CharacterKind::lower_case_letter) return true;
    text.remove_prefix(symbol ? symbol->text.size() : 1);
  }
  return false;
}

}  // namespace getting100::templates
