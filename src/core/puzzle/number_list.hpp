// Lists of whole numbers and ranges, as `--from` and `--digits` take them: `1..10,25,50`, `1-9` or `-5..5
// 10`. Templates and deals both read their lists here, and then apply their own limits.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/math/value.hpp"

namespace getting100 {

struct ListedRange {
  [[nodiscard]] bool is_readable() const { return first.exists() && last.exists(); }

  std::string text;  // as it was typed
  Value first;       // undefined if it is no whole number
  Value last;        // the same as `first` for a single number
};

/// Commas and spaces divide the items. A number with a leading zero is unreadable, so that `1,000` does not
/// pass for 1 and 0.
std::vector<ListedRange> read_number_list(std::string_view text);

}  // namespace getting100
