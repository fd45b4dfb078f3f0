// An answer that a reply gives in JSON: `{"steps": "...", "answer": "4 * 6"}`. markers.cpp finds the key, and
// this file reads what follows it. A model's JSON is often invalid, or a Python dict, or cut off, so only the
// members from the key onwards are read, and either kind of quote will do.
#pragma once

#include <string>
#include <string_view>

namespace getting100 {

/// `text` follows the colon of the answer's key. Returns the size of its value and of the further members of
/// the object, up to another key for an answer. Words such as `the answer is` in those members mark nothing.
std::size_t size_of_json_members(std::string_view text);

/// The value that `text` starts with: a string without its quotes and escapes, the items of an array, or
/// anything else as it stands.
std::string json_value_at(std::string_view text);

}  // namespace getting100
