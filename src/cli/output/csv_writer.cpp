// `--format csv`: records as the rows of a sheet (RFC 4180). The header comes before any record, so it lists
// every key that the command's records can have (fields.hpp). A record leaves the other cells empty.
#include <unistd.h>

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
  return keys_of_results(options);
}

/// Whether the cell is a plain number such as `-0.53`, which needs no guard. A spreadsheet would take `-7/2`
/// for a formula.
bool is_negative_decimal(std::string_view cell) {
  const std::size_t point = cell.find('.');
  return cell.starts_with('-') && is_digits(cell.substr(1, point - 1)) &&
         (point == std::string_view::npos || is_digits(cell.substr(point + 1)));
}

/// With every control character but the line break shown as `\x1b`.
std::string safe_for_terminal(std::string_view cell) {
  std::string safe;
  for (std::size_t at = 0; (at = cell.find('\n')) != std::string_view::npos; cell.remove_prefix(at + 1))
    safe += escaped(cell.substr(0, at)) + '\n';
  return safe + escaped(cell);
}

void add_exact_cell(std::string_view cell, Buffer& out) {
  const std::string_view guard = files::looks_like_formula(cell) && !is_negative_decimal(cell) ? "'" : "";
  // A spreadsheet may guess another delimiter than ours, so a cell with any likely delimiter is quoted.
  const auto is_special = [](char c) {
    return c == '"' || c == ',' || c == ';' || c == '|' || (c >= '\t' && c <= '\r');
  };
  if (std::ranges::none_of(cell, is_special)) return append(out, guard, cell);
  append(out, "\"", guard);
  for (std::size_t at = 0; (at = cell.find('"')) != std::string_view::npos; cell.remove_prefix(at + 1))
    append(out, cell.substr(0, at), "\"\"");
  append(out, cell, "\"");
}

class CsvWriter : public Writer {
 public:
  CsvWriter(const Options& options, const files::SheetForm& form)
      : form_(form), delimiter_(1, form.delimiter) {
    const std::string keys = keys_of(options);
    for (const std::string_view key : pieces(keys, " ")) columns_.push_back({std::string(key)});
  }

  void open() override {
    if (form_.has_byte_order_mark) append(out_, "\uFEFF");
    for (const std::string& name : form_.kept_names) {
      add_cell(std::ranges::count(columns_, name, &Column::key) == 0 ? name : "kept." + name, out_);
      append(out_, delimiter_);
    }
    for (const Column& column : columns_)
      append(out_, column.key, &column == &columns_.back() ? "\r\n" : std::string_view(delimiter_));
  }

  void start_row(const Origin& origin) override {
    opening_.clear();
    for (std::size_t i = 0; i < form_.kept_names.size(); ++i) {
      const files::Kept field = i < origin.kept.size() ? origin.kept[i] : files::Kept{};
      if (field.kind != files::Kept::Kind::json || field.text != "null") add_cell(field.text, opening_);
      append(opening_, delimiter_);
    }
    if (origin.line == 0) return;
    text("line", std::to_string(origin.line));
    text("puzzle", origin.puzzle);
    row_columns_ = 2;
  }

  void write(const Record& record) override {
    if (std::holds_alternative<Record::Tested>(record.body)) return;
    for (Column& column : std::span(columns_).subspan(row_columns_)) column.cell.clear();
    Fields<CsvWriter>::write(record, *this);
    append(out_, view_of(opening_));
    for (const Column& column : columns_)
      append(out_, view_of(column.cell), &column == &columns_.back() ? "\r\n" : std::string_view(delimiter_));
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
    text(key, separated(items, separator, [](const auto& item) { return text_of(item); }));
  }

  void letters(std::string_view key, std::span<const Letter> letters) {
    text(key, separated(letters, " ", [](const Letter& each) { return each.name + '=' + each.value; }));
  }

  void begin(std::string_view key) { object_.assign(key) += '.'; }
  void end() { object_.clear(); }

 private:
  struct Column {
    std::string key;
    Buffer cell{};
  };

  void add_cell(std::string_view cell, Buffer& out) const {
    if (is_on_terminal_) return add_exact_cell(safe_for_terminal(cell), out);
    add_exact_cell(cell, out);
  }

  bool is_on_terminal_ = isatty(STDOUT_FILENO) != 0;
  files::SheetForm form_;
  std::string delimiter_;
  std::vector<Column> columns_;
  std::size_t row_columns_ = 0;  // the first few stay the same for all the records of a row
  Buffer opening_;               // the kept fields of the current row
  std::string object_;           // the prefix of keys in an inner object: `verdicts.`
};

}  // namespace

std::unique_ptr<Writer> csv_writer(const Options& options, const files::SheetForm& form) {
  return std::make_unique<CsvWriter>(options, form);
}

}  // namespace getting100::cli
