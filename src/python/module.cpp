// getting100._core, the compiled half of the Python package. getting100/__init__.py gives it its public form.
// Each function here has Rules make a Task of its arguments, asks the library without the GIL, and turns the
// result into Python's values. A `puzzle` is the tuple `(numbers, target)` or `(template,)`.
#include <pybind11/stl.h>

#include <span>

#include "check/reply/thoughts.hpp"
#include "python/deal.hpp"
#include "python/kept_solver.hpp"
#include "python/rules.hpp"
#include "python/solution_iterator.hpp"

namespace getting100::python {
namespace {

Task task_of(const Rules& rules, const py::tuple& puzzle) {
  return rules.task({puzzle[0], puzzle.size() > 1 ? py::handle(puzzle[1]) : py::handle()});
}

/// The program has `--nearest` as a question of its own, where Python has a keyword.
Question question_for(const Task& task, Question question) {
  if (!task.setup->check_options.nearest) return question;
  if (question == Question::count || question == Question::rate)
    throw py::type_error("count and rate take no keyword argument 'nearest'");
  return Question::nearest;
}

/// An Answer that owns its text.
struct KeptAnswer {
  Answer::Kind kind;
  std::string target;
  std::string text;  // the expression or the count
  double difficulty;

  [[nodiscard]] py::object as_python() const {
    if (kind == Answer::Kind::equation) return py::str(text);
    if (kind == Answer::Kind::count) return number_of(text);
    if (kind == Answer::Kind::difficulty) return py::float_(difficulty);
    return py::none();
  }
};

/// The best expression, the count or the rating. For a range of targets, a dict of them by target.
template <Question question>
py::object answer(const Rules& rules, const py::tuple& puzzle) {
  const Task task = task_of(rules, puzzle);
  const Question asked = question_for(task, question);
  std::vector<KeptAnswer> found;
  const auto keep = [&](const Answer& each) {
    const std::string_view text = each.kind == Answer::Kind::count ? each.count : each.equation.expression;
    found.push_back({each.kind, std::string(each.target), std::string(text), each.difficulty});
    return true;
  };
  const Summary summary = explained(*task.setup, [&] {
    return KeptSolver::lend(task.setup->settings, [&](Solver& solver, const auto& /*may_go_on*/) {
      return solver.solve(task.puzzle, task.targets, asked, std::cref(keep));
    });
  });
  if (summary.gave_up) throw GaveUpError(*summary.gave_up);
  if (puzzle.size() == 1 || !PyRange_Check(puzzle[1].ptr()))
    return found.empty() ? py::none() : found[0].as_python();
  py::dict by_target;
  for (const KeptAnswer& each : found) by_target[number_of(each.target)] = each.as_python();
  return by_target;
}

std::unique_ptr<SolutionIterator> solutions(const Rules& rules, const py::tuple& puzzle) {
  Task task = task_of(rules, puzzle);
  const Question question = question_for(task, Question::solutions);
  return explained(*task.setup, [&] {
    if (task.targets.is_range())
      OptionValue{"target", task.targets.text()}.refuse("a single number, max or min");
    validate(task.puzzle, task.targets, question);
    return std::make_unique<SolutionIterator>(std::move(task.puzzle), task.targets, question, *task.setup);
  });
}

/// A reply to judge. The views borrow from Python's strings.
struct Attempt {
  Task task;
  std::string_view reply;
  std::string_view prompt{};
};

/// The tasks are of one Rules, so they have the same limits.
void judge(std::span<const Attempt> attempts, const std::function<void(Judgement&&)>& on_judgement) {
  using Clock = std::chrono::steady_clock;
  if (attempts.empty()) return;
  KeptSolver::lend(attempts[0].task.setup->settings, [&](Solver& solver, const auto& may_go_on) {
    Clock::time_point checked = Clock::now();
    for (const Attempt& each : attempts) {
      const Task& task = each.task;
      CheckOptions options = task.setup->check_options;
      options.thinking = options.thinking || ends_in_open_thought(each.prompt);
      on_judgement(explained(*task.setup,
                             [&] { return check(solver, task.puzzle, task.targets, each.reply, options); }));
      if (Clock::now() - checked < time_between_signal_checks) continue;
      if (!may_go_on(0)) return false;
      checked = Clock::now();
    }
    return true;
  });
}

py::tuple verdict(const Rules& rules, const py::tuple& puzzle, py::handle reply) {
  const Attempt attempt{task_of(rules, puzzle), answer_of(reply)};
  Judgement found;
  judge({&attempt, 1}, [&](Judgement&& judgement) { found = std::move(judgement); });
  if (found.gave_up) throw GaveUpError(*found.gave_up);
  const bool is_right = found.verdict == Verdict::right;
  return py::make_tuple(is_right, name_of(found.verdict),
                        is_right ? std::nullopt : std::optional(found.reason), fraction_of(found.value));
}

/// A score for each row of columns that have one length, or nothing for a row without a puzzle. A reply whose
/// verdict needs a search that gives up scores 0, or else a model would learn to claim that there is no
/// solution. Tuples cannot change, so they keep the replies alive while other threads run.
std::vector<std::optional<double>> scores(const Rules& rules, const py::tuple& replies,
                                          const py::tuple& prompts, const py::tuple& hands,
                                          const py::tuple& targets, const py::tuple& templates) {
  std::vector<Attempt> attempts;
  std::vector<std::size_t> rows;
  attempts.reserve(replies.size());
  for (std::size_t row = 0; row < replies.size(); ++row) {
    const auto puzzle = puzzle_in_row(hands[row], targets[row], templates[row], rules.for_numbers());
    if (!puzzle) continue;
    attempts.push_back({rules.task(*puzzle), answer_of(replies[row]), answer_of(prompts[row])});
    rows.push_back(row);
  }
  std::vector<std::optional<double>> found(replies.size());
  auto row = rows.begin();
  judge(attempts, [&](Judgement&& judgement) {
    found[*row++] = judgement.verdict == Verdict::right && !judgement.gave_up ? 1.0 : 0.0;
  });
  return found;
}

void define(py::module_& module) {
  module.attr("__version__") = GETTING100_VERSION;
  const py::handle gave_up = py::register_local_exception<GaveUpError>(module, "GaveUp", PyExc_RuntimeError);
  gave_up.attr("__module__") = "getting100";
  gave_up.attr("__doc__") =
      "A search reached a limit, such as time_limit, or a deal stopped yielding puzzles.";
  py::class_<Rules>(module, "Rules")
      .def(py::init<const py::dict&, bool, bool, bool>())
      .def("has_own_target", &Rules::has_own_target)
      .def("solve", answer<Question::best>)
      .def("count", answer<Question::count>)
      .def("rate", answer<Question::rate>)
      .def("solutions", solutions)
      .def("check", verdict)
      .def("scores", scores);
  py::class_<SolutionIterator>(module, "SolutionIterator")
      .def("__iter__", [](const py::object& self) { return self; })
      .def("__next__", &SolutionIterator::next);
  module.attr("REWARD_KEYWORDS") = keywords_in({only(Command::combine, Command::fill), true});
  module.attr("MOST_ITEMS") = most_items;
  module.def("is_empty_cell", is_empty_cell);
  module.def("generate", deal);
}

}  // namespace
}  // namespace getting100::python

PYBIND11_MODULE(_core, module) {
  getting100::python::define(module);
}
