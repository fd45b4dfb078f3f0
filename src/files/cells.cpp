#include "files/cells.hpp"

#include "core/runtime/text.hpp"

namespace getting100::files {

Cells::Extent Cells::read(std::string_view lines, char delimiter, bool has_quoting) {
  const auto ends_cell = [&](std::size_t at) { return lines[at] == delimiter || lines[at] == '\n'; };
  const auto past_spaces = [&](std::size_t at) {
    while (lines[at] == ' ' && delimiter != ' ') ++at;
    return at;
  };
  cells_.clear();
  rewritten_.clear();
  for (std::size_t start = 0, end = 0;; start = ++end) {
    while (!ends_cell(end)) ++end;
    cells_.push_back(lines.substr(start, end - start));
    if (const std::size_t open = past_spaces(start); has_quoting && lines[open] == '"') {
      std::size_t close = lines.find('"', open + 1);
      while (close != npos && lines[close + 1] == '"') close = lines.find('"', close + 2);
      if (close == npos) return {lines.size(), End::in_quotes};
      if (ends_cell(past_spaces(close + 1))) {
        cells_.back() = without_doubled_quotes(lines.substr(open + 1, close - open - 1));
        end = past_spaces(close + 1);
      } else if (delimiter != '\t' || close > end) {
        // Text after a closing quote is a fault, except in TSV: most programs that write TSV quote nothing,
        // so `"Easy" one` is a cell as it stands.
        return {lines.find('\n', close) + 1, End::malformed};
      }
    }
    if (lines[end] == '\n') return {end + 1, End::complete};
  }
}

std::string_view Cells::without_doubled_quotes(std::string_view cell) {
  if (cell.find('"') == npos) return cell;
  std::string& text = rewritten_.emplace_front();
  for (std::size_t at = 0; (at = cell.find('"')) != npos; cell.remove_prefix(at + 2))
    text += cell.substr(0, at + 1);
  return text += cell;
}

std::vector<std::string> Cells::names() const {
  std::vector<std::string> names;
  names.reserve(size());
  for (const std::string_view cell : cells_) names.emplace_back(trimmed(cell));
  return names;
}

}  // namespace getting100::files
