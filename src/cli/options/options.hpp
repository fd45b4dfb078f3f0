// What the command line asks for, as a plain struct.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "getting100/generate.hpp"
#include "getting100/solver.hpp"

namespace getting100::cli {

enum class Command : std::uint8_t { digits, combine, generate, fill, help, version };
enum class Format : std::uint8_t { text, unicode, steps, rpn, json, csv, html };
enum class ColorWhen : std::uint8_t { automatic, always, never };

struct GameRow;

struct Options {
  Command command = Command::digits;
  std::vector<std::string> arguments;  // the puzzle's words, target last
  DigitRules digit_rules;
  CombineRules combine_rules;
  const GameRow* game = nullptr;
  std::vector<std::string> left_to_game;  // the game's options that were not typed too

  std::optional<Question> question;
  std::optional<std::string> check;  // the answer; with `batch`, the field that holds it
  std::size_t hint = 0;              // the steps to give away, under --hint
  bool quiet = false;
  Format format = Format::text;
  ColorWhen color = ColorWhen::automatic;

  std::optional<std::string> batch;
  std::optional<std::string> target;
  std::vector<std::string> fields;
  std::vector<std::string> keep;        // as typed: fields, or the one word `all`
  bool total = false;                   // one line for the whole file
  std::optional<std::uint64_t> header;  // its line, or 0 for none

  Deal deal;  // but for its rules and its seed
  std::optional<std::uint64_t> seed;
  std::vector<std::string> exclude;  // files
  std::optional<std::string> title;

  Settings settings;
};

/// Throws InputError.
Options read_options(const std::vector<std::string>& words);

/// Throws the InputError for a range under --check.
[[noreturn]] void refuse_to_check(const Targets& targets);

/// Throws the InputError that every row would get, so that it is said once, before any is read.
void check_batch_options(const Options& options);

}  // namespace getting100::cli
