// What each blank and letter of a template means. In print one symbol has several jobs: the `?` of `8 ? 4 =
// 2` is a sign, that of `4? + 3 = 50` a digit, and that of `? + 17 = 42` any number. One pass over the whole
// template settles this, by the table in symbols.cpp, which docs/fill.md shows too.
//
// The result is a list of tokens for the reader of expressions. The TemplateBuilder records their meanings in
// the Template, where the solver, the checker and TemplateShape find them.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/expression/tokens.hpp"
#include "core/template/statements.hpp"

namespace getting100::templates {

/// Something to fill in, as it is written.
struct Symbol {
  enum class Kind : std::uint8_t {
    small_letter,  // a letter in lower case, or a picture
    capital,       // any other letter
    question_mark,
    line,  // one or more `_`
    box,
    circle,
  };

  [[nodiscard]] bool is_letter() const { return kind == Kind::small_letter || kind == Kind::capital; }

  std::string_view text;
  Kind kind;
};

/// The blank or letter that the text starts with, if any.
std::optional<Symbol> first_symbol(std::string_view text);

/// What the meaning of a symbol depends on, outside the sides themselves.
struct SymbolSetting {
  bool has_digit_list = false;
  bool has_number_list = false;
  bool is_one_equation = false;  // with no other relation than `=`, and no goal
};

/// The tokens of all the sides, which are parts of `text`. Each side's tokens end with one of Kind::end. A
/// symbol has become a sign, a sign blank, an unknown number, or a place in a number. Throws InputError where
/// print has two meanings.
std::vector<Token> tokens_of_sides(std::span<const WrittenSide> sides, std::string_view text,
                                   const SymbolSetting& setting);

/// Whether some letter other than `x` is in lower case. If so, an `x` that touches a number may be a digit.
bool has_lower_case_besides_x(std::string_view text);

}  // namespace getting100::templates
