// A format: what turns records into text.
#pragma once

#include <algorithm>
#include <memory>
#include <string>

#include "cli/arguments/options.hpp"
#include "cli/output/record.hpp"

namespace getting100::cli {

/// Text that grows at its end. A million records a second pass through `add`: one check for room, then
/// copies, whose sizes the compiler knows where the pieces are literals.
class Text {
 public:
  template <class... Pieces>
  [[gnu::always_inline]] void add(const Pieces&... pieces) {
    const std::size_t start = size_;
    size_ += (std::string_view(pieces).size() + ...);
    if (size_ > room_.size()) room_.resize(2 * size_);
    char* at = &room_[start];
    const auto put = [&](std::string_view piece) { at = std::copy_n(piece.data(), piece.size(), at); };
    (put(pieces), ...);
  }

  [[nodiscard]] std::string_view view() const { return {room_.data(), size_}; }
  void clear() { size_ = 0; }

 private:
  std::string room_;
  std::size_t size_ = 0;
};

class Writer {
 public:
  Writer() = default;
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  virtual ~Writer() = default;

  /// What stands before all the records, and after them.
  virtual void open(Text& /*out*/) {}
  virtual void close(Text& /*out*/) {}
  /// The records that follow belong to this row of a file.
  virtual void start_row(const Origin& /*origin*/) {}
  virtual void write(const Record& record, Text& out) = 0;
};

/// Also for `unicode`, `steps` and `rpn`, which differ only in how an equation is spelled.
std::unique_ptr<Writer> text_writer(const Options& options);
std::unique_ptr<Writer> json_writer(const Options& options);
std::unique_ptr<Writer> csv_writer(const Options& options, std::span<const std::string> kept_names);
/// Only for dealt puzzles.
std::unique_ptr<Writer> html_writer(const Options& options);

}  // namespace getting100::cli
