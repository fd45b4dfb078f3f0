// Whether a number is prime, with proof. Up to 64 bits the answer is always known. Past that, a composite
// number nearly always shows itself, but a prime would need a proof that this program cannot give.
#pragma once

#include <optional>

#include "core/math/value.hpp"

namespace getting100 {

/// `whole` is a whole number. Nothing if neither answer can be proved.
std::optional<bool> is_prime(const Value& whole);

}  // namespace getting100
