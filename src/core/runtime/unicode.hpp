// What Unicode says about a character: whether it is a letter or a picture, its case, its width and its
// plainer forms. The facts come from utf8proc. text.hpp cuts text into characters, and
// core/expression/characters.hpp says which characters stand for signs of arithmetic.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace getting100 {

enum class CharacterKind : unsigned char {
  lower_case_letter,
  other_letter,  // a capital, or a letter of a script without case
  picture,       // a shape such as `▲`, or an emoji
  space,
  other,  // digits, signs, punctuation, controls, and bytes that are no UTF-8
};

/// Of the first character of the text.
CharacterKind kind_of_character(std::string_view text);

/// Whether the character is safe to show on a terminal: no control, no mark that reorders the line, and no
/// stray byte.
bool is_printable(std::string_view character);

/// What a reader sees as one character, which Unicode calls a grapheme cluster: a letter with its accents, a
/// flag, or an emoji with its skin tone.
std::string_view first_grapheme(std::string_view text);

/// Whether two graphemes differ at most in case and in how they are encoded: `Ö`, `ö`, and `o` with a
/// separate diaeresis.
bool is_same_letter(std::string_view a, std::string_view b);

/// The columns that the text takes on a terminal: 1 for `é`, and 2 for `🍎` or `漢`.
std::size_t width_of(std::string_view text);

/// A way in which a character may be a variant of plainer ones.
enum class Variant : unsigned char { wide, superscript, fraction };

/// If the first character of the text is such a variant, its plain form: `4` for `４`, `2` for `²` and `1⁄2`
/// for `½`. Else empty.
std::string plain_form(std::string_view text, Variant variant);

}  // namespace getting100
