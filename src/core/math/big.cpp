// GMP ends the process when an allocation fails, so it is left almost none to make. It reads the limbs of its
// operands in place, and writes to one scratch fraction for each thread, whose room is reserved beforehand.
// The result is then copied out into a Value.
#include "core/math/big.hpp"

#include <gmp.h>

#include <algorithm>
#include <cstring>
#include <new>

namespace getting100::big {
namespace {

/// A Value as GMP reads it, without a copy.
class View {
 public:
  explicit View(const Value& value) {
    std::span<const Limb> top(&small_top_, 1);
    std::span<const Limb> bottom(&small_bottom_, 1);
    if (value.is_big()) {
      top = value.numerator_limbs();
      bottom = value.denominator_limbs();
    } else {
      small_top_ = magnitude(value.numerator());
      small_bottom_ = magnitude(value.denominator());
    }
    mpz_roinit_n(mpq_numref(&fraction_), top.data(),
                 value.is_negative() ? -std::ssize(top) : std::ssize(top));
    mpz_roinit_n(mpq_denref(&fraction_), bottom.data(), std::ssize(bottom));
  }
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  [[nodiscard]] mpq_srcptr fraction() const { return &fraction_; }
  [[nodiscard]] mpz_srcptr top() const { return mpq_numref(&fraction_); }
  [[nodiscard]] mpz_srcptr bottom() const { return mpq_denref(&fraction_); }
  [[nodiscard]] mpz_srcptr larger_part() const { return mpz_cmpabs(top(), bottom()) > 0 ? top() : bottom(); }
  [[nodiscard]] std::size_t limbs() const { return mpz_size(top()) + mpz_size(bottom()); }

 private:
  Limb small_top_ = 0;
  Limb small_bottom_ = 0;
  __mpq_struct fraction_{};
};

/// Tries the allocation that GMP is about to make. A failure here throws std::bad_alloc, where GMP would
/// abort.
void make_sure_of_room(std::size_t limbs) {
  constexpr std::size_t working_copies = 16;
  void* volatile trial = ::operator new(limbs * sizeof(Limb) * working_copies);
  ::operator delete(trial);
}

class Scratch {
 public:
  /// This thread's scratch, with room for a result of `limbs` limbs.
  static Scratch& with_room(std::size_t limbs) {
    // From about this size on, GMP takes its temporaries from the heap and not the stack.
    constexpr std::size_t heap_temporaries = 512;
    // The scratch has no destructor, so it is still there for an `atexit` handler, and sets itself up again.
    struct Releaser {
      Scratch* held;
      ~Releaser() {
        if (std::exchange(held->room_, 0) > 0) mpq_clear(&held->fraction_);
      }
    };
    thread_local Scratch scratch;
    if (limbs > scratch.room_ || limbs > heap_temporaries) make_sure_of_room(2 * limbs);
    if (limbs > scratch.room_) {
      thread_local const Releaser releaser{&scratch};
      if (scratch.room_ == 0) mpq_init(&scratch.fraction_);
      scratch.room_ = 2 * limbs;
      for (mpz_ptr part : {scratch.top(), scratch.bottom()})
        mpz_realloc2(part, (scratch.room_ + 2) * GMP_LIMB_BITS);
    }
    return scratch;
  }

  mpq_ptr fraction() { return &fraction_; }
  mpz_ptr top() { return mpq_numref(&fraction_); }
  mpz_ptr bottom() { return mpq_denref(&fraction_); }
  Value value() {
    return Value::from_limbs(mpz_sgn(top()) < 0, {mpz_limbs_read(top()), mpz_size(top())},
                             {mpz_limbs_read(bottom()), mpz_size(bottom())});
  }

 private:
  __mpq_struct fraction_{};
  std::size_t room_ = 0;
};

Value calculate(void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr), const Value& a, const Value& b) {
  const View left(a);
  const View right(b);
  Scratch& result = Scratch::with_room(left.limbs() + right.limbs());
  operation(result.fraction(), left.fraction(), right.fraction());
  return result.value();
}

}  // namespace

