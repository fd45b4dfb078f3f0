// Hands out the records of a file to several threads, in numbered chunks.
#pragma once

#include <atomic>
#include <mutex>

#include "batch/read/reader.hpp"

namespace getting100::cli {

struct Chunk {
  std::uint64_t ticket = 0;  // 0, 1, 2, ... in the order of the file
  std::vector<batch::Record> records;
  std::string text;  // that they view
};

class RowSource {
 public:
  /// `-` is standard input. Throws InputError.
  RowSource(const std::string& path, batch::Layout layout);
  RowSource(const RowSource&) = delete;
  RowSource& operator=(const RowSource&) = delete;
  ~RowSource();

  /// Up to `most` records. It waits for input only when it has none at all. False at the end.
  bool take(Chunk& chunk, std::size_t most);
  /// Makes `take` return false, also where it is waiting.
  void cancel() { cancelled_ = true; }

  [[nodiscard]] const batch::Reader& reader() const { return reader_; }
  /// How much has been read, from 0 to 100, or nothing for a pipe.
  [[nodiscard]] std::optional<std::uint64_t> percent_read() const;
  [[nodiscard]] bool is_terminal() const { return is_terminal_; }

 private:
  void read_more();
  [[noreturn]] void fail() const;

  std::string path_;
  int file_;
  bool is_terminal_ = false;
  std::uint64_t size_ = 0;
  std::atomic<std::uint64_t> bytes_read_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::mutex mutex_;
  std::string bytes_;
  batch::Reader reader_;
  std::uint64_t next_ticket_ = 0;
};

}  // namespace getting100::cli
