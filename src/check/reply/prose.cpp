#include "check/reply/prose.hpp"

#include <algorithm>

#include "check/reply/phrases.hpp"
#include "check/tuning.hpp"
#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

/// Markup that counts as white space. As a word, it would cut `$4 * 6$ = 25` in two.
constexpr auto markup =
    std::to_array<std::string_view>({"$", "`", "\"", "&", "\\\\", "\\(", "\\)", "\\[", "\\]", "\\boxed",
                                     "\\mathbf", "\\mathrm", "\\textbf", "\\textstyle", "\\text"});

/// Whether the `**` at `at` opens Markdown's bold type. Otherwise it is Python's sign for a power.
bool opens_bold(std::string_view line, std::size_t at) {
  const bool follows_operand = at > 0 && (is_digit(line[at - 1]) || line[at - 1] == ')');
  return !follows_operand && at + 2 < line.size() && line[at + 2] != ' ' &&
         line.find("**", at + 2) != std::string_view::npos;
}

/// Overwrites markup and remarks with spaces, so that the rest of the line keeps its place.
void blank_markup(std::span<char> bytes) {
  const std::string_view line(bytes.data(), bytes.size());
  bool is_bold = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == ' ' || is_digit(line[i]) || is_ascii_letter(line[i])) continue;
    const std::string_view rest = line.substr(i);
    std::size_t size = line[i] == '(' ? remark_size(rest) : 0;
    if (rest.starts_with("**") && (is_bold || opens_bold(line, i))) {
      is_bold = !is_bold;
      size = 2;
    }
    for (const std::string_view row : markup) {
      if (size == 0 && row[0] == line[i] && rest.starts_with(row)) size = row.size();
    }
    std::ranges::fill(bytes.subspan(i, size), ' ');
  }
}

/// Whether two segments with only white space between them may be one calculation, as `4 * 6` and a `- 1` on
/// the next line may be. Then neither is safe to judge alone.
bool run_together(const Segment& earlier, const Segment& later, bool is_one_line) {
  if (earlier.kind == Segment::Kind::equation && later.kind != Segment::Kind::number) return false;
  if (later.opens_with_sign) return !earlier.has_bullet || later.kind == Segment::Kind::number;
  return is_one_line || earlier.is_number_alone || later.is_number_alone;
}

}  // namespace

Prose::Prose(std::string_view text, const Notation& notation)
    : notation_(&notation), text_(without_thousands_separators(text)), unread_(text_.size()) {}

std::optional<Prose::Calculation> Prose::take_last() {
  while (segment(taken_).kind < Segment::Kind::expression && taken_ < segments_.size()) ++taken_;
  if (taken_ == segments_.size()) return std::nullopt;
  const std::size_t index = taken_++;
  const std::string_view text = segment(index).text;
  Calculation calculation{.text = text, .ends_text = index == 0};
  if (text.size() > check_tuning::longest_expression) {
    calculation.fault = "its last calculation is too long";
  } else if (read_equation(text, text, *notation_, calculation.equation)) {
    calculation.fault = quote(text) + " is no expression or equation";
  } else if (is_tied(index, -1) || is_tied(index, +1)) {
    calculation.fault = quote(text) + " is only a piece of a calculation";
  }
  return calculation;
}

Segment Prose::segment(std::size_t index) {
  if (index == std::string_view::npos) return {};
  while (index >= segments_.size() && unread_ > 0) read_last_line();
  return index < segments_.size() ? segments_[index] : Segment();
}

void Prose::read_last_line() {
  // A line that opens with `=` goes on from the one above.
  std::size_t start = unread_;
  for (char opening = '\0'; start > 0; --start) {
    const char c = text_[start - 1];
    if ((c == '\n' || c == '\r') && opening != '=') break;
    if (!is_ascii_space(c) && c != '&') opening = c;
  }
  const std::span<char> line = std::span(text_).subspan(start, unread_ - start);
  unread_ = std::max<std::size_t>(start, 1) - 1;
  blank_markup(line);
  const auto first = static_cast<std::ptrdiff_t>(segments_.size());
  segments_.push_back({Segment::Kind::line_break});
  split_line({line.data(), line.size()}, *notation_, segments_);
  std::reverse(segments_.begin() + first, segments_.end());
}

bool Prose::repeats_result(std::size_t index) {
  const Segment own = segment(index);
  if (!own.is_number_alone) return false;
  while (segment(++index).kind == Segment::Kind::line_break) continue;
  const Segment above = segment(index);
  return above.kind == Segment::Kind::equation &&
         (without_space(above.text.substr(above.text.rfind('=') + 1)) == own.text ||
          without_space(above.text.substr(0, above.text.find('='))) == own.text);
}

bool Prose::is_tied(std::size_t index, int direction) {
  const Segment own = segment(index);
  bool has_sign = false;
  bool is_one_line = true;
  for (;;) {
    index += static_cast<std::size_t>(direction);
    const Segment other = segment(index);
    if (other.kind == Segment::Kind::words) return false;
    if (other.kind == Segment::Kind::term) return has_sign;
    if (other.kind >= Segment::Kind::number && !repeats_result(index))
      return has_sign ||
             (direction > 0 ? run_together(other, own, is_one_line) : run_together(own, other, is_one_line));
    has_sign = has_sign || other.kind == Segment::Kind::signs;
    is_one_line = is_one_line && other.kind != Segment::Kind::line_break;
  }
}

}  // namespace getting100
