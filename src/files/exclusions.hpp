// A file of puzzles to keep out of a deal.
#pragma once

#include <functional>

#include "options/options.hpp"

namespace getting100::files {

/// Streams the file: templates if the deal is of those, else numbers and a target. `remark` is told of
/// what is skipped. Throws InputError, with the file and line if a row is bad.
void add_exclusions(const std::string& path, const Setup& setup, Exclusions& exclusions,
                    const std::function<void(std::string_view)>& remark = {});

}  // namespace getting100::files
