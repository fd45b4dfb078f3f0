// The commands, options and games, as data. The parser, the help, the man page and the completions all
// read these tables, so a new option is one row and its effect.
#pragma once

#include <span>
#include <string_view>

#include "cli/options/option_values.hpp"
#include "cli/options/options.hpp"

namespace getting100::cli {

struct CommandRow {
  Command command;
  std::string_view name;  // empty for digits in order
  std::string_view arguments;
  std::string_view help;

  /// For messages.
  [[nodiscard]] std::string_view title() const { return name.empty() ? "digits in order" : name; }
};

/// A set of commands, with a bit for each.
using Commands = unsigned;
constexpr Commands only(Command command) {
  return 1U << static_cast<unsigned>(command);
}

struct OptionRow {
  std::string_view usage;  // `--any`, `-j, --jobs N` or `--hint[=N]`
  Commands commands;
  void (*effect)(Options&, const OptionValue&);
  std::string_view help;    // short enough for one line of --help
  std::string_view more{};  // sentences for the man page
  std::span<const std::string_view> choices{};

  [[nodiscard]] std::string_view letter() const { return usage.substr(0, usage[1] == '-' ? 0 : 2); }
  [[nodiscard]] std::string_view without_letter() const { return usage.substr(usage.find("--")); }
  [[nodiscard]] std::string_view name() const {
    return without_letter().substr(0, without_letter().find_first_of(" ["));
  }
  /// ` N`, `[=N]` or nothing.
  [[nodiscard]] std::string_view value() const { return without_letter().substr(name().size()); }
  [[nodiscard]] bool needs_value() const { return value().starts_with(' '); }
  /// Any bytes will do, and they must reach the effect as they are.
  [[nodiscard]] bool takes_any_text() const {
    return value() == " ANSWER" || value() == " FILE" || value() == " TEXT";
  }
  [[nodiscard]] bool is_for(Command command) const { return (commands & only(command)) != 0; }
};

struct Section {
  enum class Kind : std::uint8_t { free, exclusive, needs_batch };

  std::string_view title;
  std::span<const OptionRow> options;
  Kind kind = Kind::free;
};

struct GameRow {
  std::string_view name;
  std::string_view options;  // as they would be typed
  std::string_view help;
  Deal (*deal)() = nullptr;
};

std::span<const CommandRow> commands();
std::span<const GameRow> games();
/// In the order of the help: the common ones first.
std::span<const Section> sections();

/// The command that the first argument names, or else digits in order.
const CommandRow& command_of(const std::vector<std::string>& arguments);

struct FoundOption {
  const Section* section;
  const OptionRow* row;
};

/// `name` is `-j` or `--jobs`. Of two rows with one name, the one for `command`. Null if there is none.
FoundOption find_option(std::string_view name, Command command = Command::digits);
/// Throws the InputError for an unknown option, with the nearest one that is known.
[[noreturn]] void refuse_option(std::string_view name);

}  // namespace getting100::cli
