// The options for rules, deals and limits, as tables that both front ends read: the program, and the Python
// module. An option given by name and value, such as `--ops` with `+-`, is applied to a Setup, which holds
// the library's own structs. So both front ends have the same defaults, games and messages, and a new rule is
// one new row in option_groups.cpp.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "getting100/games.hpp"

namespace getting100 {

enum class Command : std::uint8_t { digits, combine, generate, fill };

/// A set of commands, with a bit for each.
using Commands = unsigned;
inline constexpr Commands every_command = ~0U;
template <class... Each>
constexpr Commands only(Each... command) {
  return (0U | ... | (1U << static_cast<unsigned>(command)));
}

/// What `--surds` means without a value.
inline constexpr int default_surd_roots = 3;

struct Option;
struct OptionGroup;

struct GivenOption {
  const OptionGroup* group = nullptr;
  const Option* option = nullptr;
  std::optional<std::string> value{};
  bool is_on = true;  ///< False turns a flag off, even one of the game's.
};

/// Whether one of them has that name.
bool has_option(std::span<const GivenOption> given, std::string_view name);

/// What the options decide.
struct Setup {
  Command command = Command::digits;
  const Game* game = nullptr;
  DigitRules digit_rules{};
  CombineRules combine_rules{};
  FillRules fill_rules{};
  CheckOptions check_options{};
  Deal deal{};                          ///< With its rules and its seed.
  std::optional<std::uint64_t> seed{};  ///< If one was given. Else the deal has a new one.
  Settings settings{};
  std::vector<GivenOption> given{};
};

/// The value of an option, and ways to read it. Each throws an InputError that names both.
struct OptionValue {
  std::string name;
  std::string text;
  std::vector<std::string> choices{};
  bool is_left_out = false;  ///< Where the value is optional.

  [[nodiscard]] std::uint64_t whole_number(std::uint64_t least, std::uint64_t most) const;
  /// One that is too large for a word counts as the largest.
  [[nodiscard]] std::uint64_t whole_number(std::uint64_t least) const;
  /// `4` or `3..5`, as its two ends.
  [[nodiscard]] std::pair<std::uint64_t, std::uint64_t> range(std::uint64_t least, std::uint64_t most) const;
  /// `6..9.5`, or nothing.
  [[nodiscard]] std::optional<Deal::Band> band() const;
  /// `1..10,25,50`
  [[nodiscard]] std::vector<Targets> numbers() const;
  [[nodiscard]] std::chrono::duration<double> seconds() const;
  [[nodiscard]] std::size_t bytes() const;
  /// Where the text stands among the choices. A refusal also offers `other`.
  [[nodiscard]] std::size_t place(std::string_view other = {}) const;
  [[noreturn]] void refuse(const std::string& expected) const;
};

struct Option {
  struct Choice {
    std::string_view name;
    Commands commands = every_command;
  };
  struct Value {
    enum class Kind : std::uint8_t { text, optional, repeated, game, file, files };

    std::string_view name{};  ///< `N`. Empty for an option that takes none.
    Kind kind = Kind::text;
    std::span<const Choice> choices{};
  };
  /// The member that an option without a value turns on.
  using Flag = bool& (*)(Setup&);
  using Action = void (*)(Setup&, const OptionValue&);

  std::string_view name;  ///< `--use-all`
  Value value;
  Commands commands;
  std::variant<Flag, Action> effect;
  std::string_view help;      ///< Half a line.
  std::string_view more{};    ///< Sentences for a manual.
  std::string_view letter{};  ///< `-j`

  [[nodiscard]] bool is_for(Command command) const { return (commands & only(command)) != 0; }
  [[nodiscard]] bool takes_value() const { return !value.name.empty(); }
  [[nodiscard]] bool needs_value() const { return takes_value() && value.kind != Value::Kind::optional; }
  /// Whether each of several values counts, and not only the last.
  [[nodiscard]] bool adds_up() const {
    return value.kind == Value::Kind::repeated || value.kind == Value::Kind::files;
  }
  /// The words that its value may be under any of those commands. Empty if it is no choice.
  [[nodiscard]] std::vector<std::string> choices(Commands under = every_command) const;
};

struct OptionGroup {
  std::string_view title;
  std::span<const Option> options;
  std::string_view needs{};  ///< An option without which these mean nothing.
  bool is_exclusive = false;
};

/// The options for rules, deals and limits. A front end may add groups of its own.
std::span<const OptionGroup> option_groups();

/// By its name or its letter: the one for `command` if there is one, else another's, else nulls.
GivenOption find_option(std::span<const OptionGroup> groups, std::string_view name, Command command);

/// Applies the game and then the other options, which must be for `setup.command`. Throws InputError.
void configure(Setup& setup, std::span<const GivenOption> given);

/// The options that a game's rules amount to, in the order of their groups.
std::vector<GivenOption> options_of(const Game& game);

/// `--use-all` for `use_all`, a name in a RuleError.
std::string option_for(std::string rule);

/// The error's message, with its rules named as options.
std::string cause_of(const InputError& error, const Setup& setup);

/// Whether there is a unary rule, which rules out listing and counting.
bool has_unary_rule(const ExtraRules& extras);

// The arguments of a puzzle as people write them. Each reader throws InputError.

/// A word for each NUMBER, from the words of `[50, 2, 8]`, `50,2,8` or `50, 2, 8`.
std::vector<std::string_view> separate_numbers(std::vector<std::string_view> words);
/// `50`, `-7`, `1/2`, `0.5`, or a card where the game has cards.
Number read_number(std::string_view word, const Setup& setup);
Targets read_targets(std::string_view word, const Setup& setup);

/// The TARGET for a hand that is given without one, if the game has its own: `24`, `0..100`.
std::optional<std::string_view> game_targets(const Setup& setup);
/// Whether these words, one for each NUMBER and with nothing that marks a target, are such a hand.
bool is_whole_hand(std::span<const std::string_view> words, const Setup& setup);
/// Whether each digit of the only word is a NUMBER, as in a year.
bool is_hand_in_one_word(std::span<const std::string_view> words, const Setup& setup);

/// How many puzzles to deal.
std::uint64_t read_count(std::string_view word);

/// Finds the valid word that is nearest to a mistyped one.
class Suggestion {
 public:
  explicit Suggestion(std::string_view typed);

  /// If `word` is the nearest so far, `advice` is what to type instead; by default, the word itself.
  void consider(std::string_view word, std::string_view advice = {});

  /// `; did you mean --count?`, or `otherwise` if no word was close.
  [[nodiscard]] std::string text(std::string_view otherwise = {}) const;

 private:
  enum class Likeness : std::uint8_t { none, one_slip, same_start, same };

  std::string typed_;  // in lower case
  Likeness best_ = Likeness::none;
  std::string advice_;
};

}  // namespace getting100
