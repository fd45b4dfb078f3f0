// The arguments in one JSON object.
#pragma once

#include <string_view>

#include "batch/row.hpp"

namespace getting100::batch {

/// Throws BadRow.
Arguments read_json_object(std::string_view text, const Layout& layout);

}  // namespace getting100::batch
