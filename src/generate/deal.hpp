// Checks on a Deal (include/getting100/generate.hpp), which generate.cpp makes before it draws.
#pragma once

#include "generate/deck.hpp"
#include "getting100/generate.hpp"

namespace getting100 {

/// Whether the deal keeps only a third of the puzzles, or a band of ratings.
inline bool has_level(const Deal& deal) {
  const Deal::Level* third = std::get_if<Deal::Level>(&deal.level);
  return third == nullptr || *third != Deal::Level::any;
}

/// Throws InputError for a deal that asks for the impossible.
void check_deal(const Deal& deal, const Deck& deck);

}  // namespace getting100
