// A file of puzzles: each row is answered as its puzzle would be on the command line.
#include <fmt/format.h>

#include <array>
#include <atomic>

#include "batch/run_rows.hpp"
#include "cli/advice/advice.hpp"
#include "cli/run.hpp"
#include "support/text.hpp"

namespace getting100::cli {
namespace {

/// Which exit statuses the rows have earned.
class Statuses {
 public:
  void note(ExitStatus status) {
    // Only read, as a rule, so that the threads do not fight over it.
    if (std::atomic<bool>& seen = seen_[static_cast<std::size_t>(status)]; !seen) seen = true;
  }
  [[nodiscard]] bool has(ExitStatus status) const { return seen_[static_cast<std::size_t>(status)]; }

 private:
  std::array<std::atomic<bool>, 4> seen_{};
};

class RowPrinter final : public batch::RowAnswerer {
 public:
  RowPrinter(const Options& options, const Settings& settings, Statuses& statuses)
      : options_(&options), statuses_(&statuses), settings_(settings), solver_(settings), printer_(options) {}

  std::string answer(batch::Row& row, FunctionRef<bool()> after_record) override {
    try {
      return row.kind == batch::Row::Kind::bad ? refuse(row, row.message) : solve(row, after_record);
    } catch (const InputError& error) {
      return refuse(row, cause_of(error, *options_));
    }
  }
  [[nodiscard]] std::string_view text() const override { return printer_.text(); }
  void clear_text() override { printer_.clear(); }
  void forget() override { solver_ = Solver(settings_); }

 private:
  std::string solve(batch::Row& row, FunctionRef<bool()> after_record) {
    if (options_->target) row.arguments.emplace_back(*options_->target);
    read_row_task(row.arguments, *options_, task_);
    if (options_->check) task_.answer = row.answer;
    words_.clear();
    for (const std::string_view word : row.arguments) {
      words_.append(word);
      words_.push_back(' ');
    }
    printer_.start_row({row.line, {words_.data(), words_.size() - 1}, row.kept});
    const Summary summary = answer_task(task_, *options_, {&solver_, &settings_, &printer_, after_record});
    statuses_->note(status_of(task_, summary));
    return summary.gave_up.empty() ? "" : "gave up: " + summary.gave_up;
  }

  std::string refuse(const batch::Row& row, std::string cause) {
    printer_.start_row({row.line, "", row.kept});
    printer_.print({Record::BadRow{cause}});
    statuses_->note(ExitStatus::error);
    return cause;
  }

  const Options* options_;
  Statuses* statuses_;
  Settings settings_;
  Solver solver_;
  Printer printer_;
  Task task_{{}, 0, Question::best};
  fmt::memory_buffer words_;
};

batch::Layout layout_of(const Options& options) {
  using Kind = batch::Layout::Kind;
  return {.kind = options.command == Command::combine ? Kind::combine
                  : options.command == Command::fill  ? Kind::fill
                                                      : Kind::digits,
          .has_target = !options.target,
          .fields = options.fields,
          .answer = options.check,
          .keep = options.keep,
          .header = options.header,
          .has_cards = options.check_options.cards,
          .keeps_columns = options.format == Format::csv};
}

}  // namespace

ExitStatus run_batch(const std::string& path, const Options& options, Console& console) {
  check_batch_options(options);
  batch::RowSource source(path, layout_of(options));
  const auto show_progress = [&](std::uint64_t rows_done, bool is_slow) {
    if (options.quiet) return;
    if (is_slow) Console::end_if_unread();
    if (source.is_terminal()) return;
    const std::optional<std::uint64_t> percent = source.percent_read();
    console.show_progress("solving", fmt::format("{} rows done", rows_done) +
                                         (percent ? fmt::format(", {}% read", *percent) : ""));
  };
  Statuses statuses;
  batch::run_rows(source, options.settings,
                  {[&](std::string_view text) { console.write(text); },
                   [&](std::string_view message) { console.say(message); }, show_progress},
                  [&](const Settings& settings) -> std::unique_ptr<batch::RowAnswerer> {
                    return std::make_unique<RowPrinter>(options, settings, statuses);
                  });
  for (const ExitStatus status : {ExitStatus::error, ExitStatus::gave_up, ExitStatus::unsolved}) {
    if (statuses.has(status)) return status;
  }
  if (!statuses.has(ExitStatus::solved))
    console.hint("getting100: hint: " + quote(path) + " holds no puzzles");
  return ExitStatus::solved;
}

}  // namespace getting100::cli
