#include "batch/sequencer.hpp"

namespace getting100::cli {

void Sequencer::wait_for_turn(std::uint64_t ticket) {
  std::unique_lock lock(mutex_);
  turn_changed_.wait(lock, [&] { return ticket == turn_ || cancelled_; });
}

bool Sequencer::write_early(std::uint64_t ticket, Printed printed) {
  const std::scoped_lock lock(mutex_);
  if (cancelled_) return true;
  if (ticket == turn_) write(printed);
  return ticket == turn_;
}

void Sequencer::finish(std::uint64_t ticket, Printed printed) {
  std::unique_lock lock(mutex_);
  turn_changed_.wait(lock, [&] { return ticket == turn_ || waiting_.size() < most_waiting_ || cancelled_; });
  if (cancelled_) return;
  if (ticket != turn_) {
    waiting_.emplace(ticket, Waiting{std::string(printed.results), *printed.messages});
    return;
  }
  write(printed);
  while (const auto next = waiting_.extract(++turn_)) write({next.mapped().results, &next.mapped().messages});
  turn_changed_.notify_all();
}

void Sequencer::show_progress(std::string_view detail) {
  const std::scoped_lock lock(mutex_);
  console_->show_progress("solving", detail);
}

void Sequencer::cancel() {
  const std::scoped_lock lock(mutex_);
  cancelled_ = true;
  turn_changed_.notify_all();
}

void Sequencer::write(Printed printed) {
  std::size_t written = 0;
  for (const Message& message : *printed.messages) {
    console_->write(printed.results.substr(written, message.position - written));
    console_->say(message.line);
    written = message.position;
  }
  console_->write(printed.results.substr(written));
}

}  // namespace getting100::cli
