// Whole games as files of plain lines, without targets.
#pragma once

#include <string>
#include <vector>

namespace getting100::test {

/// Every way to take `size` of the tiles, each at most `repeats` times; those above `repeats_up_to` only
/// once.
inline std::string selections(const std::vector<int>& tiles, int size, int repeats,
                              int repeats_up_to = 1000) {
  std::string lines;
  const auto extend = [&](const auto& self, std::size_t from, int missing, const std::string& line) -> void {
    if (missing == 0) lines += line.substr(1) + '\n';
    for (std::size_t i = from; i < tiles.size(); ++i) {
      std::string longer = line;
      for (int times = 1; times <= missing && times <= (tiles[i] <= repeats_up_to ? repeats : 1); ++times) {
        longer += ' ' + std::to_string(tiles[i]);
        self(self, i + 1, missing - times, longer);
      }
    }
  };
  extend(extend, 0, size, "");
  return lines;
}

inline std::string countdown_selections() {
  return selections({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100}, 6, 2, 10);
}

}  // namespace getting100::test
