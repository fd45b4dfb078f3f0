#include "python/deal.hpp"

#include <pybind11/stl.h>

#include "files/exclusions.hpp"
#include "python/rules.hpp"

namespace getting100::python {
namespace {

/// A dealt puzzle that owns its text, until the GIL is held again and it can become a dict.
struct KeptPuzzle {
  std::vector<Number> numbers;
  std::string target;
  std::string expression;
  std::optional<double> difficulty;
  std::string blanks;

  [[nodiscard]] py::dict as_dict() const {
    using py::literals::operator""_a;
    if (!blanks.empty()) return py::dict("template"_a = blanks, "expression"_a = expression);
    py::list wholes;
    for (const Number& number : numbers) wholes.append(number_of(number.text()));
    return py::dict("numbers"_a = wholes, "target"_a = number_of(target), "expression"_a = expression,
                    "difficulty"_a = difficulty);
  }
};

/// Returns a warning if the rows keep nothing out, because the deal could draw none of them.
std::optional<std::string> exclude_rows(const py::list& rows, const Setup& setup, Exclusions& excluded) {
  std::optional<std::string> obstacle;  // why the last row could not be dealt, while none could
  bool could_deal_one = false;
  for (const py::handle row : rows) {
    const auto cells = row.cast<py::tuple>();
    const std::optional<PuzzleArguments> puzzle = puzzle_in_row(cells[0], cells[1], cells[2], setup);
    if (!puzzle)
      throw InputError(
          "a row of exclude has no puzzle: expected numbers (or nums) and a target, or a template");
    if (static_cast<bool>(puzzle->target) == setup.deal.templates)
      throw InputError(std::string("a puzzle in exclude is of another kind: expected ") +
                       (setup.deal.templates ? "a template" : "numbers and a target"));
    if (setup.deal.templates) {
      const std::string text = template_of(puzzle->numbers);
      excluded.add_template(text);
      if (!could_deal_one) obstacle = files::why_not_dealt(setup.deal, text);
    } else {
      const std::vector<Number> hand = hand_of(*puzzle, setup);
      const Targets targets = targets_of(*puzzle, setup);
      excluded.add(hand, targets);
      if (!could_deal_one) obstacle = files::why_not_dealt(setup.deal, hand, targets);
    }
    could_deal_one = !obstacle;
  }
  if (!obstacle) return std::nullopt;
  return "no row of exclude could be dealt anyway. The last could not, because " + *obstacle;
}

}  // namespace

py::list deal(py::handle count, const py::dict& keywords, const std::vector<std::string>& files,
              const py::list& rows) {
  Setup setup{.command = Command::generate};
  std::vector<KeptPuzzle> dealt;
  std::vector<std::string> remarks;
  const DealSummary summary = explained(setup, [&] {
    apply_keywords(keywords, {only(Command::generate)}, setup);
    const std::uint64_t wanted = read_count(word_of(count, "count"));
    const auto excluded = std::make_shared<Exclusions>();
    if (std::optional<std::string> warning = exclude_rows(rows, setup, *excluded))
      remarks.push_back(*warning);
    if (!files.empty() || !rows.empty()) setup.deal.excluded = excluded;
    setup.deal.with_expression = setup.deal.with_difficulty = true;
    const auto keep = [&](const Dealt& puzzle) {
      dealt.push_back({{puzzle.numbers.begin(), puzzle.numbers.end()},
                       std::string(puzzle.target),
                       std::string(puzzle.expression),
                       puzzle.difficulty,
                       std::string(puzzle.template_text)});
      return true;
    };
    return unlocked(setup.settings, [&](const Settings& settings) {
      for (const std::string& file : files)
        files::add_exclusions(file, setup, *excluded,
                              [&](std::string_view remark) { remarks.emplace_back(remark); });
      return generate(setup.deal, wanted, keep, settings);
    });
  });
  if (summary.gave_up) throw GaveUpError(*summary.gave_up);
  for (const std::string& remark : remarks)
    py::module_::import("warnings").attr("warn")(remark, py::none(), 2);
  py::list dicts;
  for (const KeptPuzzle& puzzle : dealt) dicts.append(puzzle.as_dict());
  return dicts;
}

}  // namespace getting100::python
