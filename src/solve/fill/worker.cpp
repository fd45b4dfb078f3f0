#include "solve/fill/worker.hpp"

#include <algorithm>

#include "solve/fill/tuning.hpp"

namespace getting100::templates {
namespace {

bool deliver(Results& results, const Filling& filling) {
  results.has_enough = !results.on_filling(filling);
  return !results.has_enough;
}

}  // namespace

bool FillWorker::send(Filling filling) {
  const std::size_t size = filling.line.size() + filling.value.size();
  spend(size);
  if (thread_ == nullptr || (thread_->number() == 0 && held_.empty() && thread_->has_turn()))
    return deliver(*results_, filling);
  held_size_ += size;
  held_.push_back(std::move(filling));
  if (held_size_ > tuning::characters_per_handful) flush();
  return true;
}

void FillWorker::flush() {
  if (held_.empty() && count_.is_zero()) return;
  held_size_ = 0;
  auto result = [results = results_, count = std::exchange(count_, 0), held = std::exchange(held_, {})] {
    results->count = results->count + count;
    return std::ranges::all_of(held, [&](const Filling& filling) { return deliver(*results, filling); });
  };
  if (!(thread_ == nullptr ? result() : thread_->hand_on(std::move(result)))) throw Stopped();
}

void FillWorker::check_in() {
  meter_.spend(std::exchange(steps_, 0));
  if (thread_ == nullptr) return;
  flush();
  if (!thread_->keep_up()) throw Stopped();
}

bool FillWorker::claims_among_threads() {
  if (!has_claim_) {
    if (wants() != Wanted::count) flush();
    if (!thread_->next()) throw Stopped();
  }
  has_claim_ = branches_++ != thread_->piece();
  return !has_claim_;
}

}  // namespace getting100::templates
