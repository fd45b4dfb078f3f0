#include "check/reply/segments.hpp"

#include <algorithm>
#include <span>

#include "check/reply/phrases.hpp"
#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

using Kind = Token::Kind;

/// Signs that no expression has, but that tie numbers together all the same.
constexpr auto other_signs = std::to_array<std::string_view>(
    {"=", "%", "≠", "≈", "±", "\\ne", "\\neq", "\\approx", "\\pm", "\\sqrt["});

/// Words for arithmetic that the checker does not read. A calculation beside such a word is only a piece.
constexpr auto arithmetic_words = std::to_array<std::string_view>(
    {"plus", "minus", "times", "multiplied", "over", "divided", "mod", "modulo", "squared", "cubed",
     "factorial", "\\over", "\\mod", "\\bmod", "\\pmod", "\\pi"});
/// Likewise, as ranges of characters: fractions, Greek, other scripts' digits, raised and lowered signs,
/// mathematical signs but for `∎`, `∴` and `∵`, heavy signs, and mathematical type.
constexpr auto arithmetic_signs =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"¼", "¾"},
                                                                  {"⅐", "↋"},
                                                                  {"Α", "ω"},
                                                                  {"\u0660", "\u0669"},
                                                                  {"\u06F0", "\u06F9"},
                                                                  {"०", "९"},
                                                                  {"⁄", "⁄"},
                                                                  {"⁰", "ₜ"},
                                                                  {"∀", "∍"},
                                                                  {"∏", "∳"},
                                                                  {"∶", "⋿"},
                                                                  {"✖", "✖"},
                                                                  {"➕", "➗"},
                                                                  {"𝐀", "𝟿"}});

bool is_unread_arithmetic(std::string_view word) {
  if (!is_ascii(word[0]))
    return std::ranges::any_of(arithmetic_signs,
                               [&](auto range) { return word >= range.first && word <= range.second; });
  return std::ranges::any_of(
      arithmetic_words, [&](std::string_view row) { return std::ranges::equal(word, row, {}, lower_case); });
}

bool touch(const Token& left, const Token& right) {
  return left.text.end() == right.text.begin();
}

bool is_letters(const Token& token) {
  return token.kind == Kind::unknown && is_ascii_letter(token.text[0]);
}

/// A sign that is never punctuation, as `-`, `*` and `:` may be.
bool needs_two_operands(const Token& token) {
  return token.kind == Kind::sign && !is_unary(token.op) && token.text.find_first_of("-*:") != 0;
}

bool is_equals(const Token& token) {
  return token.text == "=";
}

bool is_factorial(const Token& token) {
  return token.text.starts_with('!');
}

bool is_word(const Token& token) {
  return token.kind == Kind::unknown && std::ranges::find(other_signs, token.text) == other_signs.end();
}

/// Whether the token can open an operand, as `(`, `-` and `√` can.
bool is_prefix(const Token& token) {
  return token.kind == Kind::open || token.kind == Kind::fraction ||
         (token.kind == Kind::sign && (token.op == Operator::minus || token.op == Operator::sqrt));
}

bool is_suffix(const Token& token) {
  return token.kind == Kind::close || token.kind == Kind::exponent || is_factorial(token);
}

