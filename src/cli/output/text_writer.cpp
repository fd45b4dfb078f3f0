// The default format: records as lines for people and for grep. It also serves `unicode`, `steps` and `rpn`,
// which only spell an equation differently.
#include <unistd.h>

#include <cstdlib>

#include "cli/output/fields.hpp"
#include "cli/output/writer.hpp"
#include "core/expression/solution.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

/// A kept field, with its tabs and line breaks escaped so that it stays within its column.
std::string as_column(std::string_view text) {
  constexpr std::string_view special = "\t\n\r\\";
  std::string column;
  for (const char c : text) {
    const std::size_t at = special.find(c);
    column += at == std::string_view::npos ? std::string{c} : std::string{'\\', "tnr\\"[at]};
  }
  return escaped(column);
}

/// A template may have several lines, and a control character may pass for a space in it or in DIGITS.
std::string on_one_line(std::string_view puzzle) {
  if (std::ranges::all_of(puzzle, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(puzzle);
  return escaped(
      separated(pieces(puzzle, "\t\n\v\f\r"), " ", [](std::string_view piece) { return trimmed(piece); }));
}

class TextWriter : public Writer {
 public:
  explicit TextWriter(const Options& options) : options_(&options), is_colored_(uses_color(options.color)) {}

  void start_row(const Origin& origin) override {
    prefix_.clear();
    for (const files::Kept& field : origin.kept) append(prefix_, as_column(field.text), "\t");
    if (origin.puzzle.empty()) return;
    if (options_->command == Command::combine) return append(prefix_, origin.puzzle, "\t");
    append(prefix_, on_one_line(origin.puzzle), "\t");
  }

  void write(const Record& record) override {
    // The fast path: nearly every line of a long output is a plain solution.
    const auto* solution = std::get_if<Record::Solution>(&record.body);
    if (solution != nullptr && solution->equation->result == Equation::Result::match &&
        solution->equation->filling.empty() && options_->format == Format::text && !is_colored_)
      return append(out_, view_of(prefix_), solution->equation->expression, " = ", solution->equation->value,
                    "\n");
    record_ = &record;
    std::visit([&](const auto& body) { put(body); }, record.body);
  }

  [[nodiscard]] std::optional<ListingFormat::Frame> frame_of_a_miss(
      std::string_view /*target*/) const override {
    return options_->format == Format::text ? std::optional(ListingFormat::Frame()) : std::nullopt;
  }

 private:
  void put(Record::Solution record) {
    const std::string_view text = spelled(*record.equation);
    if (record.equation->result == Equation::Result::match) return highlighted("", text);
    line(text, nearest_to());
  }

  void put(Record::Listed record) {
    const std::string_view text = spelled(*record.equation);
    if (record.equation->result != Equation::Result::match) return line(text);
    const std::string stars(count_characters(text), '*');
    line(stars);
    highlighted("", text);
    line(stars);
  }

  void put(Record::Unsolved /*record*/) { line(label(), no_solution()); }
  void put(Record::Counted record) { line(label(), record.count); }

  void put(Record::Rated record) {
    line(label(), record.difficulty ? in_tenths(*record.difficulty) : no_solution());
  }

  void put(Record::Hinted record) {
    std::string steps;
    for (const std::string& step : record.hint->first) steps.append(step) += "; ";
    steps += "...";
    const bool is_miss = record.of->result != Equation::Result::match;
    if (is_miss) steps.append(" = ").append(record.of->value);
    if (options_->format == Format::unicode) steps = with_signs_of_print(steps);
    line(label(), count_and_noun(record.hint->steps, "step"), ": ", steps, is_miss ? nearest_to() : "");
  }

  void put(Record::Judged record) {
    const Judgement& judgement = *record.judgement;
    if (judgement.verdict != Verdict::right) return line("wrong: ", judgement.reason);
    if (judgement.expression.empty()) return highlighted("right: ", no_solution());
    highlighted("right: ", spelled(equation_of(judgement)));
  }

  void put(Record::GaveUp record) {
    if (record.has_line) line(label(), record_->target.empty() ? "gave up" : "gave up on ", record_->target);
  }

  void put(Record::Tested record) { line(count_and_noun(record.equations, "possible equation"), " tested"); }
  void put(Record::Tally record) { line(fraction(record.solved, record.targets), " solved"); }
  void put(Record::Values record) { line(count_and_noun(record.values, "value")); }
  static void put(Record::BadRow /*record*/) {}

  void put(Record::Drawn record) {
    if (!record.puzzle->template_text.empty()) return line(record.puzzle->template_text);
    words_.clear();
    for (const Number& number : record.puzzle->numbers) words_.emplace_back(number.text());
    for (const std::string_view word : words_) append(out_, word, " ");
    words_.push_back(record.puzzle->target);
    // Three numbers and a target would be read back as a hand of four.
    line(is_whole_hand(words_, *options_) ? "= " : "", record.puzzle->target);
  }

  void put(Record::Score record) {
    // A bad row had an answer, but no targets that could be counted.
    line(fraction(record.total->solved, record.is_checked ? record.total->rows : record.total->targets),
         record.is_checked ? " right" : " solved",
         record.total->bad == 0 ? "" : ", " + count_and_noun(record.total->bad, "bad row"));
  }

  static std::string fraction(std::uint64_t part, std::uint64_t all) {
    return std::to_string(part) + " of " + std::to_string(all);
  }

  [[nodiscard]] std::string no_solution() const {
    // The target is named only if it is a number or a range: "no solution for max" would read oddly.
    std::string text = "no solution";
    if (std::ranges::any_of(record_->target, is_digit)) text.append(" for ").append(record_->target);
    return text + bounds();
  }

  [[nodiscard]] std::string bounds() const {
    return record_->within.empty() ? "" : std::string(" (within ").append(record_->within) + ')';
  }

  [[nodiscard]] std::string nearest_to() const {
    return std::string(" (nearest to ").append(record_->target) + ')' + bounds();
  }

  [[nodiscard]] std::string label() const {
    return record_->is_labelled ? std::string(record_->target) + '\t' : "";
  }

  /// In the notation that was asked for.
  std::string_view spelled(const Equation& equation) {
    switch (options_->format) {
      case Format::unicode:
        return scratch_ = to_unicode(equation);
      case Format::steps:
        return scratch_ = to_steps(equation);
      case Format::rpn:
        return scratch_ = to_rpn(equation);
      default:
        if (!equation.filling.empty()) return equation.filling;
        return scratch_.assign(equation.expression).append(" = ").append(equation.value);
    }
  }

  void highlighted(std::string_view before, std::string_view text) {
    if (!is_colored_) return line(before, text);
    line("\x1B[1;32m", before, text, "\x1B[0m");
  }

  template <class... Pieces>
  void line(const Pieces&... pieces) {
    append(out_, view_of(prefix_), pieces..., "\n");
  }

  const Options* options_;
  bool is_colored_;
  Buffer prefix_;
  // These two keep their room from line to line.
  std::string scratch_;
  std::vector<std::string_view> words_;
  const Record* record_ = nullptr;  // that of the call of `write` that is under way
};

}  // namespace

bool uses_color(ColorWhen when) {
  if (when != ColorWhen::automatic) return when == ColorWhen::always;
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return variable("NO_COLOR").empty() && variable("TERM") != "dumb" && isatty(STDOUT_FILENO) != 0;
}

std::unique_ptr<Writer> text_writer(const Options& options) {
  return std::make_unique<TextWriter>(options);
}

}  // namespace getting100::cli
