#include "cli/output/standard_output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

namespace getting100::cli {
namespace {

/// Shorter output is over before a thread would pay.
constexpr std::size_t blocks_before_thread = 4;

}  // namespace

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

void end_by(int signal) {
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
  _exit(128 + signal);
}

StandardOutput::~StandardOutput() {
  const std::scoped_lock lock(mutex_);
  is_closing_ = true;
  changed_.notify_all();
}

void StandardOutput::write(std::string_view text) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return block_.empty(); });
#ifdef F_SETPIPE_SZ
  // With room for several blocks, writer and reader work side by side instead of taking turns.
  if (text.size() >= output_block / 4 && !std::exchange(has_widened_, true))
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
#endif
  if (error_ == 0 && !write_all(STDOUT_FILENO, text)) error_ = errno;
  if (error_ == EPIPE) end_by(SIGPIPE);
  if (error_ != 0) throw OutputError("cannot write the output: " + std::generic_category().message(error_));
}

void StandardOutput::write_behind(std::string_view block) {
  if (++blocks_ == blocks_before_thread) thread_.start(1, [this] { write_blocks(); });
  if (thread_.empty()) return write(block);
  write({});
  const std::scoped_lock lock(mutex_);
  block_ = block;
  changed_.notify_all();
}

void StandardOutput::write_blocks() {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [&] { return !block_.empty() || is_closing_; });
    if (block_.empty()) return;
    lock.unlock();
    const int error = write_all(STDOUT_FILENO, block_) ? 0 : errno;
    lock.lock();
    error_ = error;
    block_.clear();
    changed_.notify_all();
  }
}

}  // namespace getting100::cli
