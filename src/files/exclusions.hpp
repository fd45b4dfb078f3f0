// `generate --exclude FILE`: reads a file of puzzles, as `--batch` would, into the set that a deal passes
// over. The program and the Python module both use it.
//
// A file that was misread would exclude nothing, and nobody would notice. So each row is held against the
// deal, and a file with no row that could be dealt is an error.
#pragma once

#include <functional>

#include "options/options.hpp"

namespace getting100::files {

/// Streams the file into `exclusions`: templates if the deal is of those, else numbers and a target.
/// `remark` is told of skipped titles, and of how many rows could not be dealt. Throws InputError, with the
/// file and line, if a row is bad or if no row could be dealt.
void add_exclusions(const std::string& path, const Setup& setup, Exclusions& exclusions,
                    const std::function<void(std::string_view)>& remark = {});

/// Why the deal can never draw this puzzle, as in "the deck has no '14'", or nothing if it can. Whether the
/// puzzle has a solution does not matter here.
std::optional<std::string> why_not_dealt(const Deal& deal, std::span<const Number> numbers,
                                         const Targets& targets);
std::optional<std::string> why_not_dealt(const Deal& deal, std::string_view template_text);

}  // namespace getting100::files
