// What the command line asks for, as a plain struct.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "options/options.hpp"

namespace getting100::cli {

enum class Format : std::uint8_t { text, unicode, steps, rpn, json, csv, html, map };
enum class ColorWhen : std::uint8_t { automatic, always, never };

/// The library's rules, deal and limits, and what only the program has.
struct Options : Setup {
  std::vector<std::string> arguments;  // the words that are neither options nor the command
  bool names_command = false;
  bool help = false;
  bool version = false;

  std::optional<Question> question;
  std::optional<std::string> check;  // the answer; with `batch`, the field that holds it
  std::size_t hint = 0;              // the steps to give away, under --hint
  bool quiet = false;
  Format format = Format::text;
  ColorWhen color = ColorWhen::automatic;
  std::optional<std::string> title;
  bool no_key = false;

  std::optional<std::string> target;
  std::vector<std::string> exclude;  // files
  std::optional<std::string> batch;
  std::vector<std::string> fields;
  std::optional<std::uint64_t> header;  // its line, or 0 for none
  std::vector<std::string> keep;        // as typed: fields, or the one word `all`
  bool total = false;                   // one line for the whole file
};

/// Throws InputError.
Options read_options(const std::vector<std::string>& words);
/// Throws InputError, and then leaves in `options` what was read so far.
void read_options(const std::vector<std::string>& words, Options& options);

/// Throws InputError for a range under --check, and for anything else under --format map.
void check_targets(const Targets& targets, const Options& options);

/// Throws the InputError that every row would get, so that it is said once, before any is read.
void check_batch_options(const Options& options);

}  // namespace getting100::cli