Value parse(std::string_view text) {
  Scratch& result = Scratch::with_room(text.size() / 16 + 2);
  mpq_set_str(result.fraction(), std::string(text).c_str(), 10);
  mpq_canonicalize(result.fraction());
  return result.value();
}

std::string text(const Value& value) {
  const View view(value);
  std::string digits(mpz_sizeinbase(view.top(), 10) + mpz_sizeinbase(view.bottom(), 10) + 3, '\0');
  make_sure_of_room(view.limbs());
  digits.resize(std::strlen(mpq_get_str(digits.data(), 10, view.fraction())));
  return digits;
}

int compare(const Value& a, const Value& b) {
  return mpq_cmp(View(a).fraction(), View(b).fraction());
}

Value add(const Value& a, const Value& b) {
  return calculate(mpq_add, a, b);
}

Value subtract(const Value& a, const Value& b) {
  return calculate(mpq_sub, a, b);
}

Value multiply(const Value& a, const Value& b) {
  return calculate(mpq_mul, a, b);
}

Value divide(const Value& a, const Value& b) {
  return calculate(mpq_div, a, b);
}

bool divides(const Value& divisor, const Value& value) {
  const View whole(value);
  Scratch::with_room(whole.limbs());
  return mpz_divisible_p(whole.top(), View(divisor).top()) != 0;
}

Value floor(const Value& value) {
  const View view(value);
  Scratch& result = Scratch::with_room(view.limbs());
  mpz_fdiv_q(result.top(), view.top(), view.bottom());
  mpz_set_ui(result.bottom(), 1);
  return result.value();
}

Value power(const Value& base, std::uint64_t exponent) {
  const View view(base);
  Scratch& result = Scratch::with_room(mpz_sizeinbase(view.larger_part(), 2) * exponent / GMP_LIMB_BITS + 2);
  mpz_pow_ui(result.top(), view.top(), exponent);
  mpz_pow_ui(result.bottom(), view.bottom(), exponent);
  return result.value();
}

Value factorial(std::uint64_t n, std::uint64_t stride) {
  // Each factor has at most as many bits as n.
  Scratch& result =
      Scratch::with_room((n / stride + 1) * static_cast<std::size_t>(std::bit_width(n)) / GMP_LIMB_BITS + 2);
  mpz_mfac_uiui(result.top(), n, stride);
  mpz_set_ui(result.bottom(), 1);
  return result.value();
}

bool has_at_most_digits(const Value& value, int max_digits) {
  const View view(value);
  const auto digits = static_cast<std::size_t>(max_digits);
  Scratch& limit = Scratch::with_room(digits / 16 + 2);
  mpz_ui_pow_ui(limit.top(), 10, digits);
  return mpz_cmpabs(view.larger_part(), limit.top()) < 0;
}

Value root(const Value& value, std::uint64_t degree) {
  const View view(value);
  Scratch& result = Scratch::with_room(view.limbs());
  mpz_abs(result.top(), view.top());
  const bool exact = mpz_root(result.top(), result.top(), degree) != 0 &&
                     mpz_root(result.bottom(), view.bottom(), degree) != 0;
  return exact ? result.value() : Value::undefined();
}

Value floor_of_square_root(const Value& whole) {
  const View view(whole);
  Scratch& result = Scratch::with_room(view.limbs());
  mpz_sqrt(result.top(), view.top());
  mpz_set_ui(result.bottom(), 1);
  return result.value();
}

int jacobi_symbol(const Value& fraction, std::uint64_t modulus) {
  const View view(fraction);
  return mpz_kronecker_ui(view.top(), modulus) * mpz_kronecker_ui(view.bottom(), modulus);
}

bool is_shown_composite(const Value& whole) {
  return mpz_probab_prime_p(View(whole).top(), 1) == 0;
}

bool has_powers_above_and_below(const Value& value) {
  const View view(value);
  Scratch::with_room(view.limbs());
  return mpz_perfect_power_p(view.bottom()) != 0 && mpz_perfect_power_p(view.top()) != 0;
}

std::uint64_t remainder(std::span<const Limb> limbs, std::uint64_t divisor) {
  return mpn_mod_1(limbs.data(), std::ssize(limbs), divisor);
}

}  // namespace getting100::big
