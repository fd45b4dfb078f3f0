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
namespace {

/// Thrown through the Reader when it asks for bytes that have not arrived, and the chunk already has rows.
/// The Reader loses nothing, and goes on at the next call.
struct NoInputYet : std::exception {};

}  // namespace

RowSource::RowSource(const std::string& path, Layout layout)
    : path_(path),
      file_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      bytes_(tuning::bytes_per_read, '\0'),
      reader_([this] { return read_bytes(); }, std::move(layout)) {
  struct stat status{};
  if (file_ < 0 || fstat(file_, &status) != 0) fail();
  is_terminal_ = isatty(file_) != 0;
  if (S_ISREG(status.st_mode)) size_ = static_cast<std::uint64_t>(status.st_size);
}

RowSource::~RowSource() {
  if (file_ != STDIN_FILENO) close(file_);
}

SheetForm RowSource::sheet_form() {
  const Layout& layout = reader_.layout();
  const Opening& opening = reader_.opening();
  if (opening.fault && !layout.keep.empty()) throw InputError(escaped(path_) + ": " + *opening.fault);
  if (opening.is_json && layout.keeps_all()) {
    throw InputError(escaped(path_) +
                     ": --keep all needs a sheet for --format csv, as rows of JSON may differ "
                     "in their fields: name those to keep");
  }
  if (!opening.sheet) return {layout.keep};
  const char delimiter = opening.sheet->delimiter();
  return {layout.keeps_all() ? opening.sheet->header() : layout.keep,
          delimiter == ' ' || delimiter == Sheet::no_delimiter ? ',' : delimiter,
          reader_.input().has_byte_order_mark()};
}

void RowSource::refuse_no_puzzles(bool may_be_empty) const {
  if (!reader_.input().is_all_blank()) throw InputError(quote(path_) + " has text, but no puzzle");
  if (!may_be_empty) throw InputError(quote(path_) + " is empty: expected puzzles");
}

void RowSource::read_ahead(FunctionRef<void(const RawRow&)> look) {
  while (read_chunk(ahead_.emplace_back(), SIZE_MAX)) {
    for (const RawRow& raw : ahead_.back().rows) look(raw);
  }
  ahead_.pop_back();
}

bool RowSource::take(Chunk& chunk, std::size_t most) {
  if (next_ahead_ == ahead_.size()) return read_chunk(chunk, most);
  chunk.rows = ahead_[next_ahead_++].rows;  // their text stays where it is
  return !cancelled_;
}

bool RowSource::read_chunk(Chunk& chunk, std::size_t most) {
  chunk.rows.clear();
  chunk.text.clear();
  try {
    while (chunk.rows.size() < most && chunk.text.size() < tuning::bytes_per_read) {
      may_wait_ = chunk.rows.empty();
      const std::optional<RawRow> raw = reader_.next();
      if (!raw) break;
      chunk.rows.push_back(*raw);
      chunk.text += raw->text;
      if (reader_.input().text().empty()) break;  // so a co-process is spared the exception
    }
  } catch (const NoInputYet&) {  // NOLINT(bugprone-empty-catch): the rows so far are answered first
  }
  if (chunk.rows.empty() || cancelled_) return false;
  std::string_view copies = chunk.text;
  for (RawRow& raw : chunk.rows) {
    raw.text = copies.substr(0, raw.text.size());
    copies.remove_prefix(raw.text.size());
  }
  return true;
}

std::string_view RowSource::read_bytes() {
  while (!cancelled_) {
    if (pollfd input{file_, POLLIN, 0}; poll(&input, 1, may_wait_ ? tuning::milliseconds_per_wait : 0) != 0) {
      const ssize_t size = read(file_, bytes_.data(), bytes_.size());
      if (size >= 0) {
        bytes_read_ += static_cast<std::uint64_t>(size);
        return {bytes_.data(), static_cast<std::size_t>(size)};
      }
      if (errno != EINTR && errno != EAGAIN) fail();
    }
    if (!may_wait_) break;
  }
  throw NoInputYet();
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
