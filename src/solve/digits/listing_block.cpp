#include "solve/digits/listing_block.hpp"

#include <bit>
#include <charconv>
#include <cstring>

#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

constexpr std::size_t longest_small_value =
    std::string_view("-9223372036854775808/9223372036854775807").size();

/// A byte for each digit of a number below 10^8, the first digit lowest. It halves the digits three times
/// within one word: 1234|5678, 12|34|56|78, 1|2|3|4|5|6|7|8.
std::uint64_t eight_digits(std::uint32_t number) {
  const std::uint64_t fours = number / 10'000 | std::uint64_t{number % 10'000} << 32;
  const std::uint64_t hundreds = fours * 10'486 >> 20 & 0x7F'0000'007F;
  const std::uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
  const std::uint64_t tens = twos * 103 >> 10 & 0x000F'000F'000F'000F;
  return tens | (twos - 10 * tens) << 8;
}

char* put_eight(char* at, std::uint64_t digits, int skipped) {
  std::uint64_t characters = (digits | 0x3030'3030'3030'3030) >> 8 * skipped;
  if constexpr (std::endian::native == std::endian::big) characters = __builtin_bswap64(characters);
  std::memcpy(at, &characters, sizeof characters);
  return at + 8 - skipped;
}

/// Writes up to seven bytes past the number. The lengths of values follow no pattern, so std::to_chars would
/// spend most of a listing's time on wrongly guessed branches.
inline char* put_digits(char* at, std::uint64_t number) {
  constexpr std::uint64_t base = 100'000'000;
  if (number >= base * base)
    return std::to_chars(at, at + std::numeric_limits<std::int64_t>::digits10 + 1, number).ptr;
  const std::uint64_t first =
      eight_digits(static_cast<std::uint32_t>(number < base ? number : number / base));
  at = put_eight(at, first, std::countr_zero(first | std::uint64_t{1} << 56) / 8);
  return number < base ? at : put_eight(at, eight_digits(static_cast<std::uint32_t>(number % base)), 0);
}

inline char* put_small_value(char* at, std::int64_t numerator, std::int64_t denominator) {
  *at = '-';
  at = put_digits(at + (numerator < 0 ? 1 : 0), magnitude(numerator));
  if (denominator == 1) return at;
  *at = '/';
  return put_digits(at + 1, magnitude(denominator));
}

}  // namespace

ListingBlock::Piece::Piece(const std::string& text) : whole_(&text), size_(text.size()) {
  text.copy(start_.data(), chunk);
}

inline char* ListingBlock::Piece::put(char* at) const {
  std::memcpy(at, start_.data(), chunk);
  if (size_ > chunk) put_text(at, *whole_);
  return at + size_;
}

ListingBlock::ListingBlock(const ListingFormat& format, Value target)
    : write_(format.write),
      frames_misses_(format.miss || !format.write),
      frame_(format.miss.value_or(ListingFormat::Frame{})),
      before_(frame_.before),
      between_(frame_.between),
      after_(frame_.after),
      room_for_frame_(frame_.before.size() + frame_.between.size() + frame_.after.size() +
                      longest_small_value + Piece::chunk),
      target_(std::move(target)) {}

[[gnu::flatten]] void ListingBlock::add(const Solution& line, const Value& value) {
  ++equations_;
  if (!frames_misses_ || !value.is_small() || value == target_) return add_in_general(line, value);
  // Copies, because as far as the compiler knows, writing a byte may change anything.
  const std::string_view expression = line.text;
  const std::int64_t numerator = value.numerator();
  const std::int64_t denominator = value.denominator();
  const Piece after = after_;
  const std::size_t size = size_;
  char* const start = make_room(expression.size() + room_for_frame_);
  char* const at = between_.put(put_text(before_.put(start), expression));
  size_ = size + static_cast<std::size_t>(after.put(put_small_value(at, numerator, denominator)) - start);
}

[[gnu::noinline]] void ListingBlock::add_in_general(const Solution& line, const Value& value) {
  const std::string text = value.text();
  const Equation equation = line.equation(text, result_of(value, target_));
  if (equation.result == Equation::Result::match) ++matches_;
  scratch_.clear();
  if (frames_misses_ && equation.result == Equation::Result::miss) {
    scratch_.append(frame_.before).append(line.text).append(frame_.between).append(text).append(frame_.after);
  } else if (write_) {
    write_(equation, scratch_);
  } else {
    scratch_.append(line.text).append(" = ").append(text) += '\n';
  }
  put_text(make_room(scratch_.size()), scratch_);
  size_ += scratch_.size();
}

}  // namespace getting100
