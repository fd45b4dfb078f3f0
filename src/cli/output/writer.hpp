// The interface of an output format. A Writer turns records (record.hpp) into text in a buffer of its own,
// and the caller hands that text to the Console. Under --batch, each thread has a Writer.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <string>

#include "cli/arguments/task.hpp"
#include "cli/output/record.hpp"
#include "core/runtime/text.hpp"
#include "getting100/listing.hpp"

namespace getting100::cli {

using Buffer = fmt::memory_buffer;

/// A million records a second pass through here, so room is made once for all the pieces.
template <class... Pieces>
[[gnu::always_inline]] inline void append(Buffer& out, const Pieces&... pieces) {
  const std::size_t start = out.size();
  out.resize(start + (std::string_view(pieces).size() + ...));
  char* at = out.data() + start;
  ((at = put_text(at, pieces)), ...);
}

inline std::string_view view_of(const Buffer& text) {
  return {text.data(), text.size()};
}

class Writer {
 public:
  Writer() = default;
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  virtual ~Writer() = default;

  /// These write what stands before all the records and after them, such as the header of CSV. If several
  /// threads have a writer, only one writer gets each call.
  virtual void open() {}
  virtual void close() {}
  /// The records that follow belong to this row of a file.
  virtual void start_row(const Origin& /*origin*/) {}
  /// Around the records of one puzzle. The task lives until they end.
  virtual void start_task(const Task& /*task*/) {}
  virtual void finish_task() {}
  virtual void write(const Record& record) = 0;
  /// The text around the expression and value of a listed equation that misses the target. Nothing if the
  /// format does more than copy those two.
  [[nodiscard]] virtual std::optional<ListingFormat::Frame> frame_of_a_miss(
      std::string_view /*target*/) const {
    return std::nullopt;
  }

  /// All that it has written since `clear`.
  [[nodiscard]] std::string_view text() const { return view_of(out_); }
  void clear() { out_.clear(); }

 protected:
  Buffer out_;
};

/// In the format that was asked for.
std::unique_ptr<Writer> writer_for(const Options& options, const files::SheetForm& form = {});
/// For the results of each puzzle: the same, but silent under --quiet and --total.
std::unique_ptr<Writer> results_writer(const Options& options, const files::SheetForm& form = {});

bool uses_color(ColorWhen when);

/// Also for `unicode`, `steps` and `rpn`, which differ only in how an equation is spelled.
std::unique_ptr<Writer> text_writer(const Options& options);
/// Only for the best answers to a range.
std::unique_ptr<Writer> map_writer(const Options& options);
std::unique_ptr<Writer> json_writer(const Options& options);
std::unique_ptr<Writer> csv_writer(const Options& options, const files::SheetForm& form);
std::unique_ptr<Writer> html_writer(const Options& options);
/// Throws std::length_error if a worksheet cannot have so many puzzles. It is no InputError, which would
/// only make one row of a file bad.
void check_page_size(std::uint64_t puzzles);

}  // namespace getting100::cli
