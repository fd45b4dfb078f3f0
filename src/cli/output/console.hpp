// What the user sees: results to standard output, messages and progress to standard error.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace getting100::cli {

/// Results are gathered into blocks of this size: large enough to spare system calls, and small enough to
/// stay in the processor's cache.
inline constexpr std::size_t output_block = 128 << 10;

enum class ExitStatus : std::uint8_t { solved = 0, unsolved = 1, error = 2, gave_up = 3 };

class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { erase_progress(); }

  /// Throws std::system_error.
  void write(std::string_view results);
  /// One line on standard error.
  void say(std::string_view line);
  /// Only on a terminal.
  void hint(std::string_view line);

  /// Only on a terminal that can erase it, after the first second, and a few times a second.
  void show_progress(std::string_view doing, std::string_view detail);
  /// Whether results may have reached the terminal in the last second, perhaps through a pipe.
  [[nodiscard]] bool is_showing_results() const;
  /// Ends the program as a write would if the reader of a pipe or a socket has gone.
  static void end_if_unread();

 private:
  using Clock = std::chrono::steady_clock;

  void erase_progress();

  Clock::time_point started_ = Clock::now();
  Clock::time_point written_;
  Clock::time_point drawn_;
  bool has_progress_ = false;
  bool has_widened_pipe_ = false;
};

}  // namespace getting100::cli
