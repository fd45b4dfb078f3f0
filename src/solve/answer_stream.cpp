#include "solve/answer_stream.hpp"

#include <algorithm>

#include "solve/extremes.hpp"

namespace getting100 {
namespace {

/// No later target is part of `1..` or `all`.
struct EndOfTargets : std::exception {};

}  // namespace

AnswerStream::AnswerStream(const Targets& targets, PuzzleSearch& search, const OnAnswer& on_answer,
                           TargetBlock& block, Budget& budget)
    : targets_(&targets),
      search_(&search),
      on_answer_(&on_answer),
      block_(&block),
      budget_(&budget),
      first_(Value::parse(targets.first().text())) {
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
      if (targets_->is_all()) {
        summary_.targets = values_.emplace(*search_, answers_each, *budget_).size();
        if (!answers_each) summary_.solved = done_ = summary_.targets;
      }
      while (has_next() && !summary_.gave_up) answer_block(next_block());
    });
    run_within_limits(*budget_, summary_, [&] {
      if (!answers_each || summary_.stopped) return;
      if (targets_->is_all() && !values_) send(given_up("all", summary_));
      while (has_next()) give_up_on_next();
    });
  } catch (const EndOfTargets&) {  // NOLINT(bugprone-empty-catch): the summary is complete
  }
  if (targets_->is_open()) summary_.targets = summary_.solved + 1;
  return summary_;
}

Value AnswerStream::next() const {
  return values_ ? (*values_)[done_] : first_ + static_cast<std::int64_t>(done_);
}

const Table& AnswerStream::next_block() {
  if (values_) return values_->block_from(done_);
  const auto done = static_cast<std::int64_t>(done_);
  return block_->of(next(), targets_->is_open() ? std::max(done, tuning::first_open_block)
                                                : static_cast<std::int64_t>(summary_.targets) - done);
}

void AnswerStream::finish_next(Answer answer) {
  const std::string target = targets_->is_extreme() && !extreme_ ? targets_->text() : next().text();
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
