// What the command line asks for, as a plain struct.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "getting100/solver.hpp"

namespace getting100::cli {

enum class Format : std::uint8_t { text, steps, rpn, json };
enum class ColorWhen : std::uint8_t { automatic, always, never };

struct Options {
  std::string reply;  // to --help or --version; if set, nothing else is done

  bool is_combine = false;
  std::vector<std::string> arguments;  // the puzzle's words, target last
  DigitRules digit_rules;
  CombineRules combine_rules;

  std::optional<Question> question;
  bool quiet = false;
  Format format = Format::text;
  ColorWhen color = ColorWhen::automatic;

  std::optional<std::string> batch;
  std::optional<std::string> target;
  std::vector<std::string> fields;

  Settings settings;
};

/// Throws InputError.
Options read_options(const std::vector<std::string>& words);

}  // namespace getting100::cli
