// One puzzle from the command line. Most questions go through answer.hpp. The listing of every equation has a
// faster way of its own, in which the library writes the text. Afterwards, a person at a terminal may get a
// hint.
#include "cli/advice/afterword.hpp"
#include "cli/output/listing.hpp"
#include "cli/run.hpp"

namespace getting100::cli {
namespace {

void show_progress(const Task& task, const Options& options, std::size_t memory, Console& console) {
  if (options.quiet) return;
  Console::end_if_unread();
  if (console.is_showing_results()) return;
  std::string detail = memory >> 20 == 0 ? "" : std::to_string(memory >> 20) + " MiB";
  if (task.question == Question::best && !options.check && options.hint == 0)
    detail += detail.empty() ? "--first may be quicker" : "; --first may be quicker";
  console.show_progress(task.question == Question::list ? "listing" : "searching", detail);
}

}  // namespace

ExitStatus run_puzzle(const Options& options, Console& console) {
  const Task task = read_task(options.arguments, options);
  const std::unique_ptr<Writer> writer = results_writer(options);
  writer->open();
  const auto flush = [&]() {
    console.write(writer->text());
    writer->clear();
    return true;
  };
  Settings settings = options.settings;
  settings.on_progress = [&](std::size_t memory) {
    flush();
    show_progress(task, options, memory, console);
    return true;
  };

  Outcome summary;
  if (task.question == Question::list && !task.targets.is_extreme()) {
    validate(task.puzzle, task.targets, Question::list);
    const auto write = [&](std::string_view block) {
      if (!writer->text().empty()) flush();
      console.write(block);
      return true;
    };
    const Number& target = task.targets.first();
    const ListingSummary listed = write_listing(std::get<DigitPuzzle>(task.puzzle), target,
                                                listing_format(target, options), write, settings);
    print_summary(task, options, listed, *writer);
    flush();
    count_matches(listed, console);
    summary = {static_cast<const Summary&>(listed)};
  } else {
    Solver solver(settings);
    summary = answer_task(task, options, solver, *writer, flush);
    flush();
  }

  const ExitStatus status = status_of(task, summary);
  if (summary.gave_up) console.say("getting100: gave up: " + summary.gave_up->message);
  if (status != ExitStatus::unsolved || options.quiet) return status;
  if (options.check) {
    advise_on_wrong_answer(options, console);
  } else {
    advise_on_no_solution(task, options, summary, console);
  }
  return status;
}

}  // namespace getting100::cli
