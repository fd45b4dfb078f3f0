#include "batch/json_stream.hpp"

#include "batch/json_object.hpp"
#include "support/text.hpp"

namespace getting100::batch {

bool JsonStream::begins(std::string_view line, bool is_complete) {
  line = trimmed(line);
  if (!line.starts_with('{') && !line.starts_with('[')) return false;
  const std::string_view rest = trimmed(line.substr(1));
  if (rest.empty()) return is_complete;
  return line[0] == '{' ? !is_digit(rest[0]) : rest[0] == '{' || rest[0] == ']';
}

void JsonStream::feed(std::string_view text, Rows& rows) {
  for (const char c : text) {
    if (c == '\n') {
      end_of_line(rows);
    } else if (record_.line != 0) {
      in_record(c, rows);
    } else {
      between_records(c, rows);
    }
  }
}

void JsonStream::finish(Rows& rows) {
  if (record_.line != 0) return end_record(rows);
  if (in_array_) rows.push_back({Row::Kind::bad, line_, {}, "the JSON array is cut short: expected ]"});
}

void JsonStream::between_records(char c, Rows& rows) {
  in_comment_ = in_comment_ || c == '#';
  if (in_comment_ || c == ' ' || c == '\t' || c == ',') return;
  if (holds_arrays_ && c == (in_array_ ? ']' : '[')) {
    in_array_ = !in_array_;
    return;
  }
  record_.line = line_;
  in_record(c, rows);
}

void JsonStream::in_record(char c, Rows& rows) {
  Record& record = record_;
  if (!record.in_string && !record.text.empty()) {
    // An object where none can stand means that the one before was never closed.
    const bool starts_another = c == '{' && record.last_sign != ':' &&
                                (record.depth == 1 || record.is_broken) && (in_array_ || record.spans_lines);
    if (starts_another || (in_array_ && record.depth == 0 && (c == ',' || c == ']'))) {
      end_record(rows);
      return between_records(c, rows);
    }
  }
  if (record.text.size() < max_row_bytes) {
    record.text += c;
  } else if (!record.is_refused) {
    refuse(row_too_long, rows);
  }

  if (record.in_string) {
    record.in_string = c != '"' || record.after_backslash;
    record.after_backslash = c == '\\' && !record.after_backslash;
    return;
  }
  if (c != ' ' && c != '\t') record.last_sign = c;
  record.in_string = c == '"';
  if ((c == '{' || c == '[') && ++record.depth > max_json_depth && !record.is_refused) {
    refuse("the JSON is nested too deep: the limit is " + std::to_string(max_json_depth), rows);
  }
  if ((c == '}' || c == ']') && --record.depth <= 0) end_record(rows);
}

void JsonStream::end_of_line(Rows& rows) {
  ++line_;
  in_comment_ = false;
  if (record_.line == 0) return;
  record_.spans_lines = record_.spans_lines || in_array_ || trimmed(record_.text) == "{";
  if (!record_.spans_lines || record_.depth == 0) return end_record(rows);
  record_.is_broken = record_.is_broken || record_.in_string;
  record_.in_string = record_.after_backslash = false;
  if (record_.text.size() < max_row_bytes) record_.text += '\n';
}

void JsonStream::refuse(std::string cause, Rows& rows) {
  record_.is_refused = true;
  rows.push_back({Row::Kind::bad, record_.line, {}, std::move(cause)});
}

void JsonStream::end_record(Rows& rows) {
  if (!record_.is_refused)
    rows.push_back(row_from(record_.line, [&] { return read_json_object(record_.text, *layout_); }));
  record_ = {};
}

}  // namespace getting100::batch
