// The fastest way to print every equation of a DigitPuzzle. A Solver gives the same equations one by one for
// Question::list; `write_listing` makes them into text on all cores.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "getting100/solver.hpp"

namespace getting100 {

/// How equations become text. By default each is a line such as `1 + 23 = 24`.
struct ListingFormat {
  /// The text around an equation's expression and value.
  struct Frame {
    std::string before{};
    std::string between = " = ";
    std::string after = "\n";
  };

  /// Appends an equation's text. Each thread calls its own copy, and not in the order of the listing.
  std::function<void(const Equation& equation, std::string& text)> write{};
  /// If set, an equation whose result is `miss` gets this frame without a call of `write`, which is faster.
  std::optional<Frame> miss{};
};

struct ListingSummary : Summary {
  std::uint64_t matches = 0;
};

/// Question::list as text, written on all cores. `on_block` gets whole equations, in order, until it returns
/// false. It runs on any of the threads, but never beside itself or `on_progress`.
/// Throws InputError before the first block, and whatever a callback throws.
ListingSummary write_listing(const DigitPuzzle& puzzle, const Number& target, const ListingFormat& format,
                             const std::function<bool(std::string_view block)>& on_block,
                             Settings settings = {});

}  // namespace getting100
