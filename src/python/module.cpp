// getting100._core, which __init__.py gives its public form. Calls share nothing: each has its own Solver,
// whose threads end with it or its iterator. That is what makes them safe from many threads, and after fork.
#include <pybind11/stl.h>

#include "files/exclusions.hpp"
#include "python/fillings.hpp"
#include "python/values.hpp"

namespace getting100::python {
namespace {

using Clock = std::chrono::steady_clock;

/// The rules for hands, for templates or for both. They never change, so threads may share them.
class Rules {
 public:
  Rules(const py::dict& keywords, bool for_hands, bool for_templates, bool with_check) {
    const KeywordScope scope{
        (for_hands ? only(Command::combine) : 0) | (for_templates ? only(Command::fill) : 0), with_check};
    explained(hands_, [&] {
      if (for_hands) apply_keywords(keywords, scope, hands_);
      validate(CombinePuzzle{{1}, hands_.combine_rules}, 1, Question::best);
    });
    if (for_templates) explained(templates_, [&] { apply_keywords(keywords, scope, templates_); });
  }

  [[nodiscard]] std::optional<std::string> solve(py::handle numbers, py::handle target) const {
    std::optional<std::string> best;
    const Summary summary = explained(hands_, [&] {
      const Puzzle puzzle = CombinePuzzle{numbers_of(numbers, hands_), hands_.combine_rules};
      const Targets goal = target_of(target, hands_);
      const Question question = hands_.check_options.nearest ? Question::nearest : Question::best;
      return unlocked(hands_.settings, [&](const Settings& settings) {
        return Solver(settings).solve(puzzle, goal, question, [&](const Answer& answer) {
          if (answer.kind == Answer::Kind::equation) best = answer.equation.expression;
          return true;
        });
      });
    });
    if (summary.gave_up) throw GaveUpError(*summary.gave_up);
    return best;
  }

  [[nodiscard]] std::unique_ptr<Fillings> fill(py::handle text) const {
    return explained(templates_, [&] {
      FillPuzzle puzzle{template_of(text), templates_.fill_rules};
      const Question question = templates_.check_options.nearest ? Question::nearest : Question::solutions;
      validate(puzzle, {}, question);
      return std::make_unique<Fillings>(std::move(puzzle), question, templates_.settings);
    });
  }

  /// For `(numbers, target)` or `(template,)`.
  [[nodiscard]] py::tuple check(const py::tuple& puzzle, py::handle answer) const {
    const Judgement found = judge(puzzle, answer);
    if (found.gave_up) throw GaveUpError(*found.gave_up);
    const bool is_right = found.verdict == Verdict::right;
    return py::make_tuple(is_right, name_of(found.verdict),
                          is_right ? std::nullopt : std::optional(found.reason), fraction_of(found.value));
  }

  [[nodiscard]] double score(const py::tuple& puzzle, py::handle answer) const {
    return score_of(judge(puzzle, answer)).value_or(0);
  }

  /// For columns of one length, in which None is an empty cell. Nothing for a row without a puzzle, or whose
  /// search gave up. Tuples cannot change, so they keep the answers alive while other threads run.
  [[nodiscard]] std::vector<std::optional<double>> scores(const py::tuple& answers, const py::tuple& hands,
                                                          const py::tuple& targets,
                                                          const py::tuple& templates) const {
    std::vector<Case> cases;
    std::vector<std::size_t> rows;
    cases.reserve(answers.size());
    for (std::size_t row = 0; row < answers.size(); ++row) {
      const bool is_hand = !hands[row].is_none() && !targets[row].is_none();
      if (!is_hand && templates[row].is_none()) continue;
      cases.push_back(is_hand ? case_of(hands[row], targets[row], answers[row])
                              : case_of(templates[row], answers[row]));
      rows.push_back(row);
    }
    std::vector<std::optional<double>> found(answers.size());
    auto row = rows.begin();
    judge(cases, [&](Judgement&& judgement) { found[*row++] = score_of(judgement); });
    return found;
  }

