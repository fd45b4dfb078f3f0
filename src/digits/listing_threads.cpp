// The listing as blocks of text, on all cores. The walk is cut into stretches of about one block. Every
// thread makes the whole walk, but writes only the stretches that it claims, and hands each over when its
// turn comes.
#include <atomic>
#include <condition_variable>
#include <mutex>

#include "digits/listing.hpp"
#include "digits/listing_block.hpp"
#include "digits/walk.hpp"
#include "puzzle/questions.hpp"
#include "support/threads.hpp"

namespace getting100 {
namespace {

/// Shorter listings are over before a thread would pay.
constexpr std::size_t stretches_before_threads = 4;
/// Blocks are handed over one at a time, so more would only wait.
constexpr unsigned most_listing_threads = 12;
/// A stretch of very long lines is handed over in pieces of this size.
constexpr std::size_t largest_block = 1 << 20;

class SharedListing {
 public:
  SharedListing(const DigitLine& line, const Number& target, const ListingFormat& format,
                FunctionRef<bool(std::string_view)> on_block, Budget& budget, ListingSummary& summary)
      : line_(&line),
        target_(Value::parse(target.text())),
        format_(&format),
        on_block_(on_block),
        budget_(&budget),
        summary_(&summary) {}

  void run() {
    {
      Threads helpers;
      take_part([&] {
        helpers.start(std::min(budget_->jobs(), most_listing_threads) - 1, [this] { take_part([] {}); });
      });
    }
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void take_part(FunctionRef<void()> on_long_listing) noexcept {
    try {
      write_stretches(on_long_listing);
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      changed_.notify_all();
    }
  }

  void write_stretches(FunctionRef<void()> on_long_listing) {
    const std::size_t stretch_size = 2 * largest_group(*line_);
    ListingBlock block(*format_, target_);
    Meter meter(*budget_);
    std::size_t claimed = unclaimed_++;
    std::size_t stretch = 0;
    std::size_t equations = 0;  // of that stretch, so far
    const auto wants = [&](std::size_t group) {
      if (equations >= stretch_size) {
        if (stretch == claimed) {
          hand_over(block, claimed);
          claimed = unclaimed_++;
          pass_turn();
        }
        if (++stretch == stretches_before_threads) on_long_listing();
        equations = 0;
      }
      equations += group;
      return stretch == claimed;
    };
    try {
      walk_equations(*line_, meter, wants, [&](std::string_view expression, const Value& value) {
        block.add(expression, value);
        if (block.text().size() >= largest_block) [[unlikely]]
          hand_over(block, claimed);
      });
    } catch (const TimeLimit&) {
      if (block.equations() > 0) hand_over(block, claimed);
      throw;
    }
    if (stretch == claimed) hand_over(block, claimed);
  }

  /// Waits for the turn of `stretch`, and keeps it.
  void hand_over(ListingBlock& block, std::size_t stretch) {
    {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [&] { return turn_ == stretch || failure_; });
      if (failure_) throw Stopped();
    }
    summary_->tested += block.equations();
    summary_->matches += block.matches();
    if (!block.text().empty() && !on_block_(block.text())) throw Stopped();
    block.clear();
  }

  void pass_turn() {
    {
      const std::scoped_lock lock(mutex_);
      ++turn_;
    }
    changed_.notify_all();
  }

  const DigitLine* line_;
  Value target_;
  const ListingFormat* format_;
  FunctionRef<bool(std::string_view)> on_block_;
  Budget* budget_;
  ListingSummary* summary_;  // belongs to the thread whose turn it is

  std::atomic<std::size_t> unclaimed_ = 0;  // the first stretch that is
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t turn_ = 0;
  std::exception_ptr failure_;  // the first, which stops all threads
};

}  // namespace

ListingSummary write_listing(const DigitPuzzle& puzzle, const Number& target, const ListingFormat& format,
                             const std::function<bool(std::string_view)>& on_block, Settings settings) {
  const DigitLine line(puzzle);
  check_question(puzzle.rules, target, Question::list);
  std::mutex callback;
  if (settings.on_progress) {
    settings.on_progress = [&callback, report = std::move(settings.on_progress)](std::size_t memory) {
      const std::scoped_lock lock(callback);
      return report(memory);
    };
  }
  Budget budget(std::move(settings));
  budget.start();
  const auto send = [&](std::string_view block) {
    const std::scoped_lock lock(callback);
    return !on_block || on_block(block);
  };
  ListingSummary summary{{.targets = 1}};
  run_within_limits(budget, summary,
                    [&] { SharedListing(line, target, format, send, budget, summary).run(); });
  summary.solved = summary.matches > 0 ? 1 : 0;
  return summary;
}

}  // namespace getting100
