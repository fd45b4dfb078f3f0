#include "files/json_cutter.hpp"

#include <algorithm>
#include <utility>

#include "core/runtime/text.hpp"
#include "files/json_string.hpp"

namespace getting100::files {

std::optional<std::size_t> JsonCutter::Scan::end_in(std::string_view text) {
  for (; at < text.size(); ++at, ++indent) {
    const char c = text[at];
    if (c == '\n') {
      if (ends_at_line_end()) return at;
    } else if (in_string) {
      pass_text(text);
    } else if (c != ' ' && c != '\t') {
      if (in_array && depth == 0 && (c == ',' || c == ']')) return at;
      if (const std::optional<std::size_t> end =
              c == opener && depth > 0 ? end_before_opener() : std::nullopt)
        return end;
      last_sign = c;
      in_string = c == '"';
      if (c == '{' || c == '[') ++depth;
      if ((c == '}' || c == ']') && --depth <= 0 && (in_array || (c == '}') == (opener == '{')))
        return at + 1;
    }
  }
  return std::nullopt;
}

/// Within a string: goes on to the next quote, or else to the last sign of the line so far.
void JsonCutter::Scan::pass_text(std::string_view text) {
  if (std::exchange(last_sign, '"') == '\\') return;
  std::string_view rest = text.substr(at);
  rest = rest.substr(0, std::min(rest.find('"'), rest.size() - 1) + 1);
  rest = rest.substr(0, rest.find('\n'));
  in_string = !rest.ends_with('"') || ends_in_escape(rest.substr(0, rest.size() - 1));
  if (ends_in_escape(rest)) last_sign = '\\';
  at += rest.size() - 1;
  indent += rest.size() - 1;
}

bool JsonCutter::Scan::ends_at_line_end() {
  if (depth <= 0 || (in_string && !spans_lines && !in_array)) return true;
  is_broken = std::exchange(in_string, false) || is_broken;
  spans_lines = true;
  indent = 0;
  return false;
}

/// At the bracket that this record began with. Where no value can stand, the record was never closed.
std::optional<std::size_t> JsonCutter::Scan::end_before_opener() {
  const bool opens_line = spans_lines && indent <= column + 1;
  if (opens_line && next_record == 0 && !is_too_long) next_record = at;
  const bool is_in_place = last_sign == ':' || last_sign == '[' ||
                           (last_sign == ',' && !is_broken && (depth > 1 || opener == '['));
  if (next_record != 0 && (!is_in_place || is_broken || std::cmp_greater(depth, max_json_depth)))
    return next_record;
  return !is_in_place && (in_array || opens_line) ? std::optional(at) : std::nullopt;
}

/// Whether an array holds puzzles, as `[[4, 6], [3, 8]]` and `["4 6", "3 8"]` do, and is not itself one, as
/// `[[4, 6], 24]` and `["4", "6"]` are. Its first two items tell.
std::optional<bool> JsonCutter::opens_list(std::string_view text, bool is_all) {
  const std::optional<bool> cut_short =
      is_all || text.size() > max_row_bytes ? std::optional(true) : std::nullopt;
  text = text.substr(1, max_row_bytes);
  for (const bool is_first : {true, false}) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n,"), text.size()));
    if (text.empty()) return cut_short;
    if (text[0] != '"' && (text[0] != '[' || !is_first))
      return is_first ? text[0] == '{' || text[0] == ']' : !is_digit(text[0]) && text[0] != '-';
    const std::optional<std::size_t> size = Scan{text[0], true, 0}.end_in(text);
    if (!size) return cut_short;
    if (text[0] == '"' && trimmed(text.substr(0, *size)).find_first_of(" ,;:=") == npos) return false;
    text.remove_prefix(*size);
  }
  return true;
}

std::optional<bool> JsonCutter::begins(std::string_view text, bool is_all) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), max_row_bytes));
  const bool is_whole = line.size() < text.size();
  const std::string_view signs = trimmed(line);
  if (signs.size() < 2 && !is_whole) return std::nullopt;
  if (signs.starts_with('{')) return signs.size() == 1 || !is_digit(trimmed(signs.substr(1))[0]);
  if (!signs.starts_with('[')) return false;
  const std::optional<bool> is_list = opens_list(text.substr(text.find('[')), is_all);
  if (is_list != false) return is_list;
  if (!is_whole) return std::nullopt;
  return signs.ends_with('[') || (signs.ends_with(',') && signs.find(']') == npos);
}

Cut JsonCutter::cut(std::string_view text, bool is_all) {
  if (scan_) return cut_record(*scan_, text, is_all);
  if (text.empty() && is_all && std::exchange(in_array_, false))
    return {0, Record::Kind::bad, "the JSON array is cut short: expected ]"};
  if (text.empty()) return {};
  const char c = text[0];
  in_comment_ = (in_comment_ || c == '#') && c != '\n';
  if (!in_comment_ && c != '\n' && c != ' ' && c != '\t' && c != ',') {
    const std::optional<bool> is_bracket = in_array_ ? c == ']' : c == '[' ? opens_list(text, is_all) : false;
    if (!is_bracket) return {};
    if (!*is_bracket) return cut_record(scan_.emplace(Scan{c, in_array_, column_}), text, is_all);
    in_array_ = !in_array_;
  }
  column_ = c == '\n' ? 0 : column_ + 1;
  return {1};
}

Cut JsonCutter::cut_record(Scan& scan, std::string_view text, bool is_all) {
  const bool was_too_long = scan.is_too_long;
  const bool reaches_limit = !was_too_long && text.size() > max_row_bytes;
  std::optional<std::size_t> size = scan.end_in(reaches_limit ? text.substr(0, max_row_bytes + 1) : text);
  if (!size && scan.next_record != 0 && (is_all || reaches_limit)) size = scan.next_record;
  if (!size && reaches_limit) {
    scan.is_too_long = true;
    const bool may_wrap_rows = scan.opener == '{' && !scan.in_array && scan.depth > 1;
    return {0, Record::Kind::bad,
            std::string(row_too_long) +
                (may_wrap_rows ? "; if it holds the rows, take them out with jq -c '.NAME[]'" : "")};
  }
  if (!size && !is_all) return was_too_long && !text.empty() ? Cut{std::exchange(scan.at, 0)} : Cut{};
  text = text.substr(0, size.value_or(npos));
  column_ = scan.spans_lines ? scan.column : column_ + text.size();
  scan_.reset();
  return {text.size(), was_too_long ? Record::Kind::skipped : Record::Kind::json};
}

}  // namespace getting100::files
