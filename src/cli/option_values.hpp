// Reading the values of options. Each throws InputError, naming the option and the text.
#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace getting100::cli {

struct OptionValue {
  std::string name;
  std::string text;

  [[nodiscard]] int whole_number(int most) const;
  [[nodiscard]] std::chrono::duration<double> seconds() const;
  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] std::size_t choice(const std::vector<std::string>& choices) const;
  [[noreturn]] void refuse(const std::string& expected) const;
};

}  // namespace getting100::cli
