// A file's bytes as UTF-8 with `\n` line ends and no byte-order marks, however they are cut into pieces.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace getting100::files {

class Decoder {
 public:
  Decoder();
  ~Decoder();

  /// Appends to `text` all that the bytes so far hold.
  void decode(std::string_view bytes, bool is_last, std::string& text);

 private:
  struct Stream;

  std::unique_ptr<Stream> stream_;
  std::string undecoded_;
  std::string decoded_;
  bool after_carriage_return_ = false;
};

}  // namespace getting100::files
