// The benchmark's puzzles.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bench/stopwatch.hpp"

namespace getting100::bench {

struct Row {
  enum class Total : std::uint8_t { slowest, sum };

  std::string name;
  std::string what;
  std::vector<std::string> puzzles;  // the arguments of each, as words without quoting
  std::string ending;                // of the right output
  int status = 0;
  std::string rival{};  // the name of another program that solves the same puzzle
  Total total = Total::slowest;
  Conditions conditions{};
};

std::vector<Row> rows();

}  // namespace getting100::bench
