// `generate`: reads the files to exclude, has the library deal the puzzles, and writes a record for each as
// it comes.
#include "cli/run.hpp"
#include "core/runtime/text.hpp"
#include "files/exclusions.hpp"

namespace getting100::cli {
namespace {

std::uint64_t count_of(const std::vector<std::string>& arguments) {
  if (arguments.empty()) throw InputError("expected COUNT, how many puzzles to make, as in: generate 20");
  const std::uint64_t count = read_count(arguments[0]);
  if (arguments.size() > 1)
    throw InputError("expected COUNT and then only options, such as --difficulty hard, but got " +
                     quote(arguments[1]));
  return count;
}

}  // namespace

ExitStatus run_generate(const Options& options, Console& console) {
  const std::uint64_t count = count_of(options.arguments);
  if (options.format == Format::html) check_page_size(count);
  Deal deal = options.deal;
  deal.with_difficulty = options.format == Format::json || options.format == Format::csv;
  deal.with_expression = deal.with_difficulty || options.format == Format::html;
  if (!options.exclude.empty()) {
    const auto excluded = std::make_shared<Exclusions>();
    for (const std::string& path : options.exclude)
      files::add_exclusions(path, options, *excluded, [&](std::string_view remark) { console.say(remark); });
    deal.excluded = excluded;
  }

  const std::unique_ptr<Writer> writer = results_writer(options);
  writer->open();
  const auto flush = [&] {
    console.write(writer->text());
    writer->clear();
  };
  std::uint64_t dealt = 0;
  Settings settings = options.settings;
  settings.on_progress = [&](std::size_t /*memory*/) {
    flush();
    Console::end_if_unread();
    if (!console.is_showing_results())
      console.show_progress("dealing", std::to_string(dealt) + " of " + std::to_string(count) + " puzzles");
    return true;
  };
  const auto print = [&](const Dealt& puzzle) {
    // Before the first puzzle, so that `| head` and Ctrl-C do not lose it.
    if (dealt++ == 0 && !options.seed)
      console.hint("getting100: --seed " + std::to_string(deal.seed) + " deals these puzzles again");
    writer->write({Record::Drawn{&puzzle}});
    if (writer->text().size() >= output_block) flush();
    return true;
  };
  const DealSummary summary = generate(deal, count, print, settings);
  writer->close();
  flush();

  if (summary.gave_up) {
    console.say("getting100: gave up: " + summary.gave_up->message);
    return ExitStatus::gave_up;
  }
  if (!summary.exhausted) return ExitStatus::solved;
  console.say(
      dealt == 0
          ? "getting100: this deal has 0 such puzzles: try other --numbers, --from, --target or --difficulty"
          : "getting100: this deal has only " + count_and_noun(dealt, "such puzzle") + ", not " +
                std::to_string(count));
  return ExitStatus::unsolved;
}

}  // namespace getting100::cli
