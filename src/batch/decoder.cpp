#include "batch/decoder.hpp"

namespace getting100::batch {

std::string_view Decoder::feed(std::string_view bytes) {
  text_.clear();
  undecoded_ += bytes;
  if (encoding_ == Encoding::unknown) {
    if (undecoded_.size() < 2) return {};
    // Without a mark, UTF-16 shows in the zero byte of a first character that is ASCII.
    const bool first_is_zero = undecoded_[0] == '\0';
    const bool second_is_zero = undecoded_[1] == '\0';
    encoding_ = Encoding::utf8;
    if (undecoded_.starts_with("\xFF\xFE") || (second_is_zero && !first_is_zero))
      encoding_ = Encoding::utf16_little;
    if (undecoded_.starts_with("\xFE\xFF") || (first_is_zero && !second_is_zero))
      encoding_ = Encoding::utf16_big;
  }
  undecoded_.erase(0, encoding_ == Encoding::utf8 ? decode_utf8() : decode_utf16());
  return text_;
}

std::string_view Decoder::finish() {
  text_.clear();
  if (encoding_ == Encoding::unknown || encoding_ == Encoding::utf8) {
    for (const char c : undecoded_) put(c);
  } else if (!undecoded_.empty() && undecoded_ != "\n") {
    put_code_point(U'\uFFFD');  // the file was cut short, so its last row must not pass for whole
  }
  undecoded_.clear();
  return text_;
}

std::size_t Decoder::decode_utf8() {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  std::size_t at = 0;
  while (at < undecoded_.size()) {
    if (undecoded_[at] != mark[0] ||
        !mark.starts_with(std::string_view(undecoded_).substr(at, mark.size()))) {
      put(undecoded_[at++]);
    } else if (at + mark.size() <= undecoded_.size()) {
      at += mark.size();
    } else {
      break;
    }
  }
  return at;
}

std::size_t Decoder::decode_utf16() {
  const auto unit = [&](std::size_t at) -> char32_t {
    const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
    return static_cast<unsigned char>(undecoded_[at + high]) * 256U +
           static_cast<unsigned char>(undecoded_[at + 1 - high]);
  };
  std::size_t at = 0;
  for (; at + 2 <= undecoded_.size(); at += 2) {
    char32_t point = unit(at);
    if ((point & 0xFC00) == 0xD800) {
      if (at + 4 > undecoded_.size()) break;
      if ((unit(at + 2) & 0xFC00) == 0xDC00) {
        at += 2;
        point = 0x10000 + ((point & 0x3FF) << 10) + (unit(at) & 0x3FF);
      }
    }
    if (point != U'\uFEFF') put_code_point(point);
  }
  return at;
}

void Decoder::put(char c) {
  if (c != '\n' || !after_carriage_return_) text_ += c == '\r' ? '\n' : c;
  after_carriage_return_ = c == '\r';
}

void Decoder::put_code_point(char32_t point) {
  if (point < 0x80) return put(static_cast<char>(point));
  const int more_bytes = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  put(static_cast<char>(0xFF80U >> more_bytes | point >> 6 * more_bytes));
  for (int i = more_bytes - 1; i >= 0; --i) put(static_cast<char>(0x80 | (point >> 6 * i & 0x3F)));
}

}  // namespace getting100::batch
