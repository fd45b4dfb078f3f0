// Has the rows of a file answered on several threads, and writes the text in the order of the file, as
// soon as it is known. What an answer is, and where text goes, is the caller's business.
#pragma once

#include <functional>
#include <memory>

#include "files/row_source.hpp"
#include "getting100/solver.hpp"

namespace getting100::files {

/// Turns rows into text. Each thread has one of its own.
class RowAnswerer {
 public:
  RowAnswerer() = default;
  RowAnswerer(const RowAnswerer&) = delete;
  RowAnswerer& operator=(const RowAnswerer&) = delete;
  virtual ~RowAnswerer() = default;

  /// For a puzzle or a bad row. Returns a message about it, if there is one. When its text grows long it
  /// calls `flush`, which waits for the thread's turn and says whether to go on.
  virtual std::optional<std::string> answer(Row& row, FunctionRef<bool()> flush) = 0;
  [[nodiscard]] virtual std::string_view text() const = 0;
  virtual void clear_text() = 0;
  /// Those that it keeps from row to row.
  virtual void free_tables() = 0;
};

/// No two of these calls run at once.
struct Output {
  std::function<void(std::string_view text)> write;
  std::function<void(std::string_view message)> say;
  /// After each chunk of rows, and now and then during a slow one.
  std::function<void(std::uint64_t rows_done, bool is_slow)> on_progress;
};

/// `new_answerer` runs once on each thread, and gets the settings for that thread's searches.
/// Throws InputError if the file cannot be read, and whatever a callback throws.
void run_rows(RowSource& source, const Settings& settings, const Output& output,
              FunctionRef<std::unique_ptr<RowAnswerer>(const Settings&)> new_answerer);

}  // namespace getting100::files
