#include "files/row_source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "core/runtime/text.hpp"
#include "files/tuning.hpp"
#include "getting100/error.hpp"

namespace getting100::files {

RowSource::RowSource(const std::string& path, Layout layout)
    : path_(path),
      file_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      bytes_(tuning::bytes_per_read, '\0'),
      reader_(std::move(layout)) {
  struct stat status{};
  if (file_ < 0 || fstat(file_, &status) != 0) fail();
  is_terminal_ = isatty(file_) != 0;
  if (S_ISREG(status.st_mode)) size_ = static_cast<std::uint64_t>(status.st_size);
}

RowSource::~RowSource() {
  if (file_ != STDIN_FILENO) close(file_);
}

std::span<const std::string> RowSource::kept_names() {
  while (!reader_.find_opening() && !reader_.is_over()) read_more();
  if (const std::string_view fault = reader_.fault_of_kept_names(); !fault.empty())
    throw InputError((escaped(path_) + ": ").append(fault));
  return reader_.kept_names();
}

bool RowSource::take(Chunk& chunk, std::size_t most) {
  chunk.records.clear();
  chunk.text.clear();
  while (chunk.records.size() < most && !cancelled_) {
    if (const std::optional<Record> record = reader_.next()) {
      chunk.records.push_back(*record);
      chunk.text += record->text;
    } else if (chunk.records.empty() && !reader_.is_over()) {
      read_more();
    } else {
      break;
    }
  }
  if (chunk.records.empty() || cancelled_) return false;
  std::string_view copies = chunk.text;
  for (Record& record : chunk.records) {
    record.text = copies.substr(0, record.text.size());
    copies.remove_prefix(record.text.size());
  }
  return true;
}

void RowSource::read_more() {
  if (pollfd input{file_, POLLIN, 0}; poll(&input, 1, tuning::milliseconds_per_wait) == 0) return;
  const ssize_t size = read(file_, bytes_.data(), bytes_.size());
  if (size >= 0) {
    bytes_read_ += static_cast<std::uint64_t>(size);
    reader_.feed({bytes_.data(), static_cast<std::size_t>(size)}, size == 0);
  } else if (errno != EINTR && errno != EAGAIN) {
    fail();
  }
}

void RowSource::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw InputError("cannot read " + quote(path_) + ": " + cause);
}

std::string RowSource::located(std::uint64_t line, std::string_view message) const {
  return (escaped(path_) + ':' + std::to_string(line) + ": ").append(message);
}

std::optional<std::uint64_t> RowSource::percent_read() const {
  if (size_ == 0) return std::nullopt;
  return std::min<std::uint64_t>(bytes_read_ * 100 / size_, 100);
}

}  // namespace getting100::files
