// The scores that --total prints: one for each value of the kept fields.
#pragma once

#include <map>

#include "cli/output/writer.hpp"

namespace getting100::cli {

class Totals {
 public:
  /// The score that this row counts towards.
  Total& of(std::uint64_t line, std::span<const files::Kept> kept);
  void add(const Totals& more);

  /// In the order in which the values first appear in the file.
  [[nodiscard]] std::string text(const Options& options, const files::SheetForm& form) const;

 private:
  struct Field {
    std::string name;
    std::string text;
    files::Kept::Kind kind;

    auto operator<=>(const Field&) const = default;
  };
  struct Group {
    std::uint64_t first_line = UINT64_MAX;
    Total total{};
  };

  std::map<std::vector<Field>, Group> groups_;
};

}  // namespace getting100::cli
