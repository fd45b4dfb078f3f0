// Which of a row's named fields hold the puzzle's arguments: the same for a header and a JSON object.
#pragma once

#include <string>
#include <vector>

#include "batch/row.hpp"
#include "support/function_ref.hpp"

namespace getting100::batch {

class Fields {
 public:
  Fields(const std::vector<std::string>& names, const Layout& layout);

  /// Why the names will not do, or nothing.
  [[nodiscard]] const std::string& fault() const { return fault_; }
  /// Whether any of them names an argument, and whether each argument has one.
  [[nodiscard]] bool knows_any() const { return knows_any_; }
  [[nodiscard]] bool lacks_any() const { return lacks_any_; }

  /// `value_at` gives a field's text by position. Throws BadRow.
  [[nodiscard]] Arguments arguments(FunctionRef<std::string_view(std::size_t)> value_at) const;

 private:
  struct Source {
    std::size_t position;
    bool holds_numbers;
  };

  std::vector<Source> sources_;
  std::string fault_;
  bool knows_any_ = false;
  bool lacks_any_ = false;
};

}  // namespace getting100::batch
