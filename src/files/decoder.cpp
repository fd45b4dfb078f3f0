#include "files/decoder.hpp"

#include <rapidjson/encodedstream.h>

#include <utility>

#include "files/row.hpp"

namespace getting100::files {

/// RapidJSON finds the encoding and reads it. Its stream would wait for one unit more than it gives,
/// which a co-process may never send, so each is peeked at as soon as it is taken.
struct Decoder::Stream {
  struct Bytes {
    using Ch = char;
    [[nodiscard]] const char* Peek4() const { return at + 4 <= all.size() ? &all[at] : nullptr; }
    char Take() { return ++at <= all.size() ? all[at - 1] : '\0'; }
    void Put(char c) const { *text += c; }

    std::string_view all;
    std::string* text;
    std::size_t at = 0;
  };

  using Ch = unsigned;
  explicit Stream(Bytes first) : bytes(first), units(bytes) {}
  [[nodiscard]] rapidjson::UTFType GetType() const { return units.GetType(); }
  Ch Take() { return units.Take(), units.Peek(); }

  /// Appends the whole characters that `all` begins with, and says how many bytes they took.
  std::size_t transcode(std::string_view all) {
    bytes.all = all;
    if (GetType() == rapidjson::kUTF8) return *bytes.text += all, all.size();
    for (std::size_t taken = bytes.at = 0;; taken = bytes.at) {
      unsigned point = 0;
      const bool is_valid = rapidjson::AutoUTF<Ch>::Decode(*this, &point);
      if (bytes.at > all.size()) return taken;
      rapidjson::UTF8<>::Encode(bytes, is_valid ? point : U'\uFFFD');
      if (!is_valid && units.Peek() < 0x80) bytes.Put(static_cast<char>(units.Peek()));
    }
  }

  Bytes bytes;
  rapidjson::AutoUTFInputStream<Ch, Bytes> units;
};

Decoder::Decoder() = default;
Decoder::~Decoder() = default;

void Decoder::decode(std::string_view bytes, bool is_last, std::string& text) {
  undecoded_ += bytes;
  if (!stream_) {
    // Four bytes tell the encoding, but a shorter first line must not wait for them.
    const bool is_line = undecoded_.find_first_of("\r\n", 1) != npos && undecoded_.find('\0') == npos &&
                         undecoded_[0] != '\xFF' && undecoded_[0] != '\xFE';
    if (undecoded_.size() < 4 && !is_line && !is_last) return;
    stream_ = std::make_unique<Stream>(Stream::Bytes{undecoded_, &decoded_});
  }
  undecoded_.erase(0, stream_->transcode(undecoded_));
  // A file that was cut short must not pass for whole.
  if (is_last && !undecoded_.empty() && undecoded_ != "\n") decoded_ += "\uFFFD";

  // Files that were joined have marks in the middle. The start of one waits for its end.
  constexpr std::string_view mark = "\uFEFF";
  std::string_view rest = decoded_;
  if (!after_carriage_return_ && rest.find('\r') == npos && rest.find(mark[0]) == npos)
    text += std::exchange(rest, {});
  while (!rest.empty() && (is_last || rest.size() >= mark.size() || !mark.starts_with(rest))) {
    const char c = rest[0];
    const bool is_mark = rest.starts_with(mark);
    if (!is_mark && (c != '\n' || !after_carriage_return_)) text += c == '\r' ? '\n' : c;
    after_carriage_return_ = c == '\r';
    rest.remove_prefix(is_mark ? mark.size() : 1);
  }
  decoded_.erase(0, decoded_.size() - rest.size());
}

}  // namespace getting100::files
