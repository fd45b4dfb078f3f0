// Spells a Record as named fields, in order. The writers of JSON and of CSV both use it, so they have the
// same keys and values.
#pragma once

#include <cmath>
#include <string>

#include "cli/arguments/options.hpp"
#include "cli/output/record.hpp"

namespace getting100::cli {

/// `7.3`
inline std::string in_tenths(double number) {
  const long tenths = std::lround(10 * number);
  return std::to_string(tenths / 10).append({'.', static_cast<char>('0' + tenths % 10)});
}

/// Every key that this command's results can have, with spaces between them. Totals have others.
std::string keys_of_results(const Options& options);

/// Hands each field to `Out`, which has these members, all taking a key first:
///
///     text(key, string_view)       null if empty
///     literal(key, string_view)    a number, `true` or `false`
///     list(key, items, separator)  of strings or Numbers
///     letters(key, span<Letter>)
///     begin(key) and end()         around the fields of an inner object
template <class Out>
class Fields {
 public:
  static void write(const Record& record, Out& out) {
    if (!record.target.empty()) out.text("target", record.target);
    std::visit(Fields(out, record.is_template), record.body);
    if (!record.within.empty() && !std::holds_alternative<Record::GaveUp>(record.body))
      out.text("within", record.within);
  }

  void operator()(Record::Solution record) { equation(*record.equation); }
  void operator()(Record::Listed record) { equation(*record.equation); }
  void operator()(Record::Unsolved /*record*/) { equation({"", "", Equation::Result::miss}); }
  void operator()(Record::Counted record) { out_->text("count", record.count); }
  void operator()(Record::Tested record) { count("tested", record.equations); }
  void operator()(Record::Values record) { out_->text("values", std::to_string(record.values)); }
  void operator()(Record::BadRow record) { out_->text("error", record.cause); }
  void operator()(Record::GaveUp record) { out_->text("error", "gave up: " + std::string(record.cause)); }

  void operator()(Record::Rated record) {
    if (!record.difficulty) return out_->text("difficulty", "");
    out_->literal("difficulty", in_tenths(*record.difficulty));
  }

  void operator()(Record::Hinted record) {
    count("steps", record.hint->steps);
    out_->list("hint", record.hint->first, "; ");
    if (record.of->result == Equation::Result::match) return;
    out_->text("value", record.of->value);
    match(false);
  }

  void operator()(Record::Judged record) {
    const Judgement& judgement = *record.judgement;
    sides(equation_of(judgement));
    out_->text("value", judgement.value);
    match(judgement.verdict == Verdict::right);
    out_->text("verdict", name_of(judgement.verdict));
    out_->text("reason", judgement.reason);
    filling(equation_of(judgement));
  }

  void operator()(Record::Tally record) {
    count("solved", record.solved);
    count("targets", record.targets);
  }

  void operator()(Record::Drawn record) {
    const Dealt& puzzle = *record.puzzle;
    if (puzzle.template_text.empty()) {
      out_->list("numbers", puzzle.numbers, " ");
      out_->text("target", puzzle.target);
    } else {
      out_->text("template", puzzle.template_text);
    }
    out_->text("expression", puzzle.expression);
    if (puzzle.difficulty) (*this)(Record::Rated{puzzle.difficulty});
  }

  void operator()(Record::Score record) {
    const Total& total = *record.total;
    count("rows", total.rows);
    count("bad", total.bad);
    if (!record.is_checked) return (*this)(Record::Tally{total.solved, total.targets});
    count("right", total.solved);
    out_->begin("verdicts");
    for (std::size_t i = verdict_count; i-- > 0;) count(name_of(static_cast<Verdict>(i)), total.verdicts[i]);
    out_->end();
  }

 private:
  Fields(Out& out, bool is_template) : out_(&out), is_template_(is_template) {}

  void count(std::string_view key, std::uint64_t number) { out_->literal(key, std::to_string(number)); }
  void match(bool is_match) { out_->literal("match", is_match ? "true" : "false"); }

  void equation(const Equation& equation) {
    const bool is_match = equation.result == Equation::Result::match;
    const bool has_value = is_match || equation.result == Equation::Result::miss;
    sides(equation);
    out_->text("value", has_value ? equation.value : "");
    if (!has_value) out_->text("reason", equation.value);
    match(is_match);
    filling(equation);
  }

  void filling(const Equation& equation) {
    if (is_template_) out_->text("filling", equation.filling);
    if (!equation.letters.empty()) out_->letters("letters", equation.letters);
  }

  void sides(const Equation& equation) {
    out_->text("expression", equation.expression);
    if (is_template_) out_->text("equals", equation.equals);
  }

  Out* out_;
  bool is_template_;
};

inline std::string_view text_of(const std::string& item) {
  return item;
}

inline std::string_view text_of(const Number& item) {
  return item.text();
}

}  // namespace getting100::cli
