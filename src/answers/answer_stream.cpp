#include "answers/answer_stream.hpp"

namespace getting100 {

AnswerStream::AnswerStream(const Targets& targets, const OnAnswer& on_answer, TargetBlock& block,
                           Budget& budget)
    : on_answer_(&on_answer),
      block_(&block),
      budget_(&budget),
      next_(Value::parse(targets.first().text())),
      last_(Value::parse(targets.last().text())),
      summary_{.targets = magnitude((last_ - next_).numerator()) + 1} {}

Summary AnswerStream::run(FunctionRef<void(const Table&)> answer_block, bool answers_each) {
  run_within_limits(*budget_, summary_, [&] {
    while (next_ <= last_ && summary_.gave_up.empty()) answer_block(block_->of(next_, last_));
  });
  run_within_limits(*budget_, summary_, [&] {
    while (next_ <= last_ && answers_each && !summary_.stopped) give_up_on_next();
  });
  return summary_;
}

void AnswerStream::finish_next(Answer answer) {
  const std::string target = next_.text();
  answer.target = target;
  skip(1);
  send(answer);
}

void AnswerStream::send(const Answer& answer) const {
  if (*on_answer_ && !(*on_answer_)(answer)) throw Stopped();
}

}  // namespace getting100
