#include "files/run_rows.hpp"

#include <utility>

#include "core/runtime/in_order.hpp"
#include "core/runtime/machine.hpp"
#include "files/row_parser.hpp"
#include "files/tuning.hpp"

namespace getting100::files {
namespace {

using NewAnswerer = FunctionRef<std::unique_ptr<RowAnswerer>(const Settings&)>;

/// What the threads share.
struct SharedBatch {
  /// A line for standard error, and how many bytes of text come before it.
  struct Message {
    std::size_t position;
    std::string line;
  };

  /// Only the thread that has the turn may call this.
  void write(std::string_view text, const std::vector<Message>& messages, std::size_t rows, bool is_slow) {
    std::size_t written = 0;
    for (const Message& message : messages) {
      output->write(text.substr(written, message.position - written));
      output->say(message.line);
      written = message.position;
    }
    output->write(text.substr(written));
    output->on_progress(rows_done += rows, is_slow);
  }

  RowSource* source;
  const Output* output;
  Settings settings;
  std::uint64_t rows_done = 0;
};

class RowWorker {
 public:
  RowWorker(SharedBatch& batch, JobThread& thread, NewAnswerer new_answerer)
      : batch_(&batch),
        thread_(&thread),
        parser_(batch.source->reader()),
        answerer_(new_answerer(settings_of_row())) {}

  void work() {
    while (thread_->next([&](std::size_t portion) { return batch_->source->take(chunk_, portion); })) {
      flushed_ = Clock::now();
      const bool may_be_slow = chunk_.rows.size() < 2 * tuning::rows_between_clocks;
      for (std::size_t done = 0; const RawRow& raw : chunk_.rows) {
        answer(raw);
        const bool reads_clock = ++done % tuning::rows_between_clocks == 0 || may_be_slow;
        if (reads_clock && Clock::now() - flushed_ > tuning::flush_interval && !keep_up()) return;
      }
      if (!flush_in_turn(false)) leave_for_later();
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// Every row has the whole memory limit, so that the number of jobs changes no answer. To bound the total,
  /// a row that outgrows its thread's share waits for the turn. So only one large row runs at a time, and it
  /// gives its memory back afterwards.
  Settings settings_of_row() {
    Settings settings = batch_->settings;
    const unsigned jobs = std::exchange(settings.jobs, 1);
    settings.on_progress = [this](std::size_t /*memory*/) { return keep_up(); };
    if (jobs == 1) return settings;
    settings.on_growth = [this,
                          share = settings.max_memory / tuning::shares_in_limit / jobs](std::size_t memory) {
      if (memory > share && !std::exchange(is_large_, true)) thread_->wait_for_turn();
    };
    return settings;
  }

  void answer(const RawRow& raw) {
    Row& row = parser_.parse(raw);
    ++rows_;
    if (row.kind == Row::Kind::skipped) return;
    const auto flush = [&] { return thread_->wait_for_turn() && flush_in_turn(false); };
    const std::optional<std::string> message =
        row.kind == Row::Kind::remark ? row.message : answerer_->answer(row, flush);
    if (message) messages_.push_back({answerer_->text().size(), batch_->source->located(row.line, *message)});
    if (std::exchange(is_large_, false)) {
      answerer_->free_tables();
      return_freed_memory();
    }
  }

  /// During slow work: writes what is known, and says whether to go on.
  bool keep_up() {
    flush_in_turn(true);
    flushed_ = Clock::now();
    return thread_->keep_up();
  }

  bool flush_in_turn(bool is_slow) {
    if (!thread_->has_turn()) return false;
    batch_->write(answerer_->text(), messages_, std::exchange(rows_, 0), is_slow);
    answerer_->clear_text();
    messages_.clear();
    return true;
  }

  void leave_for_later() {
    thread_->hand_on([batch = batch_, text = std::string(answerer_->text()),
                      messages = std::exchange(messages_, {}), rows = std::exchange(rows_, 0)] {
      batch->write(text, messages, rows, false);
      return true;
    });
    answerer_->clear_text();
  }

  SharedBatch* batch_;
  JobThread* thread_;
  RowParser parser_;
  std::unique_ptr<RowAnswerer> answerer_;
  Chunk chunk_;
  std::vector<SharedBatch::Message> messages_;  // since the last flush, as is `rows_`
  std::size_t rows_ = 0;
  Clock::time_point flushed_;
  bool is_large_ = false;
};

}  // namespace

void run_rows(RowSource& source, const Settings& settings, const Output& output, NewAnswerer new_answerer) {
  SharedBatch batch{&source, &output, settings};
  if (settings.jobs == 0) batch.settings.jobs = available_cores();
  if (settings.max_memory == 0) batch.settings.max_memory = default_max_memory();
  work_in_order({.jobs = batch.settings.jobs, .on_early_end = [&] { source.cancel(); }},
                [&](JobThread& thread) { RowWorker(batch, thread, new_answerer).work(); });
}

}  // namespace getting100::files
