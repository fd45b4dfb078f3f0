// `--batch`: each row of a file is answered as its puzzle would be on the command line. files/run_rows.hpp
// supplies the rows and the threads. This file answers one row, and in the end adds up the totals and the
// exit status.
#include <list>
#include <map>
#include <mutex>

#include "cli/advice/advice.hpp"
#include "cli/output/writer.hpp"
#include "cli/run.hpp"
#include "core/math/arithmetic.hpp"
#include "core/runtime/text.hpp"
#include "files/row_parser.hpp"
#include "files/run_rows.hpp"

namespace getting100::cli {
namespace {

/// The scores that --total prints: one for each value of the kept fields.
class Totals {
 public:
  /// The score that this row counts towards.
  Total& of(std::uint64_t line, std::span<const files::Kept> kept);
  void add(const Totals& more);

  /// In the order in which the values first appear in the file.
  [[nodiscard]] std::string text(const Options& options, const files::SheetForm& form) const;

 private:
  struct Field {
    std::string name;
    std::string text;
    files::Kept::Kind kind;

    auto operator<=>(const Field&) const = default;
  };
  struct Group {
    std::uint64_t first_line = UINT64_MAX;
    Total total{};
  };

  std::map<std::vector<Field>, Group> groups_;
};

Total& Totals::of(std::uint64_t line, std::span<const files::Kept> kept) {
  std::vector<Field> fields;
  for (const files::Kept& field : kept)
    fields.push_back({std::string(field.name), std::string(field.text), field.kind});
  Group& group = groups_[fields];
  group.first_line = std::min(group.first_line, line);
  return group.total;
}

void Totals::add(const Totals& more) {
  for (const auto& [fields, other] : more.groups_) {
    Group& group = groups_[fields];
    group.first_line = std::min(group.first_line, other.first_line);
    group.total += other.total;
  }
}

std::string Totals::text(const Options& options, const files::SheetForm& form) const {
  std::multimap<std::uint64_t, const decltype(groups_)::value_type*> in_order;
  for (const auto& group : groups_) in_order.emplace(group.second.first_line, &group);
  const std::unique_ptr<Writer> writer = writer_for(options, form);
  writer->open();
  for (const auto& [line, group] : in_order) {
    std::vector<files::Kept> kept;
    kept.reserve(group->first.size());
    for (const Field& field : group->first) kept.push_back({field.name, field.text, field.kind});
    if (!options.keep.empty()) writer->start_row({.kept = kept});
    writer->write({Record::Score{&group->second.total, options.check.has_value()}});
  }
  return std::string(writer->text());
}

/// The writer of one thread, and how that thread's rows went. Each is on a cache line of its own, so threads
/// do not slow each other.
struct alignas(64) Marks {
  std::unique_ptr<Writer> writer;
  Totals totals{};
  bool has_rows = false;
  bool has_bad = false;
  bool has_unsolved = false;
  bool has_given_up = false;
};

/// Adds the target to a row without one: that of --target, or the game's own if the row is just a hand.
void add_missing_target(files::Row& row, const Options& options) {
  using Target = files::Row::Target;
  if (row.target == Target::marked ||
      (row.target == Target::unmarked && !is_whole_hand(row.arguments, options)))
    return;
  const std::string_view target =
      options.target ? std::string_view(*options.target) : game_targets(options).value_or("");
  const std::span words(row.arguments);
  if (words.size() == 5 && words.back() == "24" && target == "24" && game_targets(options) == "24")
    throw InputError(
        "these five numbers end in 24, which may be the target: give each row its own target, and no "
        "--target");
  row.arguments.push_back(target);
}

class RowSolver final : public files::RowAnswerer {
 public:
  RowSolver(const Options& options, const Settings& settings, Marks& marks)
      : options_(&options),
        marks_(&marks),
        settings_(settings),
        solver_(settings),
        writer_(marks.writer.get()) {}

  std::optional<std::string> answer(files::Row& row, FunctionRef<bool()> flush) override {
    marks_->has_rows = true;
    try {
      return row.kind == files::Row::Kind::bad ? refuse(row, row.message) : solve(row, flush);
    } catch (const InputError& error) {
      return refuse(row, cause_of(error, *options_));
    }
  }
  [[nodiscard]] std::string_view text() const override { return writer_->text(); }
  void clear_text() override { writer_->clear(); }
  void free_tables() override { solver_ = Solver(settings_); }

 private:
  std::optional<std::string> solve(files::Row& row, FunctionRef<bool()> flush) {
    add_missing_target(row, *options_);
    read_row_task(row.arguments, *options_, task_);
    if (options_->check) task_.answer = row.answer;
    // A total shows no solution, so none need be the best.
    if (options_->total && (task_.question == Question::best || options_->command == Command::fill))
      task_.question = Question::tally;
    writer_->start_row({row.line, joined(row.arguments), row.kept});
    const Outcome outcome = answer_task(task_, *options_, solver_, *writer_, flush);
    marks_->has_unsolved |= status_of(task_, outcome) == ExitStatus::unsolved;
    marks_->has_given_up |= outcome.gave_up.has_value();
    if (options_->total) {
      Total score{.rows = 1, .solved = outcome.solved, .targets = outcome.targets};
      if (outcome.verdict) score.verdicts[static_cast<std::size_t>(*outcome.verdict)] = 1;
      marks_->totals.of(row.line, row.kept) += score;
    }
    if (!outcome.gave_up) return std::nullopt;
    return "gave up: " + outcome.gave_up->message;
  }

