// Opens a file or standard input, feeds its bytes to a Reader, and hands out the raw rows in chunks. A chunk
// owns its text, so one thread can parse it while another takes the next.
//
// A co-process sends one row and waits for the answer. So a chunk ends early whenever more input would have
// to be waited for.
#pragma once

#include <atomic>
#include <deque>

#include "files/reader.hpp"

namespace getting100::files {

struct Chunk {
  std::vector<RawRow> rows;
  std::string text;  // which the rows point into
};

class RowSource {
 public:
  /// `-` is standard input. Throws InputError.
  RowSource(const std::string& path, Layout layout);
  RowSource(const RowSource&) = delete;
  RowSource& operator=(const RowSource&) = delete;
  ~RowSource();

  /// The form for CSV output. It waits for the header, so call it before `take`. Throws InputError if the
  /// kept fields cannot be known in advance, as in JSON under `--keep all`.
  SheetForm sheet_form();

  /// Up to `most` rows, for one thread at a time. It waits for input only when it has none at all.
  /// False at the end.
  bool take(Chunk& chunk, std::size_t most);
  /// Reads the whole file ahead, and shows each row to `look`. `take` then gives the rows as usual.
  void read_ahead(FunctionRef<void(const RawRow&)> look);
  /// From any thread: makes `take` return false, also where it is waiting.
  void cancel() { cancelled_ = true; }

  /// For a file in which no row was found. Throws InputError, unless it is empty and `may_be_empty`.
  void refuse_no_puzzles(bool may_be_empty) const;

  [[nodiscard]] const Reader& reader() const { return reader_; }
  /// `FILE:LINE: message`.
  [[nodiscard]] std::string located(std::uint64_t line, std::string_view message) const;
  /// How much has been read, from 0 to 100, or nothing for a pipe.
  [[nodiscard]] std::optional<std::uint64_t> percent_read() const;
  [[nodiscard]] bool is_terminal() const { return is_terminal_; }

 private:
  bool read_chunk(Chunk& chunk, std::size_t most);
  std::string_view read_bytes();
  [[noreturn]] void fail() const;

  std::string path_;
  int file_;
  bool is_terminal_ = false;
  std::uint64_t size_ = 0;
  std::atomic<std::uint64_t> bytes_read_ = 0;
  std::atomic<bool> cancelled_ = false;
  bool may_wait_ = true;
  std::string bytes_;
  Reader reader_;
  std::deque<Chunk> ahead_;  // what `read_ahead` has read
  std::size_t next_ahead_ = 0;
};

}  // namespace getting100::files
