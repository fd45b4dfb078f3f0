// Answers the rows of a file on several threads, and writes the text in the order of the file, as soon as it
// is known. The caller, cli/run_batch.cpp, says what an answer is and where text goes.
//
// Each thread takes a chunk of rows and answers it into a buffer of its own. A thread "has the turn" when all
// earlier chunks are written, and only then writes. core/runtime/in_order.hpp keeps that order.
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

  /// Adds the text for a puzzle or a bad row, and returns any message for standard error. When the text grows
  /// long, it calls `flush`, which waits for the thread's turn, writes the text and says whether to go on.
  virtual std::optional<std::string> answer(Row& row, FunctionRef<bool()> flush) = 0;
  [[nodiscard]] virtual std::string_view text() const = 0;
  virtual void clear_text() = 0;
  /// Frees the search tables that this answerer keeps between rows.
  virtual void free_tables() = 0;
};

/// Where the results go. No two of these calls run at once.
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
