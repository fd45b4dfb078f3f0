// A file's text, read only as far as it is needed. Whatever encoding and line ends the file has, the text is
// UTF-8 with `\n` after every line. Reader and its helpers look ahead in the text, and then take one row from
// its start.
//
// A pipe may deliver the bytes in pieces of any size. Every look ahead reads on until it has its answer, so
// no result depends on the pieces. The text is capped at the size of one row, so memory does not grow with
// the file.
#pragma once

#include <functional>
#include <memory>

#include "files/row.hpp"

namespace getting100::files {

class Input {
 public:
  /// Gives the next bytes, and none at the end. If it throws, nothing is lost, and reading can go on later.
  using ReadBytes = std::function<std::string_view()>;

  explicit Input(ReadBytes read_bytes);
  ~Input();

  /// What has been read and not yet taken, up to one byte more than a row may have. Reading moves it.
  [[nodiscard]] std::string_view text() const { return {text_.data() + taken_, size()}; }
  /// The text without a last line that has not ended yet.
  [[nodiscard]] std::string_view lines() const { return text().substr(0, text().rfind('\n') + 1); }
  [[nodiscard]] bool is_full() const { return size() > max_row_bytes; }
  [[nodiscard]] std::uint64_t line_number() const { return line_; }
  /// These three are about all that has been read so far. A broken unit of UTF-16 or UTF-32 stands in the
  /// text as a byte that is not UTF-8.
  [[nodiscard]] bool has_broken_units() const;
  [[nodiscard]] bool has_byte_order_mark() const;
  [[nodiscard]] bool is_all_blank() const { return is_all_blank_; }

  /// Adds the next bytes to the text. False if the file has ended, or the text is full.
  bool read_more();
  /// Reads until `find(text())` gives a position, so the result does not depend on how the bytes arrive.
  /// `npos` if it never does.
  std::size_t find(const auto& find) {
    std::size_t found = find(text());
    while (found == npos && read_more()) found = find(text());
    return found;
  }
  /// The line that begins at that byte of the text, with its `\n`. Empty if there is none, or if it is too
  /// long.
  std::string_view line_at(std::size_t at);

  /// False if the text does not begin with a byte-order mark.
  bool skip_byte_order_mark();
  /// Removes that many bytes from the start of the text, and gives them as a row.
  RawRow take(std::size_t size, RawRow::Kind kind = RawRow::Kind::skipped);
  /// Likewise, but the row holds the message in place of those bytes.
  RawRow take(std::size_t size, RawRow::Kind kind, std::string message);

 private:
  struct Decoder;

  [[nodiscard]] std::size_t size() const { return std::min(text_.size() - taken_, max_row_bytes + 1); }
  void append(std::string_view utf8);

  ReadBytes read_bytes_;
  std::unique_ptr<Decoder> decoder_;
  std::string text_;
  std::size_t taken_ = 0;
  std::uint64_t line_ = 1;
  std::string message_;
  char last_byte_ = '\n';
  bool is_all_blank_ = true;
  bool has_ended_ = false;
};

}  // namespace getting100::files
