// Standard output. The system takes nearly as long to pass solutions through a pipe as the search
// takes to write them, so a long stream is written by a thread of its own.
#pragma once

#include <condition_variable>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/runtime/threads.hpp"

namespace getting100::cli {

/// Results are gathered into blocks of this size: large enough to spare system calls and thread
/// switches, and small enough to stay in the processor's cache.
inline constexpr std::size_t output_block = 128 << 10;

class OutputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// False, with errno set, if not all of it could be written.
bool write_all(int file, std::string_view text);

/// Ends the program as that signal does by default.
[[noreturn]] void end_by(int signal);

class StandardOutput {
 public:
  StandardOutput() = default;
  StandardOutput(const StandardOutput&) = delete;
  StandardOutput& operator=(const StandardOutput&) = delete;
  ~StandardOutput();

  /// All that was given is written when it returns. Throws OutputError.
  void write(std::string_view text);
  /// For a block that more will follow: it may be written, and fail, during a later call.
  void write_behind(std::string_view block);

 private:
  void write_blocks();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::string block_;  // empty unless the thread is writing it
  int error_ = 0;
  bool is_closing_ = false;
  bool has_widened_ = false;
  std::size_t blocks_ = 0;
  Threads thread_;
};

}  // namespace getting100::cli
