// Work that is cut into pieces, done on several threads, and handed on in the order of the pieces.
//
//   work_in_order({.jobs = jobs}, [&](JobThread& thread) {          // once on each thread
//     Input input;
//     while (thread.next([&](std::size_t portion) { return take(input, portion); })) {
//       thread.hand_on([result = work_on(input)] { return deliver(result); });
//     }
//   });
//
// The calling thread begins alone, so a small job starts no thread, and none outlives the call.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <list>

#include "core/runtime/function_ref.hpp"

namespace getting100 {

struct ThreadPlan {
  /// The most threads, the calling one included. With 0, one for each core: they are counted only when
  /// threads start, which a small job saves.
  unsigned jobs = 1;
  unsigned most_jobs = std::numeric_limits<unsigned>::max();
  /// For a job that is known to be long: the other threads start at once.
  bool is_long = false;
  /// Results are handed on by the calling thread alone, and not by whichever is free.
  bool hands_on_in_caller = false;
  /// Called on the calling thread, several times a second, while it waits for the others. It may throw.
  std::function<void()> while_waiting{};
  /// Called once if the job ends early, on any thread, to interrupt long pieces.
  std::function<void()> on_early_end{};
};

class OrderedJob;

/// One thread's part in a job. Every call but `has_turn` returns false once the job has ended early, and
/// any of them may hand on earlier results.
class JobThread {
 public:
  /// Returns false to end the job. No two run at once.
  using Result = std::function<bool()>;

  /// Finishes this thread's piece and begins the next, unless `cut` returns false. Threads run `cut` one at
  /// a time, in the order of the pieces. It may wait for input, but not with `hands_on_in_caller`.
  /// `portion` is how many like items would make a piece of a good length.
  bool next(FunctionRef<bool(std::size_t portion)> cut);
  /// For pieces that their number alone describes, of which there are `count`.
  bool next(std::uint64_t count = UINT64_MAX);
  /// The number of this thread's piece: 0, 1, 2, ...
  [[nodiscard]] std::uint64_t piece() const { return piece_; }
  /// 0 for the calling thread, and less than `jobs`.
  [[nodiscard]] unsigned number() const { return number_; }

  /// Has `result` run after all earlier ones, of this piece too. While too many are waiting, so does this.
  bool hand_on(Result result);
  /// Whether all earlier results are handed on. No other is until the piece ends, so the thread may deliver
  /// its own directly, without a copy.
  [[nodiscard]] bool has_turn();
  bool wait_for_turn();

  /// To be called now and then during a long piece, so that the other threads start.
  bool keep_up();

 private:
  friend OrderedJob;
  using Clock = std::chrono::steady_clock;

  struct Piece {
    std::list<Result> results;
    bool is_finished = false;
  };

  JobThread(OrderedJob& job, unsigned number) : job_(&job), number_(number) {}

  OrderedJob* job_;
  unsigned number_;
  bool has_piece_ = false;
  std::list<Piece>::iterator place_;
  std::uint64_t piece_ = 0;
  std::size_t portion_ = 1;
  Clock::time_point begun_;  // the piece
  Clock::duration busy_{};   // with earlier ones
};

/// Runs `work` on each thread. The first exception, or result that returns false, ends the job early: nothing
/// more is handed on, and once all threads have ended it is rethrown, or false is returned.
bool work_in_order(const ThreadPlan& plan, FunctionRef<void(JobThread&)> work);

}  // namespace getting100
