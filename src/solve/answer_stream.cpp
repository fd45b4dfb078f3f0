#include "solve/answer_stream.hpp"

#include <algorithm>
#include <numeric>

#include "solve/extremes.hpp"
#include "solve/tuning.hpp"

namespace getting100 {
namespace {

/// Ends `1..` at its first target without a solution, and `1..` or `all` at a limit.
struct EndOfTargets : std::exception {};

}  // namespace

AnswerStream::AnswerStream(const Targets& targets, PuzzleSearch& search, const OnAnswer& on_answer,
                           Budget& budget)
    : targets_(&targets),
      search_(&search),
      on_answer_(&on_answer),
      budget_(&budget),
      first_(Value::parse(targets.first().text())),
      values_(budget),
      ascending_(&budget) {
  if (!targets.is_all())
    summary_.targets = magnitude((Value::parse(targets.last().text()) - first_).numerator()) + 1;
}

Summary AnswerStream::run(FunctionRef<void(const Table&)> answer_block, bool answers_each) {
  try {
    run_within_limits(*budget_, summary_, [&] {
      if (targets_->is_extreme()) {
        extreme_ = extreme_value(*search_, targets_->is_max() ? End::largest : End::smallest, *budget_);
        first_ = extreme_.value_or(0);  // if there is none, 0 has no solution either
      }
      if (targets_->is_all()) learn_every_value(answers_each);
      while (has_next() && !summary_.gave_up) answer_block(next_block());
    });
    run_within_limits(*budget_, summary_, [&] {
      if (!answers_each || summary_.stopped) return;
      if (targets_->is_all() && summary_.gave_up && summary_.targets == 0) send(given_up("all", summary_));
      while (has_next()) give_up_on_next();
    });
  } catch (const EndOfTargets&) {  // NOLINT(bugprone-empty-catch): the summary is complete
  }
  if (targets_->is_open()) summary_.targets = summary_.solved + 1;
  return summary_;
}

/// If only the number of values is wanted, they are neither sorted nor answered.
void AnswerStream::learn_every_value(bool answers_each) {
  search_->add_values(values_);
  ascending_.resize(answers_each ? values_.size() : 0);
  std::iota(ascending_.begin(), ascending_.end(), 0U);
  Meter meter(*budget_);
  const std::size_t steps_each = values_.weight();
  std::ranges::sort(ascending_, [&](Table::Index a, Table::Index b) {
    meter.spend(steps_each);
    return values_[a] < values_[b];
  });
  summary_.targets = values_.size();
  if (!answers_each) summary_.solved = done_ = summary_.targets;
}

Value AnswerStream::target_at(std::uint64_t place) const {
  return targets_->is_all() ? values_[ascending_[place]] : first_ + static_cast<std::int64_t>(place);
}

Table AnswerStream::next_block() const {
  const std::uint64_t wanted =
      targets_->is_open() ? std::max(done_, tuning::first_open_block) : summary_.targets - done_;
  const std::uint64_t size = std::min(wanted, tuning::targets_per_block);
  Table block(*budget_);
  block.reserve(size);
  for (std::uint64_t i = 0; i < size; ++i) block.insert(target_at(done_ + i));
  return block;
}

void AnswerStream::finish_next(Answer answer) {
  const std::string target = targets_->is_extreme() && !extreme_ ? targets_->text() : target_at(done_).text();
  answer.target = target;
  send(answer);
  skip(1);
}

void AnswerStream::give_up_on_next() {
  finish_next(given_up({}, summary_));
  if (targets_->is_open() || targets_->is_all()) throw EndOfTargets();
}

void AnswerStream::skip(std::uint64_t targets) {
  done_ += targets;
  if (targets_->is_open() && summary_.solved < done_) throw EndOfTargets();
}

void AnswerStream::send(const Answer& answer) const {
  if (*on_answer_ && !(*on_answer_)(answer)) throw Stopped();
}

}  // namespace getting100
