// With points, the digits 12 may be written `12`, `.12`, `1.2` and so on. These functions count such
// spellings and fetch one by its index, so that a walk need not store them.
#pragma once

#include <string>

#include "core/puzzle/digit_line.hpp"

namespace getting100 {

/// For tokens that may be one number.
inline std::size_t count_spellings(const DigitLine& line, int first, int last) {
  if (!line.numerals().points) return 1;
  std::size_t count = 0;
  line.each_numeral(first, last, [&](std::string_view) { ++count; });
  return count;
}

inline std::string spelling(const DigitLine& line, int first, int last, std::size_t index) {
  std::string found;
  std::size_t seen = 0;
  line.each_numeral(first, last, [&](std::string_view numeral) {
    if (seen++ == index) found = numeral;
  });
  return found;
}

/// The steps that either of them takes.
inline std::size_t steps_to_spell(const DigitLine& line, int first, int last) {
  const std::size_t digits = line.digits(first, last).size();
  return line.numerals().points ? digits * digits : digits;
}

}  // namespace getting100
