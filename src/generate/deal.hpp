#pragma once

#include "generate/deck.hpp"
#include "getting100/generate.hpp"

namespace getting100 {

/// Throws InputError for a deal that asks for the impossible.
void check_deal(const Deal& deal, const Deck& deck);

}  // namespace getting100
