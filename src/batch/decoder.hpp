// A file's bytes as UTF-8 with `\n` line ends and no byte-order marks, however they are cut into pieces.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace getting100::batch {

class Decoder {
 public:
  /// Valid until the next call.
  std::string_view feed(std::string_view bytes);
  std::string_view finish();

 private:
  enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };

  std::size_t decode_utf8();
  std::size_t decode_utf16();
  void put(char c);
  void put_code_point(char32_t point);

  Encoding encoding_ = Encoding::unknown;
  std::string undecoded_;
  std::string text_;
  bool after_carriage_return_ = false;
};

}  // namespace getting100::batch
