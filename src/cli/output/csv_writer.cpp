// Records as the rows of a sheet (RFC 4180), under one header.
#include <stdexcept>
#include <vector>

#include "cli/output/fields.hpp"
#include "cli/output/writer.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

/// Every key that the records of this command can have.
std::string keys_of(const Options& options) {
  if (options.total && options.check)
    return "rows bad right verdicts.right verdicts.solvable verdicts.value verdicts.steps verdicts.operators "
           "verdicts.numbers verdicts.unreadable";
  if (options.total) return "rows bad solved targets";
  if (options.command == Command::generate)
    return options.deal.templates ? "template expression" : "numbers target expression difficulty";

  const bool is_fill = options.command == Command::fill;
  const std::string equation = is_fill ? "expression equals value match" : "target expression value match";
  const auto answer = [&]() -> std::string {
    if (options.check) return equation + " verdict reason";
    if (options.hint != 0) return "target steps hint expression value match";
    if (options.question == Question::rate) return "target difficulty";
    if (options.question == Question::count) return is_fill ? "count" : "target count";
    if (options.question == Question::tally) return "solved targets values target";
    const bool lists_by_default = options.command == Command::digits && !options.batch;
    return (options.question ? options.question == Question::list : lists_by_default) ? equation + " reason"
                                                                                      : equation;
  };
  return (options.batch ? "line puzzle " : "") + answer() + " error";
}

/// A spreadsheet would take it for a formula, and run it.
bool looks_like_formula(std::string_view cell) {
  return !cell.empty() && std::string_view("=+-@\t\r").find(cell[0]) != std::string_view::npos &&
         (cell[0] != '-' || !is_digits(cell.substr(1)));
}

void add_cell(std::string_view cell, Buffer& out) {
  const std::string_view guard = looks_like_formula(cell) ? "'" : "";
  // Where spreadsheets divide at semicolons or tabs too, what follows one must not become a cell.
  const auto is_special = [](char c) { return c == '"' || c == ',' || c == ';' || (c >= '\t' && c <= '\r'); };
  if (std::ranges::none_of(cell, is_special)) return append(out, guard, cell);
  append(out, "\"", guard);
  for (std::size_t at = 0; (at = cell.find('"')) != std::string_view::npos; cell.remove_prefix(at + 1))
    append(out, cell.substr(0, at), "\"\"");
  append(out, cell, "\"");
}

class CsvWriter : public Writer {
 public:
  CsvWriter(const Options& options, std::span<const std::string> kept_names)
      : kept_names_(kept_names.begin(), kept_names.end()) {
    const std::string keys = keys_of(options);
    for (const std::string_view key : pieces(keys, " ")) columns_.push_back({std::string(key)});
  }

  void open(Buffer& out) override {
    for (const std::string& name : kept_names_) {
      add_cell(std::ranges::count(columns_, name, &Column::key) == 0 ? name : "kept." + name, out);
      append(out, ",");
    }
    for (const Column& column : columns_) append(out, column.key, &column == &columns_.back() ? "\r\n" : ",");
  }

  void start_row(const Origin& origin) override {
    opening_.clear();
    for (std::size_t i = 0; i < kept_names_.size(); ++i) {
      const files::Kept field = i < origin.kept.size() ? origin.kept[i] : files::Kept{};
      if (field.kind != files::Kept::Kind::json || field.text != "null") add_cell(field.text, opening_);
      append(opening_, ",");
    }
    text("line", std::to_string(origin.line));
    text("puzzle", origin.puzzle);
    row_columns_ = 2;
  }

  void write(const Record& record, Buffer& out) override {
    if (std::holds_alternative<Record::Tested>(record.body)) return;
    for (Column& column : std::span(columns_).subspan(row_columns_)) column.cell.clear();
    Fields<CsvWriter>::write(record, *this);
    append(out, view_of(opening_));
    for (const Column& column : columns_)
      append(out, view_of(column.cell), &column == &columns_.back() ? "\r\n" : ",");
  }

  // What Fields calls.

  void text(std::string_view key, std::string_view value) {
    const auto column = object_.empty()
                            ? std::ranges::find(columns_, key, &Column::key)
                            : std::ranges::find(columns_, object_ + std::string(key), &Column::key);
    if (column == columns_.end()) throw std::logic_error("no column for " + std::string(key));
    column->cell.clear();
    add_cell(value, column->cell);
  }

  void literal(std::string_view key, std::string_view value) { text(key, value); }

  void list(std::string_view key, const auto& items, std::string_view separator) {
    std::string joined;
    for (const auto& item : items) joined.append(joined.empty() ? "" : separator).append(text_of(item));
    text(key, joined);
  }

  void begin(std::string_view key) { object_.assign(key) += '.'; }
  void end() { object_.clear(); }

 private:
  struct Column {
    std::string key;
    Buffer cell{};
  };

  std::vector<std::string> kept_names_;
  std::vector<Column> columns_;
  std::size_t row_columns_ = 0;  // the first few stay the same for all the records of a row
  Buffer opening_;               // its kept fields
  std::string object_;           // `verdicts.`, within that
};

}  // namespace

std::unique_ptr<Writer> csv_writer(const Options& options, std::span<const std::string> kept_names) {
  return std::make_unique<CsvWriter>(options, kept_names);
}

}  // namespace getting100::cli
