// Answers as lines of text or JSON, gathered in a buffer.
#pragma once

#include <fmt/format.h>

#include "cli/options/task.hpp"
#include "getting100/check.hpp"

namespace getting100::cli {

class Printer {
 public:
  explicit Printer(const Options& options);

  /// The lines that follow belong to this row of a file. `puzzle` is empty if it has none.
  void start_row(std::uint64_t line, std::string_view puzzle);
  void answer(const Task& task, const Answer& answer);
  void summary(const Task& task, const Summary& summary);
  void judgement(const Task& task, const Judgement& judgement);
  void dealt(const Dealt& puzzle);
  void bad_row(std::string_view cause);

  [[nodiscard]] std::string_view text() const { return {buffer_.data(), buffer_.size()}; }
  void clear() { buffer_.clear(); }

 private:
  [[nodiscard]] bool stands_bare(const Task& task, const Answer& answer) const;
  [[nodiscard]] std::string_view label(const Task& task, const Answer& answer);
  [[nodiscard]] std::string_view written(const Equation& equation);
  void hint(const Task& task, const Answer& answer);
  void equation(const Task& task, const Answer& answer);
  void text_answer(const Task& task, const Answer& answer);
  void json_answer(const Task& task, const Answer& answer);
  void json_gave_up(std::string_view target, std::string_view cause);

  /// One line, after the row's prefix.
  template <class... Pieces>
  void line(const Pieces&... pieces);

  const Options* options_;
  bool colored_;
  std::string prefix_;
  std::string scratch_;  // keeps its room from line to line
  fmt::memory_buffer buffer_;
};

}  // namespace getting100::cli
