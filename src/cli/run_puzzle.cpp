// One puzzle, from the command line.
#include "cli/advice.hpp"
#include "cli/listing.hpp"
#include "cli/run.hpp"

namespace getting100::cli {

ExitStatus run_puzzle(const Options& options, Console& console) {
  const Task task = read_task(options.arguments, options);
  Printer printer(options);
  const auto flush = [&](bool more_follow = false) {
    console.write(printer.text(), more_follow);
    printer.clear();
  };

  Settings settings = options.settings;
  settings.on_progress = [&](std::size_t memory) {
    flush();
    if (options.quiet) return true;
    Console::end_if_unread();
    if (console.is_showing_results()) return true;
    console.show_progress(task.question == Question::list ? "listing" : "searching",
                          memory >> 20 == 0 ? "" : fmt::format("{} MiB", memory >> 20));
    return true;
  };
  Summary summary;
  if (task.question == Question::list) {
    summary = print_listing(task, options, settings, console);
    printer.summary(task, summary);
  } else {
    Solver solver(settings);
    summary = answer_task(task, options, solver, printer, [&] {
      if (printer.text().size() >= output_block) flush(options.settings.jobs != 1);
      return true;
    });
  }
  flush();

  const ExitStatus status = status_of(summary);
  if (status == ExitStatus::gave_up) console.say("getting100: gave up: " + summary.gave_up);
  if (status == ExitStatus::unsolved && !options.quiet) {
    if (const std::string hint = hint_for_no_solution(task); !hint.empty())
      console.hint("getting100: hint: " + hint);
  }
  return status;
}

}  // namespace getting100::cli
