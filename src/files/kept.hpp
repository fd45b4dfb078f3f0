// A field of a row that is copied to its results.
#pragma once

#include <cstdint>
#include <string_view>

namespace getting100::files {

struct Kept {
  enum class Kind : std::uint8_t { missing, string, json };

  std::string_view name;
  std::string_view text{};  // valid UTF-8. JSON that is no string is on one line, without spaces
  Kind kind = Kind::missing;
};

}  // namespace getting100::files
