// The text of a listing that one thread has written and not yet handed over (see listing.cpp). Every line of
// a listing passes through `add`, so it does as little as it can: one check for room, and then copies.
#pragma once

#include <array>
#include <string>

#include "core/expression/solution.hpp"
#include "core/math/value.hpp"
#include "getting100/listing.hpp"

namespace getting100 {

inline Equation::Result result_of(const Value& value, const Value& target) {
  if (value == target) return Equation::Result::match;
  if (value.exists()) return Equation::Result::miss;
  return value.is_too_large() ? Equation::Result::too_large : Equation::Result::undefined;
}

class ListingBlock {
 public:
  ListingBlock(const ListingFormat& format, Value target);
  ListingBlock(const ListingBlock&) = delete;
  ListingBlock& operator=(const ListingBlock&) = delete;
  ~ListingBlock() = default;

  void add(const Solution& line, const Value& value);
  void clear() { size_ = equations_ = matches_ = 0; }

  [[nodiscard]] std::string_view text() const { return {bytes_.data(), size_}; }
  [[nodiscard]] std::size_t equations() const { return equations_; }
  [[nodiscard]] std::size_t matches() const { return matches_; }

 private:
  /// A fixed text. Copying a whole chunk, and then writing over the excess, is quicker than a call of memcpy.
  class Piece {
   public:
    static constexpr std::size_t chunk = 32;

    explicit Piece(const std::string& text);
    char* put(char* at) const;

   private:
    std::array<char, chunk> start_{};
    const std::string* whole_;
    std::size_t size_;
  };

  void add_in_general(const Solution& line, const Value& value);
  char* make_room(std::size_t bytes) {
    if (size_ + bytes > bytes_.size()) [[unlikely]]
      bytes_.resize(size_ + size_ / 8 + bytes);
    return &bytes_[size_];
  }

  decltype(ListingFormat::write) write_;
  bool frames_misses_;
  ListingFormat::Frame frame_;
  Piece before_;
  Piece between_;
  Piece after_;
  std::size_t room_for_frame_;
  Value target_;
  std::string scratch_;

  std::string bytes_;
  std::size_t size_ = 0;  // of the bytes that are in use
  std::size_t equations_ = 0;
  std::size_t matches_ = 0;
};

}  // namespace getting100
