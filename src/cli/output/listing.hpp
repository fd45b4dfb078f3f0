// The listing of one puzzle, which the library writes on all cores.
#pragma once

#include "cli/arguments/options.hpp"
#include "getting100/listing.hpp"

namespace getting100::cli {

/// Spells equations as a Writer would. It borrows both arguments.
ListingFormat listing_format(const Number& target, const Options& options);

}  // namespace getting100::cli
