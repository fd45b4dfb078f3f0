// Gathers records as text, in the format that was asked for.
#pragma once

#include "cli/output/writer.hpp"

namespace getting100::cli {

class Printer {
 public:
  explicit Printer(const Options& options, const files::SheetForm& form = {});

  /// What stands before all the records, and after them. Of several printers, only one is asked.
  void open() { writer_->open(text_); }
  void close() { writer_->close(text_); }
  /// The records that follow belong to this row of a file.
  void start_row(const Origin& origin) { writer_->start_row(origin); }
  /// Around the records of one puzzle.
  void start_task(const Task& task) { writer_->start_task(task); }
  void finish_task() { writer_->finish_task(text_); }
  void print(const Record& record) { writer_->write(record, text_); }

  [[nodiscard]] std::string_view text() const { return view_of(text_); }
  void clear() { text_.clear(); }

 private:
  std::unique_ptr<Writer> writer_;
  Buffer text_;
};

/// Even under --quiet and --total, where a Printer is silent.
std::unique_ptr<Writer> writer_for(const Options& options, const files::SheetForm& form);

}  // namespace getting100::cli
