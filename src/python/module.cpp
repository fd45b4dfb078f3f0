// getting100._core, which __init__.py gives its public form. Calls share nothing: each has its own Solver,
// whose threads end with it. That is what makes them safe from many threads, and after fork.
#include <pybind11/stl.h>

#include <chrono>
#include <thread>

#include "files/exclusions.hpp"
#include "python/values.hpp"

namespace getting100::python {
namespace {

using Clock = std::chrono::steady_clock;

/// Soon enough for Ctrl-C, and seldom enough to leave the GIL to other threads.
constexpr std::chrono::milliseconds time_between_signal_checks{100};

class GaveUpError : public std::runtime_error {
 public:
  explicit GaveUpError(const GaveUp& cause) : std::runtime_error("gave up: " + cause.message) {}
};

/// Lets other Python threads run while it lives.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() { take_gil(); }

  /// Runs Python's signal handlers. False once one has raised, as that of Ctrl-C does.
  bool may_go_on() {
    take_gil();
    is_interrupted_ = is_interrupted_ || PyErr_CheckSignals() != 0;
    thread_ = PyEval_SaveThread();
    return !is_interrupted_;
  }

 private:
  void take_gil() {
    try {
      PyEval_RestoreThread(thread_);
    } catch (...) {
      // Python is exiting, and ends a daemon thread by unwinding it, which would abort the process here.
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  PyThreadState* thread_ = PyEval_SaveThread();
  bool is_interrupted_ = false;
};

/// Runs `work` without the GIL, under settings that stop it at Ctrl-C.
template <class Work>
auto unlocked(const Setup& setup, const Work& work) {
  auto result = [&] {
    WithoutGil released;
    Settings settings = setup.settings;
    settings.on_progress = [&](std::size_t /*memory*/) { return released.may_go_on(); };
    return work(settings);
  }();
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  return result;
}

/// Gives an InputError in the program's words.
template <class Work>
auto explained(const Setup& setup, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw py::value_error(cause_of(error, setup));
  }
}

/// Those of `combine`. They never change, so threads may share them.
class Rules {
 public:
  Rules(const py::dict& keywords, bool with_check) {
    explained(setup_, [&] {
      apply_keywords(keywords, with_check, setup_);
      validate(setup_.combine_rules, 1, Question::best);
    });
  }

  [[nodiscard]] std::optional<std::string> solve(py::handle numbers, py::handle target) const {
    std::optional<std::string> best;
    const Summary summary = explained(setup_, [&] {
      const Puzzle puzzle = CombinePuzzle{numbers_of(numbers, setup_), setup_.combine_rules};
      const Number goal = target_of(target, setup_);
      return unlocked(setup_, [&](const Settings& settings) {
        return Solver(settings).solve(puzzle, goal, Question::best, [&](const Answer& answer) {
          if (answer.kind == Answer::Kind::equation) best = answer.equation.expression;
          return true;
        });
      });
    });
    if (summary.gave_up) throw GaveUpError(*summary.gave_up);
    return best;
  }

  [[nodiscard]] py::tuple check(py::handle numbers, py::handle target, py::handle answer) const {
    Judgement found;
    judge(py::make_tuple(numbers), py::make_tuple(target), py::make_tuple(answer),
          [&](Judgement&& judgement) { found = std::move(judgement); });
    if (found.gave_up) throw GaveUpError(*found.gave_up);
    const bool is_right = found.verdict == Verdict::right;
    return py::make_tuple(is_right, name_of(found.verdict),
                          is_right ? std::nullopt : std::optional(found.reason));
  }

  [[nodiscard]] std::vector<double> scores(const py::object& numbers, const py::object& targets,
                                           const py::object& answers) const {
    std::vector<double> found;
    judge(numbers, targets, answers, [&](Judgement&& judgement) {
      found.push_back(!judgement.gave_up && judgement.verdict == Verdict::right ? 1 : 0);
    });
    return found;
  }

 private:
  struct Case {
    std::vector<Number> numbers;
    Number target;
    std::string_view answer;
  };

