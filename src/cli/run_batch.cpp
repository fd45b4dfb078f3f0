// A file of puzzles. Each thread takes a chunk of rows, solves it with tables of its own, and hands
// the text to the sequencer. The first works alone until the job proves long enough for more.
#include <algorithm>
#include <array>

#include "cli/printer.hpp"
#include "cli/row_source.hpp"
#include "cli/run.hpp"
#include "cli/sequencer.hpp"
#include "support/machine.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"

namespace getting100::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// A chunk should take long enough to pay for its locks and its write, and no longer.
constexpr auto chunk_time = 2ms;
constexpr std::size_t most_rows_in_chunk = 512;
constexpr std::size_t chunks_waiting_per_job = 16;
/// A thread with this much text waits for its turn.
constexpr std::size_t most_unwritten = 2 * output_block;
constexpr auto flush_interval = 50ms;

/// What the threads share.
struct Batch {
  Batch(const std::string& path, const Options& given, Console& console)
      : options(&given),
        name(escaped(path)),
        jobs(given.settings.jobs != 0 ? given.settings.jobs : available_cores()),
        source(path, {given.command == Command::combine, !given.target, given.fields}),
        sequencer(console, chunks_waiting_per_job * jobs) {}

  void note(ExitStatus outcome) {
    outcomes[static_cast<std::size_t>(outcome)].store(true, std::memory_order_relaxed);
  }
  /// Works until the file ends, or any thread fails.
  void work(FunctionRef<void()> when_long);

  const Options* options;
  std::string name;
  unsigned jobs;
  RowSource source;
  Sequencer sequencer;
  std::array<std::atomic<bool>, 4> outcomes{};
  std::atomic<std::uint64_t> rows_done = 0;
  std::atomic<bool> has_failed = false;
  std::exception_ptr failure;
};

class Worker {
 public:
  Worker(Batch& batch, FunctionRef<void()> when_long)
      : batch_(&batch), when_long_(when_long), printer_(*batch.options), solver_(settings()) {}

  void run() {
    std::size_t rows_wanted = 1;
    Clock::duration busy{};
    while (batch_->source.take(chunk_, rows_wanted)) {
      const Clock::time_point started = flushed_ = Clock::now();
      for (batch::Row& row : chunk_.rows) {
        answer(row);
        if (Clock::now() - flushed_ > flush_interval && !keep_up()) return;
      }
      const Clock::duration taken = Clock::now() - started;
      rows_wanted = std::clamp<std::size_t>(taken < chunk_time ? 2 * rows_wanted : rows_wanted / 2, 1,
                                            most_rows_in_chunk);
      batch_->sequencer.finish(chunk_.ticket, {printer_.text(), &messages_});
      forget_printed();
      batch_->rows_done += chunk_.rows.size();
      show_progress();
      busy += taken;
      if (busy > chunk_time) when_long_();
    }
  }

 private:
  Settings settings() {
    Settings settings = batch_->options->settings;
    settings.jobs = 1;
    settings.max_memory = std::max<std::size_t>(
        (settings.max_memory != 0 ? settings.max_memory : default_max_memory()) / batch_->jobs, 1);
    settings.on_progress = [this](std::size_t /*memory*/) { return keep_up(); };
    return settings;
  }

  void answer(batch::Row& row) {
    if (row.kind == batch::Row::Kind::title) return say(row, row.message);
    if (row.kind == batch::Row::Kind::bad) return refuse(row, row.message);
    if (const std::optional<std::string>& target = batch_->options->target) row.arguments.push_back(*target);
    try {
      solve(row, read_task(row.arguments, *batch_->options));
    } catch (const InputError& error) {
      refuse(row, error.what());
    }
  }

  void solve(const batch::Row& row, const Task& task) {
    words_.clear();
    for (const std::string& word : row.arguments) words_.append(word) += ' ';
    words_.pop_back();
    printer_.start_row(row.line, words_);
    const Summary summary =
        solver_.solve(task.puzzle, task.targets, task.question, [&](const Answer& answer) {
          printer_.answer(task, answer);
          if (printer_.text().size() > most_unwritten) flush(true);
          return true;
        });
    printer_.summary(task, summary);
    if (!summary.gave_up.empty()) say(row, "gave up: " + summary.gave_up);
    batch_->note(status_of(summary));
  }

  void refuse(const batch::Row& row, const std::string& cause) {
    printer_.start_row(row.line, "");
    printer_.bad_row(cause);
    say(row, cause);
    batch_->note(ExitStatus::error);
  }

  void say(const batch::Row& row, const std::string& cause) {
    messages_.push_back({printer_.text().size(), fmt::format("{}:{}: {}", batch_->name, row.line, cause)});
  }

  /// During slow work: lets out what is known, and says whether to go on.
  bool keep_up() {
    flush(false);
    if (!batch_->options->quiet) Console::end_if_unread();
    show_progress();
    when_long_();
    return !batch_->has_failed;
  }

  void flush(bool waits_for_turn) {
    if (batch_->sequencer.write_early(chunk_.ticket, {printer_.text(), &messages_}, waits_for_turn))
      forget_printed();
    flushed_ = Clock::now();
  }

  void forget_printed() {
    printer_.clear();
    messages_.clear();
  }

  void show_progress() {
    if (batch_->options->quiet || batch_->source.is_terminal()) return;
    const std::optional<std::uint64_t> percent = batch_->source.percent_read();
    batch_->sequencer.show_progress(fmt::format("{} rows done", batch_->rows_done.load()) +
                                    (percent ? fmt::format(", {}% read", *percent) : ""));
  }

  Batch* batch_;
  FunctionRef<void()> when_long_;
  Printer printer_;
  Solver solver_;
  Chunk chunk_;
  std::vector<Message> messages_;
  std::string words_;
  Clock::time_point flushed_;
};

void Batch::work(FunctionRef<void()> when_long) {
  try {
    Worker(*this, when_long).run();
  } catch (...) {
    if (!has_failed.exchange(true)) failure = std::current_exception();
    source.cancel();
    sequencer.cancel();
  }
}

}  // namespace

ExitStatus run_batch(const std::string& path, const Options& options, Console& console) {
  check_batch_options(options);
  Batch batch(path, options, console);
  {
    Threads helpers;
    batch.work([&] { helpers.start(batch.jobs - 1, [&batch] { batch.work([] {}); }); });
  }
  if (batch.failure) std::rethrow_exception(batch.failure);
  for (const ExitStatus status : {ExitStatus::error, ExitStatus::gave_up, ExitStatus::unsolved}) {
    if (batch.outcomes[static_cast<std::size_t>(status)]) return status;
  }
  if (!batch.outcomes[static_cast<std::size_t>(ExitStatus::solved)])
    console.hint("getting100: hint: " + quote(path) + " holds no puzzles");
  return ExitStatus::solved;
}

}  // namespace getting100::cli
