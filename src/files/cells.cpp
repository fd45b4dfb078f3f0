#include "files/cells.hpp"

#include <csv.h>

namespace getting100::files {

constexpr unsigned char lenient = CSV_REPALL_NL;
constexpr unsigned char strict = lenient | CSV_STRICT;

Cells::Cells() : parser_(std::make_unique<csv_parser>()) {
  csv_init(parser_.get(), strict);
}

Cells::~Cells() {
  csv_free(parser_.get());
}

void Cells::keep_padding() {
  csv_set_space_func(parser_.get(), [](unsigned char) { return 0; });
}

Cells::Extent Cells::read(std::string_view lines, char delimiter, char quote) {
  const auto parse = [&](std::string_view text, unsigned char options) {
    const auto on_cell = [](void* cell, std::size_t size, void* self) {
      Cells& cells = *static_cast<Cells*>(self);
      cells.ends_.push_back(cells.texts_.append(static_cast<const char*>(cell), size).size());
    };
    const auto on_row = [](int /*line_end*/, void* self) { static_cast<Cells*>(self)->is_complete_ = true; };
    csv_set_opts(parser_.get(), options);
    return csv_parse(parser_.get(), text.data(), text.size(), on_cell, on_row, this);
  };
  csv_fini(parser_.get(), nullptr, nullptr, nullptr);
  csv_set_delim(parser_.get(), static_cast<unsigned char>(delimiter));
  csv_set_quote(parser_.get(), static_cast<unsigned char>(quote));
  texts_.clear();
  ends_.resize(1);
  is_complete_ = false;

  std::size_t at = 0;
  for (std::size_t line_end = 0; at < lines.size() && !is_complete_;) {
    if (at == line_end) line_end = lines.find('\n', at) + 1;
    at += parse(lines.substr(at, line_end - at), strict);
    if (at == line_end) continue;
    if (csv_error(parser_.get()) == CSV_ENOMEM) throw std::bad_alloc();
    if (parser_->quoted != 0 && !reopens_cell(delimiter)) return {line_end, End::malformed};
    at += parse(lines.substr(at, 1), lenient);  // the quote in `6" tiles` is only text
  }
  return {at, is_complete_ ? End::complete : End::in_quotes};
}

/// Most writers of TSV quote nothing, so there `"Easy" one` is a cell as it stands.
bool Cells::reopens_cell(char delimiter) {
  const std::string_view so_far(reinterpret_cast<const char*>(parser_->entry_buf), parser_->entry_pos);
  if (delimiter != '\t' || so_far.find_first_of("\t\n") != std::string_view::npos) return false;
  // libcsv has dropped the first quote, and one of each pair before the last.
  texts_ += '"';
  const std::size_t last = so_far.rfind('"');
  for (std::size_t i = 0; i < so_far.size(); ++i)
    texts_.append(so_far[i] == '"' && i < last ? 2 : 1, so_far[i]);
  parser_->entry_pos = parser_->spaces = 0;
  parser_->quoted = 0;
  return true;
}

std::vector<std::string> Cells::all() const {
  std::vector<std::string> texts;
  while (texts.size() < size()) texts.emplace_back((*this)[texts.size()]);
  return texts;
}

}  // namespace getting100::files
