// The one pass that settles what each blank and letter of a template is. It finds each symbol's position, and
// looks its meaning up in the table of symbols.hpp.
//
// The result is a list of tokens for the reader of expressions. The TemplateBuilder records their meanings in
// the Template, where the solver, the checker and TemplateShape find them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/expression/tokens.hpp"
#include "core/template/statements.hpp"

namespace getting100::templates {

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

}  // namespace getting100::templates