  /// Tuples cannot change, so they keep the answers alive while other threads run.
  void judge(const py::tuple& numbers, const py::tuple& targets, const py::tuple& answers,
             const std::function<void(Judgement&&)>& on_judgement) const {
    if (numbers.size() != answers.size() || targets.size() != answers.size())
      throw py::value_error("expected as many lists of numbers, and as many targets, as completions");
    explained(setup_, [&] {
      std::vector<Case> cases;
      cases.reserve(answers.size());
      for (std::size_t i = 0; i < answers.size(); ++i)
        cases.push_back(
            {numbers_of(numbers[i], setup_), target_of(targets[i], setup_), answer_of(answers[i])});
      unlocked(setup_, [&](const Settings& settings) {
        Solver solver(settings);
        Puzzle puzzle = CombinePuzzle{{}, setup_.combine_rules};
        Clock::time_point checked = Clock::now();
        for (Case& each : cases) {
          std::get<CombinePuzzle>(puzzle).numbers = std::move(each.numbers);
          on_judgement(getting100::check(solver, puzzle, each.target, each.answer, setup_.check_options));
          if (Clock::now() - checked < time_between_signal_checks) continue;
          if (!settings.on_progress(0)) return false;
          checked = Clock::now();
        }
        return true;
      });
    });
  }

  Setup setup_{.command = Command::combine};
};

py::int_ int_of(std::string_view digits) {
  return {py::str(digits.data(), digits.size())};
}

/// A Dealt that owns its text.
struct Kept {
  std::vector<Number> numbers;
  std::string target;
  std::string expression;
  std::optional<double> difficulty;
  std::string blanks;

  [[nodiscard]] py::dict as_dict() const {
    using py::literals::operator""_a;
    if (!blanks.empty()) return py::dict("template"_a = blanks, "expression"_a = expression);
    py::list wholes;
    for (const Number& number : numbers) wholes.append(int_of(number.text()));
    const py::object goal = target.find('/') == std::string::npos
                                ? py::object(int_of(target))
                                : py::module_::import("fractions").attr("Fraction")(target);
    return py::dict("numbers"_a = wholes, "target"_a = goal, "expression"_a = expression,
                    "difficulty"_a = difficulty);
  }
};

py::list deal(py::handle count, const py::dict& keywords, const std::vector<std::string>& files,
              const py::list& puzzles) {
  Setup setup{.command = Command::generate};
  std::vector<Kept> dealt;
  const DealSummary summary = explained(setup, [&] {
    apply_keywords(keywords, false, setup);
    const std::uint64_t wanted = read_count(word_of(count, "COUNT"));
    const auto excluded = std::make_shared<Exclusions>();
    for (const py::handle puzzle : puzzles) {
      setup.deal.templates
          ? excluded->add_template(word_of(puzzle["template"], "TEMPLATE"))
          : excluded->add(numbers_of(puzzle["numbers"], setup), target_of(puzzle["target"], setup));
    }
    if (!files.empty() || !puzzles.empty()) setup.deal.excluded = excluded;
    setup.deal.with_expression = setup.deal.with_difficulty = true;
    const auto keep = [&](const Dealt& puzzle) {
      dealt.push_back({{puzzle.numbers.begin(), puzzle.numbers.end()},
                       std::string(puzzle.target),
                       std::string(puzzle.expression),
                       puzzle.difficulty,
                       std::string(puzzle.template_text)});
      return true;
    };
    return unlocked(setup, [&](const Settings& settings) {
      for (const std::string& file : files) files::add_exclusions(file, setup, *excluded);
      return generate(setup.deal, wanted, keep, settings);
    });
  });
  if (summary.gave_up) throw GaveUpError(*summary.gave_up);
  py::list rows;
  for (const Kept& puzzle : dealt) rows.append(puzzle.as_dict());
  return rows;
}

void define(py::module_& module) {
  module.attr("__version__") = GETTING100_VERSION;
  const py::handle gave_up = py::register_local_exception<GaveUpError>(module, "GaveUp", PyExc_RuntimeError);
  gave_up.attr("__module__") = "getting100";
  gave_up.attr("__doc__") = "A search reached time_limit or max_memory, or a deal stopped yielding puzzles.";
  py::class_<Rules>(module, "Rules")
      .def(py::init<const py::dict&, bool>(), py::arg("keywords"), py::arg("with_check"))
      .def("solve", &Rules::solve)
      .def("check", &Rules::check)
      .def("scores", &Rules::scores);
  module.def("generate", deal);
}

}  // namespace
}  // namespace getting100::python

PYBIND11_MODULE(_core, module) {
  getting100::python::define(module);
}
