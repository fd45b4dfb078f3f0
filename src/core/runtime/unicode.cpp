#include "core/runtime/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Of the first character. It is -1 if the text is empty, or does not start with valid UTF-8.
utf8proc_int32_t code_point_of(std::string_view text) {
  utf8proc_int32_t code_point = -1;
  utf8proc_iterate(bytes_of(text), std::ssize(text), &code_point);
  return code_point;
}

/// Decomposed, and changed as utf8proc's `flags` say.
std::string mapped(std::string_view letter, int flags) {
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | flags);
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(bytes_of(letter), std::ssize(letter), &result, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  if (size == UTF8PROC_ERROR_NOMEM) throw std::bad_alloc();
  return size < 0 ? std::string(letter) : std::string(result, result + size);
}

bool is_picture(char32_t code_point, const utf8proc_property_t& property) {
  // Before the geometric shapes, a symbol is technical, as `°`, `™` and `─` are, unless it is an emoji like
  // `⏰`.
  const bool is_emoji =
      property.boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC && code_point >= U'⌚';
  const bool is_shape = property.category == UTF8PROC_CATEGORY_SO && code_point >= U'■' &&
                        code_point != U'\uFFFC' && code_point != U'\uFFFD';
  // Emoji that are newer than the library's tables lie in the blocks that are reserved for them.
  const bool is_newer =
      property.category == UTF8PROC_CATEGORY_CN && code_point >= U'🌀' && code_point <= 0x1FAFF;
  return (is_emoji || is_shape || is_newer) && property.decomp_type == 0;
}

}  // namespace

std::string_view first_character(std::string_view text) {
  if (text.empty() || static_cast<unsigned char>(text[0]) < 0x80) return text.substr(0, 1);
  utf8proc_int32_t code_point = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code_point);
  return text.substr(0, static_cast<std::size_t>(std::max<utf8proc_ssize_t>(size, 1)));
}

bool is_printable(std::string_view character) {
  const utf8proc_int32_t code_point = code_point_of(character);
  if (code_point < 0) return false;
  const utf8proc_property_t& property = *utf8proc_get_property(code_point);
  constexpr std::array breaking{UTF8PROC_CATEGORY_CC, UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_ZP};
  constexpr std::array reordering{UTF8PROC_BIDI_CLASS_LRE, UTF8PROC_BIDI_CLASS_RLE, UTF8PROC_BIDI_CLASS_LRO,
                                  UTF8PROC_BIDI_CLASS_RLO, UTF8PROC_BIDI_CLASS_PDF, UTF8PROC_BIDI_CLASS_LRI,
                                  UTF8PROC_BIDI_CLASS_RLI, UTF8PROC_BIDI_CLASS_FSI, UTF8PROC_BIDI_CLASS_PDI};
  return std::ranges::count(breaking, property.category) == 0 &&
         std::ranges::count(reordering, property.bidi_class) == 0;
}

CharacterKind kind_of_character(std::string_view text) {
  const utf8proc_int32_t code_point = code_point_of(text);
  if (code_point < 0) return CharacterKind::other;
  const utf8proc_property_t& property = *utf8proc_get_property(code_point);
  // The `ⁿ` of `2ⁿ` is a letter to Unicode, but must not pass for a digit of the number.
  if (property.decomp_type == UTF8PROC_DECOMP_TYPE_SUPER || property.decomp_type == UTF8PROC_DECOMP_TYPE_SUB)
    return CharacterKind::other;
  switch (property.category) {
    case UTF8PROC_CATEGORY_LL:
      return CharacterKind::lower_case_letter;
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LO:
      return CharacterKind::other_letter;
    case UTF8PROC_CATEGORY_LM:  // the narrow ones are accents and apostrophes; `ー` and `々` are written in
                                // words
      return property.charwidth == 2 ? CharacterKind::other_letter : CharacterKind::other;
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
      return CharacterKind::space;
    default:
      return is_picture(static_cast<char32_t>(code_point), property) ? CharacterKind::picture
                                                                     : CharacterKind::other;
  }
}

std::string_view first_grapheme(std::string_view text) {
  std::size_t size = first_character(text).size();
  utf8proc_int32_t state = 0;
  for (utf8proc_int32_t last = code_point_of(text); last >= 0;) {
    const utf8proc_int32_t next = code_point_of(text.substr(size));
    if (next < 0x80 || utf8proc_grapheme_break_stateful(last, next, &state)) break;
    size += first_character(text.substr(size)).size();
    last = next;
  }
  return text.substr(0, size);
}

bool is_same_letter(std::string_view a, std::string_view b) {
  if (a.size() == 1 && b.size() == 1) return lower_case(a[0]) == lower_case(b[0]);
  constexpr int folding = UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  return a == b || mapped(a, folding) == mapped(b, folding);
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  for (; !text.empty(); text.remove_prefix(first_grapheme(text).size()))
    width += utf8proc_charwidth(code_point_of(text)) == 2 ? 2U : 1U;
  return width;
}

std::string plain_form(std::string_view text, Variant variant) {
  constexpr std::array types{UTF8PROC_DECOMP_TYPE_WIDE, UTF8PROC_DECOMP_TYPE_SUPER,
                             UTF8PROC_DECOMP_TYPE_FRACTION};
  const utf8proc_int32_t code_point = code_point_of(text);
  if (code_point < 0 ||
      utf8proc_get_property(code_point)->decomp_type != types[static_cast<std::size_t>(variant)])
    return {};
  return mapped(first_character(text), UTF8PROC_COMPAT);
}

}  // namespace getting100
