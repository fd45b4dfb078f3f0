// A file of puzzles. Each thread takes a chunk of rows, solves it with tables of its own, and hands
// the text to the sequencer. The first works alone until the job proves long enough for more.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "batch/read/row_parser.hpp"
#include "batch/row_source.hpp"
#include "batch/sequencer.hpp"
#include "cli/advice/advice.hpp"
#include "cli/run.hpp"
#include "support/machine.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"

namespace getting100::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// A chunk should take long enough to pay for its locks and its write, and no longer.
constexpr auto chunk_time = 2ms;
constexpr std::size_t most_rows_in_chunk = 2048;
constexpr std::size_t rows_between_clocks = 8;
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
        memory(given.settings.max_memory != 0 ? given.settings.max_memory : default_max_memory()),
        source(path, {given.command == Command::combine, !given.target, given.fields, given.check}),
        sequencer(console, chunks_waiting_per_job * jobs) {}

  void note(ExitStatus outcome) {
    // Only read, as a rule, so that the threads do not fight over it.
    if (std::atomic<bool>& seen = outcomes[static_cast<std::size_t>(outcome)]; !seen) seen = true;
  }
  /// Works until the file ends, or any thread fails.
  void work(FunctionRef<void()> when_long);

  const Options* options;
  std::string name;
  unsigned jobs;
  std::size_t memory;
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
      : batch_(&batch),
        when_long_(when_long),
        parser_(batch.source.reader()),
        printer_(*batch.options),
        solver_(settings()) {}

  void run() {
    std::size_t rows_wanted = 1;
    Clock::duration busy{};
    while (batch_->source.take(chunk_, rows_wanted)) {
      const Clock::time_point started = flushed_ = Clock::now();
      for (std::size_t done = 0; const batch::Record& record : chunk_.records) {
        answer(record);
        if (std::exchange(is_large_, false)) solver_ = Solver(settings());
        const bool looks =
            ++done % rows_between_clocks == 0 || chunk_.records.size() < 2 * rows_between_clocks;
        if (looks && Clock::now() - flushed_ > flush_interval && !keep_up()) return;
      }
      const Clock::duration taken = Clock::now() - started;
      rows_wanted = std::clamp<std::size_t>(taken < chunk_time ? 2 * rows_wanted : rows_wanted / 2, 1,
                                            most_rows_in_chunk);
      batch_->sequencer.finish(chunk_.ticket, {printer_.text(), &messages_});
      forget_printed();
      batch_->rows_done += chunk_.records.size();
      show_progress();
      busy += taken;
      if (busy > chunk_time) when_long_();
    }
  }

 private:
  /// Every row has the whole memory limit, so that the number of jobs changes no answer. But one that
  /// outgrows its thread's share waits until the rows before it are done, and then gives the memory back.
  Settings settings() {
    Settings settings = batch_->options->settings;
    settings.jobs = 1;
    settings.max_memory = batch_->memory;
    settings.on_progress = [this](std::size_t /*memory*/) { return keep_up(); };
    if (batch_->jobs == 1) return settings;
    settings.on_growth = [this](std::size_t memory) {
      if (memory > batch_->memory / 2 / batch_->jobs && !std::exchange(is_large_, true))
        batch_->sequencer.wait_for_turn(chunk_.ticket);
    };
    return settings;
  }

  void answer(const batch::Record& record) {
    try {
      if (batch::Row* row = parser_.parse(record)) return solve(record.line, *row);
      if (record.kind == batch::Record::Kind::title) say(record.line, record.text);
    } catch (const batch::BadRow& error) {
      refuse(record.line, error.what());
    } catch (const InputError& error) {
      refuse(record.line, cause_of(error, *batch_->options));
    }
  }

  void solve(std::uint64_t line, batch::Row& row) {
    const Options& options = *batch_->options;
    if (options.target) row.arguments.emplace_back(*options.target);
    read_row_task(row.arguments, options, task_);
    if (options.check) task_.answer = row.answer;
    words_.clear();
    for (const std::string_view word : row.arguments) {
      words_.append(word);
      words_.push_back(' ');
    }
    printer_.start_row({line, {words_.data(), words_.size() - 1}});
    const auto after_record = [&] {
      if (printer_.text().size() > most_unwritten) flush(true);
      return true;
    };
    const Summary summary =
        answer_task(task_, options, {&solver_, &options.settings, &printer_, after_record});
    if (!summary.gave_up.empty()) say(line, "gave up: " + summary.gave_up);
    batch_->note(status_of(task_, summary));
  }

  void refuse(std::uint64_t line, const std::string& cause) {
    printer_.start_row({line});
    printer_.print({Record::BadRow{cause}});
    say(line, cause);
    batch_->note(ExitStatus::error);
  }

  void say(std::uint64_t line, std::string_view cause) {
    messages_.push_back({printer_.text().size(), fmt::format("{}:{}: {}", batch_->name, line, cause)});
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
    if (waits_for_turn) batch_->sequencer.wait_for_turn(chunk_.ticket);
    if (batch_->sequencer.write_early(chunk_.ticket, {printer_.text(), &messages_})) forget_printed();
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
  batch::RowParser parser_;
  Task task_{{}, 0, Question::best};
  Printer printer_;
  Solver solver_;
  Chunk chunk_;
  std::vector<Message> messages_;
  fmt::memory_buffer words_;
  bool is_large_ = false;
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
