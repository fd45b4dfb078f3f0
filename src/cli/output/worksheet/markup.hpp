// The pieces of a worksheet's HTML. All tags and styles are in worksheet.html, as named parts with slots, so
// the C++ files beside it only choose parts and fill them.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace getting100::cli {

/// The part of worksheet.html with that name. Each `{{slot}}` in it is replaced by its markup.
std::string part(const std::string& name, const std::map<std::string_view, std::string>& markup = {});

/// Text as the content of an element. No text from a user ever stands in an attribute.
std::string as_markup(std::string_view text);

/// As `as_markup`, with a true minus sign.
std::string number_markup(std::string_view number);

}  // namespace getting100::cli
