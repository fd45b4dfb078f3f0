// What a worksheet says about its puzzles, in words for a pupil.
#pragma once

#include <string>

#include "getting100/generate.hpp"

namespace getting100::cli {

/// `Make 24`
std::string title_for(const Deal& deal);

/// A few sentences, which leave out what the operators cannot do anyway.
std::string rules_for(const Deal& deal);

/// With a true minus sign.
std::string as_printed(std::string_view number);

}  // namespace getting100::cli
