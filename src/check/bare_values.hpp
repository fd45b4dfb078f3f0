// An answer to a template that gives only what fills the blanks, in order: `25` for `_ + 17 = 42`, or `÷ +`
// for `8 _ 4 _ 2 = 4`. This file reads such an answer, and check_filling.cpp judges it.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/template/template.hpp"

namespace getting100::templates {

/// A numeral that has a blank, or else the blank gap after it, which may be the one for a placed `=`.
struct BlankPlace {
  std::size_t numeral;
  bool is_gap;
};

/// Which of a template's blanks an answer fills.
enum class Filled : std::uint8_t {
  shown,               // all that a solution shows
  with_hidden,         // and the partial products of a long multiplication
  without_conditions,  // `13 14` for `AB + 1 = CD; AB is prime`
  each_letter_once,    // `12` for `n + n = 24`
  all_but_letters,     // `40` for `🍎 + 🍎 = 20; 🍎 * 4 = ?`
};

/// In the order of print, in which partial products stand before the result.
std::vector<BlankPlace> blank_places(const Template& source, Filled filled);

/// A token for each place, if that is all that the answer has. An unknown number may be negative, a
/// fraction, or a mixed number such as `1 1/2`.
std::optional<std::vector<Token>> read_bare_values(std::string_view answer, const Template& source,
                                                   std::span<const BlankPlace> places);

}  // namespace getting100::templates
