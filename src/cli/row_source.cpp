#include "cli/row_source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "getting100/error.hpp"
#include "support/text.hpp"

namespace getting100::cli {
namespace {

/// Input that is silent for this long has paused.
constexpr int pause_milliseconds = 50;

}  // namespace

RowSource::RowSource(const std::string& path, batch::Layout layout)
    : path_(path),
      file_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      reader_(std::move(layout)) {
  struct stat status{};
  if (file_ < 0 || fstat(file_, &status) != 0) fail();
  if (S_ISREG(status.st_mode)) size_ = static_cast<std::uint64_t>(status.st_size);
}

RowSource::~RowSource() {
  if (file_ != STDIN_FILENO) close(file_);
}

bool RowSource::take(Chunk& chunk, std::size_t most) {
  const std::scoped_lock lock(mutex_);
  batch::Rows& rows = reader_.rows();
  while (rows.empty() && !at_end_ && !cancelled_) read_more();
  if (rows.empty() || cancelled_) return false;
  const auto end = rows.begin() + static_cast<std::ptrdiff_t>(std::min(most, rows.size()));
  chunk.rows.assign(std::move_iterator(rows.begin()), std::move_iterator(end));
  chunk.ticket = next_ticket_++;
  rows.erase(rows.begin(), end);
  return true;
}

void RowSource::read_more() {
  pollfd input{file_, POLLIN, 0};
  if (poll(&input, 1, pause_milliseconds) == 0) return reader_.pause();
  std::array<char, 1 << 14> bytes{};
  // NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection): the other threads need these rows too
  const ssize_t size = read(file_, bytes.data(), bytes.size());
  if (size > 0) {
    bytes_read_ += static_cast<std::uint64_t>(size);
    reader_.feed({bytes.data(), static_cast<std::size_t>(size)});
  } else if (size == 0) {
    at_end_ = true;
    reader_.finish();
  } else if (errno != EINTR && errno != EAGAIN) {
    fail();
  }
}

void RowSource::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw InputError("cannot read " + quote(path_) + ": " + cause);
}

std::optional<std::uint64_t> RowSource::percent_read() const {
  if (size_ == 0) return std::nullopt;
  return std::min<std::uint64_t>(bytes_read_ * 100 / size_, 100);
}

bool RowSource::is_terminal() const {
  return isatty(file_) != 0;
}

}  // namespace getting100::cli