 private:
  struct Case {
    const Setup* setup;
    Puzzle puzzle;
    Targets target;
    std::string_view answer;
  };

  static std::optional<double> score_of(const Judgement& judgement) {
    return judgement.gave_up ? std::nullopt : std::optional(judgement.verdict == Verdict::right ? 1.0 : 0.0);
  }

  [[nodiscard]] Case case_of(py::handle numbers, py::handle target, py::handle answer) const {
    return explained(hands_, [&] {
      return Case{&hands_, CombinePuzzle{numbers_of(numbers, hands_), hands_.combine_rules},
                  target_of(target, hands_), answer_of(answer)};
    });
  }

  [[nodiscard]] Case case_of(py::handle text, py::handle answer) const {
    return {&templates_, FillPuzzle{template_of(text), templates_.fill_rules}, {}, answer_of(answer)};
  }

  [[nodiscard]] Judgement judge(const py::tuple& puzzle, py::handle answer) const {
    const Case one = puzzle.size() == 1 ? case_of(puzzle[0], answer) : case_of(puzzle[0], puzzle[1], answer);
    Judgement found;
    judge(std::span(&one, 1), [&](Judgement&& judgement) { found = std::move(judgement); });
    return found;
  }

  static void judge(std::span<const Case> cases, const std::function<void(Judgement&&)>& on_judgement) {
    if (cases.empty()) return;
    unlocked(cases[0].setup->settings, [&](const Settings& settings) {
      Solver solver(settings);
      Clock::time_point checked = Clock::now();
      for (const Case& each : cases) {
        on_judgement(explained(*each.setup, [&] {
          return getting100::check(solver, each.puzzle, each.target, each.answer, each.setup->check_options);
        }));
        if (Clock::now() - checked < time_between_signal_checks) continue;
        if (!settings.on_progress(0)) return false;
        checked = Clock::now();
      }
      return true;
    });
  }

  Setup hands_{.command = Command::combine};
  Setup templates_{.command = Command::fill};
};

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
    for (const Number& number : numbers) wholes.append(number_of(number.text()));
    return py::dict("numbers"_a = wholes, "target"_a = number_of(target), "expression"_a = expression,
                    "difficulty"_a = difficulty);
  }
};

py::list deal(py::handle count, const py::dict& keywords, const std::vector<std::string>& files,
              const py::list& puzzles) {
  Setup setup{.command = Command::generate};
  std::vector<Kept> dealt;
  std::vector<std::string> remarks;
  const DealSummary summary = explained(setup, [&] {
    apply_keywords(keywords, {only(Command::generate)}, setup);
    const std::uint64_t wanted = read_count(word_of(count, "COUNT"));
    const auto excluded = std::make_shared<Exclusions>();
    for (const py::handle puzzle : puzzles) {
      const auto row = puzzle.cast<py::tuple>();
      if ((row.size() == 1) != setup.deal.templates)
        throw InputError(std::string("a puzzle in exclude is of another kind: expected ") +
                         (setup.deal.templates ? "a template" : "numbers and a target"));
      if (setup.deal.templates) {
        excluded->add_template(template_of(row[0]));
      } else {
        excluded->add(numbers_of(row[0], setup), target_of(row[1], setup));
      }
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
      .def(py::init<const py::dict&, bool, bool, bool>(), py::arg("keywords"), py::kw_only(),
           py::arg("hands") = false, py::arg("templates") = false, py::arg("with_check") = false)
      .def("solve", &Rules::solve)
      .def("fill", &Rules::fill)
      .def("check", &Rules::check)
      .def("score", &Rules::score)
      .def("scores", &Rules::scores);
  py::class_<Fillings>(module, "Fillings")
      .def("__iter__", [](const py::object& self) { return self; })
      .def("__next__", &Fillings::next);
  module.attr("REWARD_KEYWORDS") = keywords_in({only(Command::combine, Command::fill), true});
  module.def("generate", deal);
}

}  // namespace
}  // namespace getting100::python

PYBIND11_MODULE(_core, module) {
  getting100::python::define(module);
}
