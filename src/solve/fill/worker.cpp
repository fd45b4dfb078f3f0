#include "solve/fill/worker.hpp"

#include <algorithm>

#include "solve/fill/tuning.hpp"

namespace getting100::blanks {
namespace {

bool deliver(Results& results, const Found& found) {
  results.count = results.count + 1;
  return results.on_found(found);
}

std::size_t characters_of(const Expression& tree) {
  std::size_t characters = tree.size();
  for (Expression::Index node = 0; node < tree.size(); ++node) characters += tree.numeral(node).size();
  return characters;
}

}  // namespace

bool Worker::send(Found found) {
  const std::size_t size = characters_of(found.left) + characters_of(found.right);
  spend(size);
  if (lane_ == nullptr || (lane_->thread() == 0 && held_.empty() && lane_->has_turn()))
    return deliver(*results_, found);
  held_size_ += size + found.value.heap_bytes();
  held_.push_back(std::move(found));
  if (held_size_ > tuning::characters_per_handful) flush();
  return true;
}

void Worker::flush() {
  if (held_.empty() && count_.is_zero()) return;
  held_size_ = 0;
  auto result = [results = results_, count = std::exchange(count_, 0), held = std::exchange(held_, {})] {
    results->count = results->count + count;
    return std::ranges::all_of(held, [&](const Found& found) { return deliver(*results, found); });
  };
  if (!(lane_ == nullptr ? result() : lane_->hand_on(std::move(result)))) throw Stopped();
}

void Worker::look_up() {
  meter_.spend(std::exchange(steps_, 0));
  if (lane_ == nullptr) return;
  flush();
  if (!lane_->keep_up()) throw Stopped();
}

bool Worker::claims_in_lane() {
  if (!has_claim_) {
    if (!only_counts()) flush();
    if (!lane_->next()) throw Stopped();
  }
  has_claim_ = branches_++ != lane_->piece();
  return !has_claim_;
}

}  // namespace getting100::blanks