/// The part of a run of numbers, signs and brackets that may be a calculation. It reaches from the first
/// number to the last, and outwards as far as an expression can. Of `: ((1 + 2) * 8 = 24) -` it is `(1 + 2) *
/// 8 = 24`.
std::span<const Token> widest_part(std::span<const Token> run) {
  const auto is_number = [](const Token& token) { return token.kind == Kind::number; };
  const auto first_number = std::ranges::find_if(run, is_number);
  if (first_number == run.end()) return {};
  const auto past_numbers = std::ranges::find_if(run.rbegin(), run.rend(), is_number).base();
  auto begin = first_number;
  while (begin != run.begin() && is_prefix(begin[-1])) --begin;
  auto end = past_numbers;
  while (end != run.end() && is_suffix(*end)) ++end;
  // A bracket that has no partner on its side of an `=` belongs to the prose.
  const auto depth_of = [](const Token& token) {
    return token.kind == Kind::open ? 1 : token.kind == Kind::close ? -1 : 0;
  };
  int depth = 0;
  int lowest = 0;
  for (auto token = first_number; token != end && !is_equals(*token); ++token)
    lowest = std::min(lowest, depth += depth_of(*token));
  auto kept_begin = first_number;
  while (kept_begin != begin && (lowest += depth_of(kept_begin[-1])) <= 0) --kept_begin;
  depth = 0;
  for (auto token = kept_begin; token != past_numbers; ++token)
    depth = is_equals(*token) ? 0 : depth + depth_of(*token);
  auto kept_end = past_numbers;
  while (kept_end != end && (depth += depth_of(*kept_end)) >= 0) ++kept_end;
  return {kept_begin, kept_end};
}

Segment::Kind kind_of(std::span<const Token> part) {
  bool calculates = false;
  for (std::size_t i = 0; i < part.size(); ++i) {
    const Token& token = part[i];
    const bool follows_operand = i > 0 && (part[i - 1].kind == Kind::number || is_suffix(part[i - 1]));
    const bool precedes_operand =
        i + 1 < part.size() && (part[i + 1].kind == Kind::number || is_prefix(part[i + 1]));
    if (is_equals(token) && follows_operand && precedes_operand) return Segment::Kind::equation;
    const bool joins = token.kind == Kind::sign || token.kind == Kind::open;
    calculates = calculates || (joins && follows_operand && precedes_operand) || token.op == Operator::sqrt ||
                 is_factorial(token) || token.kind == Kind::exponent ||
                 (token.kind == Kind::number && i > 0 && part[i - 1].kind == Kind::close);
  }
  return calculates ? Segment::Kind::expression : Segment::Kind::number;
}

/// Collects numbers, signs and brackets into a run. A word ends the run, whose widest part becomes a segment.
class LineSplitter {
 public:
  LineSplitter(const Notation& notation, std::vector<Segment>& segments)
      : notation_(&notation), segments_(&segments) {}

  void split(std::string_view rest) {
    Token previous{Kind::end, {}};
    for (Token next = take_token(rest, notation_->dialect); next.kind != Kind::end;) {
      const Token token = std::exchange(next, take_token(rest, notation_->dialect));
      if (is_space_between(token, next) || is_dash(previous, token, next)) {
        end_run();
      } else if (is_word(token) || is_article(token, next)) {
        end_run();
        add_word(previous, token, next);
      } else {
        if (starts_anew(token)) end_run();
        run_.push_back(token);
      }
      previous = token;
    }
    end_run();
  }

 private:
  /// Whether the token counts as white space. A `!` that ends a sentence does. So does the comma of `4 *
  /// 6,5`: it may be a decimal comma, and as white space it leaves `4 * 6` tied to the 5.
  [[nodiscard]] bool is_space_between(const Token& token, const Token& next) const {
    if (token.text == ",")
      return !run_.empty() && touch(run_.back(), token) && next.kind == Kind::number && touch(token, next);
    const bool sentence_goes_on = (next.kind == Kind::sign && !is_factorial(next)) ||
                                  (next.kind == Kind::unknown && !is_word(next)) || next.kind == Kind::close;
    return is_factorial(token) && !notation_->has_factorial && !sentence_goes_on;
  }

  /// Whether the token is a dash and not a minus, as in `Here goes - 4 * 6`.
  [[nodiscard]] bool is_dash(const Token& previous, const Token& token, const Token& next) const {
    return token.text == "-" && previous.kind == Kind::unknown && run_.empty() &&
           segments_->back().kind == Segment::Kind::words &&
           (is_letters(previous) || !is_ascii(previous.text[0])) && !touch(previous, token) &&
           !touch(token, next);
  }

  /// Whether the token is the article of `a product`, which the 24 game would otherwise read as an ace.
  static bool is_article(const Token& token, const Token& next) {
    return token.text == "a" && is_letters(next);
  }