  /// A template in columns keeps its lines, so that `--batch` can read it back from CSV or JSON.
  std::string_view joined(std::span<const std::string_view> words) {
    words_.clear();
    for (const std::string_view word : words) append(words_, word, " ");
    return {words_.data(), words_.size() - 1};
  }

  std::string refuse(const files::Row& row, std::string cause) {
    writer_->start_row({row.line, "", row.kept});
    writer_->write({Record::BadRow{cause}});
    marks_->has_bad = true;
    if (options_->total) marks_->totals.of(row.line, row.kept) += {.rows = 1, .bad = 1};
    return cause;
  }

  const Options* options_;
  Marks* marks_;
  Settings settings_;
  Solver solver_;
  Writer* writer_;
  Task task_{{}, 0, Question::best};
  Buffer words_;
};

/// Refuses a worksheet of too many puzzles before any is solved. Only the writer can count the targets of
/// `1..` or `all`, as they are found.
void check_page_size(files::RowSource& source, const Options& options) {
  files::RowParser parser(source.reader());
  Task task{{}, 0, Question::best};
  std::uint64_t puzzles = 0;
  source.read_ahead([&](const files::RawRow& raw) {
    files::Row& row = parser.parse(raw);
    if (row.kind != files::Row::Kind::puzzle) return;
    try {
      add_missing_target(row, options);
      read_row_task(row.arguments, options, task);
    } catch (const InputError&) {
      return;  // a bad row is reported in its turn
    }
    const Value span = Value::parse(task.targets.last().text()) - Value::parse(task.targets.first().text());
    cli::check_page_size(puzzles += 1 + magnitude(span.numerator()));
  });
}

files::Layout layout_of(const Options& options) {
  using Kind = files::Layout::Kind;
  return {.kind = options.command == Command::combine ? Kind::combine
                  : options.command == Command::fill  ? Kind::fill
                                                      : Kind::digits,
          .has_target = !options.target,
          .fields = options.fields,
          .answer = options.check,
          .keep = options.keep,
          .header = options.header,
          .has_default_target = game_targets(options).has_value(),
          .has_cards = options.check_options.cards};
}

}  // namespace

ExitStatus run_batch(const std::string& path, const Options& options, Console& console) {
  check_batch_options(options);
  files::RowSource source(path, layout_of(options));
  if (options.format == Format::html) check_page_size(source, options);
  const auto show_progress = [&](std::uint64_t rows_done, bool is_slow) {
    if (options.quiet) return;
    if (is_slow) Console::end_if_unread();
    if (source.is_terminal()) return;
    const std::optional<std::uint64_t> percent = source.percent_read();
    std::string detail = std::to_string(rows_done) + " rows done";
    if (percent) detail += ", " + std::to_string(*percent) + "% read";
    console.show_progress("solving", detail);
  };
  const files::SheetForm form = options.format == Format::csv ? source.sheet_form() : files::SheetForm();
  const std::unique_ptr<Writer> heading = results_writer(options, form);
  heading->open();
  console.write(heading->text());

  std::mutex mutex;
  std::list<Marks> marks;
  const auto new_answerer = [&](const Settings& of_thread) -> std::unique_ptr<files::RowAnswerer> {
    const std::scoped_lock lock(mutex);
    return std::make_unique<RowSolver>(options, of_thread,
                                       marks.emplace_back(Marks{results_writer(options, form)}));
  };
  // A worksheet is one page, and so has one writer.
  Settings settings = options.settings;
  if (options.format == Format::html) settings.jobs = 1;
  files::run_rows(source, settings,
                  {[&](std::string_view text) { console.write(text); },
                   [&](std::string_view message) { console.say(message); }, show_progress},
                  new_answerer);

  if (std::ranges::none_of(marks, &Marks::has_rows)) {
    source.refuse_no_puzzles(!options.total && !options.check);
    console.hint("getting100: hint: " + quote(path) + " holds no puzzles");
  }
  marks.front().writer->close();
  console.write(marks.front().writer->text());
  Totals totals;
  for (const Marks& some : marks) totals.add(some.totals);
  if (options.total && !options.quiet) console.write(totals.text(options, form));
  if (std::ranges::any_of(marks, &Marks::has_bad)) return ExitStatus::error;
  if (std::ranges::any_of(marks, &Marks::has_given_up)) return ExitStatus::gave_up;
  return std::ranges::any_of(marks, &Marks::has_unsolved) ? ExitStatus::unsolved : ExitStatus::solved;
}

}  // namespace getting100::cli
