// One result, before it has a format. answer.cpp and generate.cpp make records, and a Writer turns each into
// text. A record borrows all that it shows, so it is valid only during the call that receives it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include "files/kept.hpp"
#include "getting100/check.hpp"
#include "getting100/generate.hpp"

namespace getting100::cli {

inline constexpr std::size_t verdict_count = static_cast<std::size_t>(Verdict::right) + 1;

/// The score of a whole file.
struct Total {
  std::uint64_t rows = 0;
  std::uint64_t bad = 0;  // these rows count in nothing below
  std::uint64_t solved = 0;
  std::uint64_t targets = 0;
  std::array<std::uint64_t, verdict_count> verdicts{};

  Total& operator+=(const Total& more) {
    rows += more.rows;
    bad += more.bad;
    solved += more.solved;
    targets += more.targets;
    for (std::size_t i = 0; i < verdict_count; ++i) verdicts[i] += more.verdicts[i];
    return *this;
  }
};

// clang-format off
struct Record {
  // Each kind, with its line of text.
  struct Solution { const Equation* equation; };             // 50 / 2 - 8 = 17
  struct Listed   { const Equation* equation; };             // the same, and a match between stars
  struct Unsolved {};                                        // no solution for 831
  struct Counted  { std::string_view count; };               // 11
  struct Rated    { std::optional<double> difficulty; };     // 7.3; if none, no solution for 831
  struct Hinted   { const Hint* hint; const Equation* of; }; // 5 steps: 75 * 6 = 450; ...
  struct Judged   { const Judgement* judgement; };           // wrong: makes 318, not 952
  struct GaveUp   { std::string_view cause; bool has_line; };  // gave up on 831
  struct Tested   { std::uint64_t equations; };              // 168 possible equations tested
  struct Tally    { std::uint64_t solved, targets; };        // 897 of 900 solved
  struct Values   { std::uint64_t values; };                 // 31 values
  struct Drawn    { const Dealt* puzzle; };                  // 2 3 5 12 24
  struct Score    { const Total* total; bool is_checked; };  // 443 of 781 right
  struct BadRow   { std::string_view cause; };               // none: standard error tells

  std::variant<Solution, Listed, Unsolved, Counted, Rated, Hinted, Judged, GaveUp, Tested, Tally,
               Values, Drawn, Score, BadRow> body;
  std::string_view target{};  // empty where there is none, as for a template
  std::string_view within{};  // the bounds of the search, if it has any: `100 digits`
  bool is_labelled = false;   // a line of text opens with the target, which it would not tell otherwise
  bool is_template = false;
};
// clang-format on

/// The row of a file that records belong to.
struct Origin {
  std::uint64_t line = 0;
  std::string_view puzzle{};  // empty if it has none
  std::span<const files::Kept> kept{};
};

}  // namespace getting100::cli
