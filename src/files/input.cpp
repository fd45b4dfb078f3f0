#include "files/input.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/stringbuffer.h>

#include <utility>

#include "core/runtime/text.hpp"

namespace getting100::files {

/// RapidJSON tells the encoding by the first four bytes, and turns UTF-16 and UTF-32 into UTF-8.
struct Input::Decoder {
  using Units = rapidjson::AutoUTFInputStream<unsigned, Decoder>;

  // The stream of bytes that RapidJSON reads.
  using Ch = char;
  [[nodiscard]] const char* Peek4() const { return bytes.size() >= 4 ? bytes.data() : nullptr; }
  char Take() { return ++at <= bytes.size() ? bytes[at - 1] : '\0'; }

  std::string_view decode(std::string_view more, bool is_last) {
    if (!units) {
      bytes += more;
      // The encoding shows in four bytes. But a co-process may send a row as short as `7`, and wait for its
      // answer.
      const bool is_row = bytes.ends_with('\n') && is_digit(bytes[0]) && bytes[1] != '\0';
      if (bytes.size() < 4 && !is_row && !is_last) return "";
      units = std::make_unique<Units>(*this);
      if (units->GetType() == rapidjson::kUTF8) return bytes;
    } else if (units->GetType() == rapidjson::kUTF8) {
      return more;
    } else {
      bytes.erase(0, std::exchange(at, 0)) += more;
    }
    // The stream reads one unit ahead, so the last few bytes wait for the next call.
    utf8.Clear();
    while (at + (is_last ? 0 : 4) <= bytes.size()) take_character();
    const std::size_t unit_size = units->GetType() >= rapidjson::kUTF32LE ? 4 : 2;
    if (is_last && bytes.size() % unit_size != 0) mark_broken();
    return {utf8.GetString(), utf8.GetSize()};
  }

  /// RapidJSON's own decoder takes the unit after a high surrogate unseen, even if that is a line break.
  void take_character() {
    constexpr unsigned high = 0xD800;
    constexpr unsigned low = 0xDC00;
    constexpr unsigned span = low - high;
    unsigned code = units->Take();
    if (code - high < span && units->Peek() - low < span)
      code = 0x10000 + (code - high) * span + (units->Take() - low);
    if (code - high < 2 * span || code > 0x10FFFF) return mark_broken();
    rapidjson::UTF8<>::Encode(utf8, code);
  }

  /// With a byte that UTF-8 never has, so that Reader can tell which row is broken.
  void mark_broken() {
    utf8.Put('\xFF');
    has_broken_units = true;
  }

  bool has_broken_units = false;
  std::string bytes;
  std::size_t at = 0;
  std::unique_ptr<Units> units;
  rapidjson::StringBuffer utf8;
};

Input::Input(ReadBytes read_bytes)
    : read_bytes_(std::move(read_bytes)), decoder_(std::make_unique<Decoder>()) {}

Input::~Input() = default;

bool Input::read_more() {
  if (has_ended_ || is_full()) return false;
  const std::string_view bytes = read_bytes_();
  has_ended_ = bytes.empty();
  text_.erase(0, std::exchange(taken_, 0));
  append(decoder_->decode(bytes, has_ended_));
  if (has_ended_ && last_byte_ != '\n') append("\n");
  return true;
}

bool Input::has_byte_order_mark() const {
  return decoder_->units && decoder_->units->HasBOM();
}

bool Input::has_broken_units() const {
  return decoder_->has_broken_units;
}

void Input::append(std::string_view utf8) {
  is_all_blank_ = is_all_blank_ && trimmed(utf8, " \t\r\n\uFEFF").empty();
  while (!utf8.empty()) {
    const std::string_view part = utf8.substr(0, std::min(utf8.find('\r'), utf8.size() - 1) + 1);
    text_ += part.substr(last_byte_ == '\r' && part[0] == '\n' ? 1 : 0);
    last_byte_ = part.back();
    if (last_byte_ == '\r') text_.back() = '\n';
    utf8.remove_prefix(part.size());
  }
}

std::string_view Input::line_at(std::size_t at) {
  const std::size_t end = find([&](std::string_view text) { return text.find('\n', at); });
  return end == npos ? "" : text().substr(at, end + 1 - at);
}

bool Input::skip_byte_order_mark() {
  constexpr std::string_view mark = "\uFEFF";
  while (size() < mark.size() && mark.starts_with(text()) && read_more()) continue;
  if (!text().starts_with(mark)) return false;
  taken_ += mark.size();
  return true;
}

RawRow Input::take(std::size_t size, RawRow::Kind kind) {
  const RawRow row{kind, text().substr(0, size), line_};
  taken_ += row.text.size();
  for (std::size_t at = row.text.find('\n'); at != npos; at = row.text.find('\n', at + 1)) ++line_;
  return row;
}

RawRow Input::take(std::size_t size, RawRow::Kind kind, std::string message) {
  message_ = std::move(message);
  return {kind, message_, take(size).line};
}

}  // namespace getting100::files
