// The only code that writes to the user: results to standard output, and messages and the line of progress to
// standard error. It erases the line of progress before anything else appears.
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

  /// To standard output. Throws std::system_error.
  void write(std::string_view results);
  /// One line on standard error.
  void say(std::string_view line);
  /// As `say`, but only if standard error is a terminal.
  void hint(std::string_view line);

  /// Draws the line of progress: only on a terminal that can erase it, only after the first second, and about
  /// ten times a second at most.
  void show_progress(std::string_view doing, std::string_view detail);
  /// Whether results may have reached the terminal in the last second, perhaps through a pipe.
  [[nodiscard]] bool is_showing_results() const;
  /// If the reader of standard output has gone, as `head` does, ends the program as a write would. A long
  /// search calls this, since it may write nothing for minutes.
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