  /// Adds a term. A number that touches the term is tied to it, as if by a sign: the 2 of `2a`.
  void add_term(bool ties_left, bool ties_right) {
    if (ties_left) segments_->push_back({Segment::Kind::signs});
    segments_->push_back({Segment::Kind::term});
    if (ties_right) segments_->push_back({Segment::Kind::signs});
  }

  void add_word(const Token& previous, const Token& word, const Token& next) {
    if (is_unread_arithmetic(word.text) ||
        (word.text == "by" && is_letters(previous) && is_unread_arithmetic(previous.text)))
      return add_term(true, true);
    if (is_letters(word)) {
      const bool ties_left = touch(previous, word) && (previous.kind == Kind::number ||
                                                       (is_suffix(previous) && !is_factorial(previous)));
      const bool ties_right = touch(word, next) && (next.kind == Kind::number || next.text == "(");
      const bool is_variable = word.text.size() == 1 &&
                               (previous.kind == Kind::sign || next.kind == Kind::sign) &&
                               !is_letters(next) && next.text != "'";
      if (ties_left || ties_right || is_variable) return add_term(ties_left, ties_right);
    }
    if (segments_->back().kind != Segment::Kind::words) segments_->emplace_back();
  }

  /// Whether two operands meet, with no bracket to make a product of them.
  [[nodiscard]] bool starts_anew(const Token& token) const {
    const bool is_operand =
        token.kind == Kind::number || token.kind == Kind::fraction || token.op == Operator::sqrt;
    return is_operand && !run_.empty() && run_.back().kind != Kind::close &&
           (run_.back().kind == Kind::number || is_suffix(run_.back()));
  }

  /// Adds what a run has before or after its calculation. Brackets that enclose the calculation, the
  /// `harmless` kind, are only punctuation. Any other sign or bracket may tie the calculation to its
  /// neighbour.
  void add_signs(std::span<const Token> tokens, Kind harmless) {
    // In `4 * 6 + one`, the word is an operand.
    if (tokens.size() == 1 && needs_two_operands(tokens[0])) return add_term(true, true);
    if (!std::ranges::all_of(tokens, [&](const Token& token) { return token.kind == harmless; }))
      segments_->push_back({Segment::Kind::signs});
  }

  void end_run() {
    if (run_.empty()) return;
    const std::span<const Token> run = run_;
    const std::span<const Token> part = widest_part(run);
    if (part.empty()) {
      segments_->push_back({Segment::Kind::signs});
    } else {
      add_signs({run.data(), part.data()}, Kind::open);
      segments_->push_back({.kind = kind_of(part),
                            .text = {part.front().text.begin(), part.back().text.end()},
                            .opens_with_sign = part[0].kind == Kind::sign && part[0].op == Operator::minus});
      add_signs({part.data() + part.size(), run.data() + run.size()}, Kind::close);
    }
    run_.clear();
  }

  const Notation* notation_;
  std::vector<Segment>* segments_;
  std::vector<Token> run_;  // of numbers, signs and brackets
};

}  // namespace

void split_line(std::string_view line, const Notation& notation, std::vector<Segment>& segments) {
  line = without_space(line);
  const std::size_t bullet = bullet_size(line, notation.has_minus);
  const bool looks_like_sign = bullet > 0 && (line[0] == '-' || line[0] == '*');
  // The `2.` of a numbered list also counts as a number. If the line above ends in a sign, as `4 * 6 +` does,
  // that ties its calculation to the 2.
  if (bullet > 0 && is_digit(line[0])) segments.push_back({Segment::Kind::number});
  if (bullet > 0 && !looks_like_sign) segments.emplace_back();
  const std::size_t first = segments.size();
  LineSplitter(notation, segments).split(line.substr(bullet));
  if (first == segments.size()) return;
  Segment& opening = segments[first];
  opening.has_bullet = bullet > 0;
  opening.opens_with_sign = opening.opens_with_sign || looks_like_sign;
  opening.is_number_alone = opening.kind == Segment::Kind::number && first + 1 == segments.size();
}

}  // namespace getting100
