// Reading the values of options. Each throws InputError, naming the option and the text.
#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "getting100/number.hpp"

namespace getting100::cli {

struct OptionValue {
  std::string name;
  std::string text;
  std::span<const std::string_view> choices{};

  [[nodiscard]] std::uint64_t whole_number(std::uint64_t least, std::uint64_t most) const;
  /// One that is too large for a word counts as the largest.
  [[nodiscard]] std::uint64_t whole_number(std::uint64_t least) const;
  /// `4` or `3..5`, as its two ends.
  [[nodiscard]] std::pair<std::uint64_t, std::uint64_t> range(std::uint64_t least, std::uint64_t most) const;
  /// `1..10,25,50`
  [[nodiscard]] std::vector<Targets> numbers() const;
  [[nodiscard]] std::chrono::duration<double> seconds() const;
  [[nodiscard]] std::size_t bytes() const;
  /// Where the text stands among the choices.
  [[nodiscard]] std::size_t place() const;
  template <class Enum>
  [[nodiscard]] Enum choice() const {
    return static_cast<Enum>(place());
  }
  [[noreturn]] void refuse(const std::string& expected) const;
};

}  // namespace getting100::cli
