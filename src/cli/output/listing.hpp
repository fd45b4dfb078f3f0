// Connects the listing of every equation to the writers. The listing has millions of lines, so the library
// writes them itself, on all cores, and this file tells it how a line looks in the chosen format.
#pragma once

#include "cli/arguments/options.hpp"
#include "getting100/listing.hpp"

namespace getting100::cli {

/// Spells equations as a Writer would. It borrows both arguments.
ListingFormat listing_format(const Number& target, const Options& options);

}  // namespace getting100::cli
