// What the program takes from Unicode: letters, pictures, case, widths and plainer forms.
#include "core/runtime/unicode.hpp"

#include "core/expression/characters.hpp"
#include "support/catch.hpp"

namespace getting100::test {

TEST_CASE("letters and pictures are told from signs") {
  for (const char* text : {"a", "д", "é", "ς"})
    CHECK(kind_of_character(text) == CharacterKind::lower_case_letter);
  for (const char* text : {"A", "Д", "漢", "ー", "א"})
    CHECK(kind_of_character(text) == CharacterKind::other_letter);
  for (const char* text : {"▲", "★", "♥", "🍎", "⏰", "🫘"})
    CHECK(kind_of_character(text) == CharacterKind::picture);
  for (const char* text :
       {"±", "°", "©", "™", "≠", "∞", "€", "─", "↔", "ⁿ", "º", "²", "½", "\uFFFD", "\xFF", ""}) {
    CAPTURE(text);
    CHECK(kind_of_character(text) == CharacterKind::other);
  }
}

TEST_CASE("a letter is the same in any case and encoding") {
  CHECK(is_same_letter("Ö", "o\u0308"));
  CHECK(is_same_letter("Σ", "ς"));
  CHECK(is_same_letter("❤\uFE0F", "❤"));
  CHECK(!is_same_letter("Ö", "O"));
  CHECK(!is_same_letter("A", "А"));  // the second is Cyrillic
  for (const std::string grapheme : {"o\u0308", "🇫🇷", "👍🏽", "👩\u200D🚀", "\xFF"})
    CHECK(std::string(first_grapheme(grapheme + "🇩🇪")) == grapheme);
  CHECK(width_of("o\u0308 🍎漢") == 6);
}

TEST_CASE("variants of a character have a plain form") {
  CHECK(plain_form("²", Variant::superscript) == "2");
  CHECK(plain_form("²", Variant::wide).empty());
  std::string room;
  CHECK(std::string(with_plain_characters("４\u00A0✖\uFE0F\u3000Ａ➕1⁄2￥", room)) == "4 × A+1/2￥");
  CHECK(escaped("é\u0085\u2028\xED\xA0\x80") == R"(é\xc2\x85\xe2\x80\xa8\xed\xa0\x80)");
}

}  // namespace getting100::test
