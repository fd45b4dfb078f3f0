// An equation multiplied out, with its denominators cleared: a polynomial in the open digits that is 0 for
// every solution. `AB / C = 4` becomes `10 A + B - 4 C`.
#pragma once

#include <map>

#include "solve/fill/form.hpp"

namespace getting100::blanks {

/// The coefficients, none of them 0. A monomial has a character for each of its blanks, ascending, and as
/// often as its exponent says.
using Polynomial = std::map<std::string, Value>;

struct Expansion {
  Polynomial polynomial{};  // with whole coefficients
  /// If set there is no polynomial before this blank is chosen: it is in an exponent, or in a huge product.
  std::optional<std::size_t> obstacle{};
};

Expansion multiply_out(const Template& source, const Form& form, const Digits& digits, Worker& worker);

}  // namespace getting100::blanks
