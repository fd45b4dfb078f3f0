#include "cli/output/console.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string>
#include <system_error>
#include <utility>

namespace getting100::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view erase_line = "\r\x1B[K";

/// False, with errno set, if not all of it could be written.
bool write_all(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(file, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd writable{file, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

/// Ends the program as that signal does by default.
[[noreturn]] void end_by(int signal) {
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
  _exit(128 + signal);
}

extern "C" void erase_and_end(int signal) {
  write_all(STDERR_FILENO, erase_line);
  end_by(signal);
}

mode_t output_kind() {
  struct stat status{};
  return fstat(STDOUT_FILENO, &status) == 0 ? status.st_mode : 0;
}

}  // namespace

Console::Console() {
  // A file past its size limit is then a failed write like any other.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

void Console::write(std::string_view results) {
  if (results.empty()) return;
  if (has_progress_ && !S_ISREG(output_kind())) erase_progress();
  written_ = Clock::now();
#ifdef F_SETPIPE_SZ
  // With room for several blocks, writer and reader work side by side instead of taking turns.
  if (results.size() >= output_block / 4 && !std::exchange(has_widened_pipe_, true))
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
#endif
  if (write_all(STDOUT_FILENO, results)) return;
  if (errno == EPIPE) end_by(SIGPIPE);
  throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

void Console::say(std::string_view line) {
  erase_progress();
  write_all(STDERR_FILENO, std::string(line) + '\n');
}

void Console::hint(std::string_view line) {
  if (isatty(STDERR_FILENO) != 0) say(line);
}

void Console::show_progress(std::string_view doing, std::string_view detail) {
  const Clock::time_point now = Clock::now();
  if (now - started_ < 1s || now - drawn_ < 90ms) return;
  drawn_ = now;
  const char* const terminal = std::getenv("TERM");
  if (isatty(STDERR_FILENO) == 0 || (terminal != nullptr && std::string_view(terminal) == "dumb")) return;
  for (const int signal : {SIGINT, SIGTERM}) {
    if (std::signal(signal, erase_and_end) == SIG_IGN) static_cast<void>(std::signal(signal, SIG_IGN));
  }
  std::string line =
      "getting100: " + std::string(doing) + ", " + std::to_string((now - started_) / 1s) + " s";
  if (!detail.empty()) line.append(", ").append(detail);
  if (winsize window{}; ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
    line.resize(std::min<std::size_t>(line.size(), window.ws_col - 1U));
  }
  has_progress_ = true;
  write_all(STDERR_FILENO, std::string(erase_line) + line);
}

bool Console::is_showing_results() const {
  return Clock::now() - written_ < 1s && (isatty(STDOUT_FILENO) != 0 || S_ISFIFO(output_kind()));
}

void Console::end_if_unread() {
  // Linux reports an error for a pipe, and a hang-up for a socket. BSD reports a hang-up, if asked for
  // some event.
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  if (poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0) end_by(SIGPIPE);
}

void Console::erase_progress() {
  if (std::exchange(has_progress_, false)) write_all(STDERR_FILENO, erase_line);
}

}  // namespace getting100::cli
