#include "files/json_cutter.hpp"

#include <cstring>

#include "core/runtime/text.hpp"

namespace getting100::files {
namespace {

/// The end of the row that begins at `start`, or `npos` if the text ends first. Outside an array, a row ends
/// with the line on which its brackets close. If they never close, the row ends before the next line that
/// opens with the same character, which is taken for the next row.
std::size_t end_of_row(std::string_view text, std::size_t start, bool in_array) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = start; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\n') {
      in_string = false;
      if (!in_array && (depth <= 0 || text.substr(at + 1).starts_with(text[start]))) return at + 1;
    } else if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (c == '\\' && !text.substr(at + 1).starts_with('\n')) ++at;
      if (at < text.size()) at += std::strcspn(&text[at] + 1, "\"\\\n");  // Input's text ends in a zero
    } else if (in_array && depth == 0 && (c == ',' || c == ']')) {
      return at;
    } else {
      depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
    }
  }
  return npos;
}

std::size_t skip(Input& input, std::size_t at, std::string_view spaces) {
  return input.find([&](std::string_view text) { return text.find_first_not_of(spaces, at); });
}

}  // namespace

bool starts_json(Input& input, std::size_t at) {
  at = skip(input, at, " \t");
  const char opener = at == npos ? ' ' : input.text()[at];
  if (opener == '{') {
    const std::size_t next = skip(input, at + 1, " \t");
    return next != npos && std::string_view("\"'}\n").find(input.text()[next]) != npos;
  }
  if (opener != '[') return false;
  if (opens_array_of_rows(input, at)) return true;
  const std::string_view line = trimmed(input.line_at(at), " \t\n");
  return line.ends_with('[') || (line.ends_with(',') && line.find(']') == npos);
}

std::size_t size_of_json_row(Input& input, bool in_array) {
  // Nearly every row is a line from `{` to `}`, and needs no closer look.
  if (!in_array && input.text()[0] == '{' && input.line_at(0).ends_with("}\n"))
    return input.line_at(0).size();
  return input.find([&](std::string_view text) { return end_of_row(text, 0, in_array); });
}

bool opens_array_of_rows(Input& input, std::size_t at) {
  for (int item = 0; item < 2 && input.text()[at] != ']'; ++item) {
    const std::size_t start = skip(input, at + 1, " \t\n");
    if (start == npos) return false;
    const char opener = input.text()[start];
    if (opener != '[' && opener != '"') return opener == '{' || opener == ']';
    at = input.find([&](std::string_view text) { return end_of_row(text, start, true); });
    if (at == npos) return false;
    const std::string_view text = trimmed(input.text().substr(start, at - start), " \t\n");
    if (opener == '"' && text.find_first_of(" ,;:=?") == npos) return false;
  }
  return true;
}

}  // namespace getting100::files
