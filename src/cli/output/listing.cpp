#include "cli/output/listing.hpp"

#include <memory>

#include "cli/output/printer.hpp"

namespace getting100::cli {
namespace {

void print_equation(Printer& printer, const Task& task, const Equation& equation) {
  printer.clear();
  printer.answer(task, {.target = task.targets.first().text(), .equation = equation});
}

/// What a Printer puts around a miss, for the formats that copy its expression as it is.
std::optional<ListingFormat::Frame> frame_of_a_miss(const Task& task, const Options& options) {
  if (options.format != Format::text && options.format != Format::json) return std::nullopt;
  Printer printer(options);
  print_equation(printer, task, {"?", "?", Equation::Result::miss});
  const std::string line(printer.text());
  const std::size_t expression = line.find('?');
  const std::size_t value = line.rfind('?');
  return {{line.substr(0, expression), line.substr(expression + 1, value - expression - 1),
           line.substr(value + 1)}};
}

}  // namespace

ListingSummary print_listing(const Task& task, const Options& options, const Settings& settings,
                             Console& console) {
  // Refuses a range, and the other kind of puzzle.
  std::visit([&](const auto& puzzle) { validate(puzzle.rules, task.targets, Question::list); }, task.puzzle);
  // Each thread has its own copy of this, and so makes its own Printer.
  auto write = [&, printer = std::shared_ptr<Printer>()](const Equation& equation,
                                                         std::string& text) mutable {
    if (!printer) printer = std::make_shared<Printer>(options);
    print_equation(*printer, task, equation);
    text += printer->text();
  };
  const auto send = [&](std::string_view block) {
    console.write(block);
    return true;
  };
  return write_listing(std::get<DigitPuzzle>(task.puzzle), task.targets.first(),
                       {write, frame_of_a_miss(task, options)}, send, settings);
}

}  // namespace getting100::cli
