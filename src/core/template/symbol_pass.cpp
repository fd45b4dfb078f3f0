// The pass has three steps. With `2x ○ 3□ = 40` as the example:
//
// 1. Cut the sides into pieces, and find the symbols that stand between two operands. The table says which of
//    them are signs: here `○`.
// 2. Join the other symbols to the digits that they touch, which gives the tokens `2x`, `○`, `3□` and `40`.
// 3. The table says what each of those other symbols is: `x` is an unknown number, and `□` a digit.
#include "core/template/symbol_pass.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>

#include "core/runtime/text.hpp"
#include "core/runtime/unicode.hpp"
#include "core/template/builder.hpp"
#include "core/template/symbols.hpp"

namespace getting100::templates {
namespace symbols {
namespace {

/// A symbol, or a token of the text between symbols. A symbol counts as a number until it is found to be a
/// sign.
struct Piece {
  [[nodiscard]] bool is(unsigned symbols) const { return symbol && (bit_of(*symbol) & symbols) != 0; }
  [[nodiscard]] bool is_line() const { return symbol == Symbol::Kind::line; }
  [[nodiscard]] bool is_x() const { return token.text == "x" || token.text == "X"; }
  [[nodiscard]] bool is_minus() const {
    return !symbol && token.kind == Token::Kind::sign && token.op == Operator::minus;
  }
  [[nodiscard]] bool is_part_of_number() const {
    return token.kind == Token::Kind::number || token.text == ".";
  }
  [[nodiscard]] bool starts_operand() const {
    return is_part_of_number() || token.kind == Token::Kind::open || token.kind == Token::Kind::fraction ||
           token.kind == Token::Kind::vulgar_fraction || token.op == Operator::sqrt;
  }
  [[nodiscard]] bool ends_operand() const {
    return token.kind == Token::Kind::number || token.kind == Token::Kind::close ||
           token.kind == Token::Kind::exponent || token.kind == Token::Kind::vulgar_fraction ||
           token.op == Operator::factorial || token.op == Operator::double_factorial;
  }

  Token token;
  std::optional<Symbol::Kind> symbol{};
  Position position = alone;
};

/// Whether two neighbours would be parts of one number. A line is never a part.
bool are_joined(const Piece& left, const Piece& right) {
  return are_touching(left.token, right.token) && left.is_part_of_number() && right.is_part_of_number() &&
         !left.is_line() && !right.is_line();
}

class SymbolPass {
 public:
  SymbolPass(std::span<const WrittenSide> sides, std::string_view text, const SymbolSetting& setting)
      : sides_(sides), text_(text), setting_(setting) {}

  std::vector<Token> run() {
    cut_into_pieces();
    find_signs();
    const bool has_points =
        text_.find('.') != std::string_view::npos || text_.find(',') != std::string_view::npos;
    if (!has_points) join_into_tokens();
    // From here on, only the symbols are needed as pieces.
    std::erase_if(pieces_, [](const Piece& piece) { return !piece.symbol; });
    if (has_points) cut_into_tokens();
    if (std::ranges::none_of(pieces_, &Piece::is_part_of_number)) return std::move(tokens_);
    find_positions_in_numbers();
    return with_meanings();
  }

 private:
  [[noreturn]] void refuse(std::string_view place, std::string_view fault) const {
    throw InputError(fmt::format("{} {}", pointed_at(place, text_), fault));
  }
  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
  }

  // Step 1. An end piece stands before and after each side, so every symbol has two neighbours.

  void cut_into_pieces() {
    constexpr std::size_t usual_pieces = 16;
    pieces_.reserve(usual_pieces);
    pieces_.push_back({{Token::Kind::end, {}}});
    for (const WrittenSide& side : sides_) {
      std::string_view rest = side.text;
      do {
        const char* const end = rest.end();
        Piece& piece = pieces_.emplace_back(Piece{take_token(rest, {.mixed_numbers = true})});
        if (piece.token.kind == Token::Kind::number || piece.token.op == Operator::sqrt) continue;
        if (const std::optional<Symbol> symbol = first_symbol({piece.token.text.begin(), end})) {
          piece = {{Token::Kind::number, symbol->text}, symbol->kind};
          rest = {symbol->text.end(), end};
        }
      } while (pieces_.back().token.kind != Token::Kind::end);
    }
  }

  [[nodiscard]] bool is_joined(std::size_t i) const {
    return are_joined(pieces_[i - 1], pieces_[i]) || are_joined(pieces_[i], pieces_[i + 1]);
  }

  /// Whether the `x` of `3x4` multiplies. It does not among letters in lower case that are digits: `six +
  /// 1x2`.
  [[nodiscard]] bool may_x_touch() const {
    bool has_lower_case = false;
    bool has_digits = setting_.has_digit_list;
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      const Piece& piece = pieces_[i];
      if (!piece.is(any_letter) || piece.token.text == "x") continue;
      has_lower_case =
          has_lower_case || kind_of_character(piece.token.text) == CharacterKind::lower_case_letter;
      has_digits = has_digits || piece.symbol == Symbol::Kind::capital || are_joined(piece, pieces_[i + 1]) ||
                   (pieces_[i - 1].symbol && are_joined(pieces_[i - 1], piece));
    }
    return !has_lower_case || !has_digits;
  }

  /// Whether the piece at `i` could itself be a sign, with the operand after it that a sign needs.
  [[nodiscard]] bool leads_to_operand(std::size_t i) const {
    if (pieces_[i].is_line()) return pieces_[i + 1].starts_operand() || pieces_[i + 1].is_minus();
    return (pieces_[i].is(any_blank) || pieces_[i].is_x()) && pieces_[i + 1].starts_operand() &&
           !are_joined(pieces_[i], pieces_[i + 1]);
  }

  /// For a symbol that follows an operand: `between_operands`, `squeezed`, or else `alone` for now.
  [[nodiscard]] Position position_after_operand(std::size_t i, bool x_may_touch) const {
    const Piece& before = pieces_[i - 1];
    const Piece& piece = pieces_[i];
    const Piece& after = pieces_[i + 1];
    const bool touches_before = are_touching(before.token, piece.token);
    // The line of `3 _/4` is the numerator of a mixed number.
    if (piece.is_line()) return after.token.text == "/" ? alone : between_operands;
    if (piece.is(any_letter)) {
      if (!piece.is_x() || (is_joined(i) && (piece.token.text != "x" || !x_may_touch))) return alone;
      // `3 x -2` is a product. `3x - 2`, `3 x - 2` and `3x _ 2` have a letter.
      if (after.is_minus())
        return !touches_before && are_touching(after.token, pieces_[i + 2].token) ? between_operands : alone;
      return after.starts_operand() && !(touches_before && leads_to_operand(i + 1)) ? between_operands
                                                                                    : alone;
    }
    if (!is_joined(i))
      return after.starts_operand() || (after.is_minus() && !touches_before) ? between_operands : alone;
    // It touches a number. In a row of blanks, or beside a point, it is a digit of that number.
    const unsigned row_of = piece.is(circle) ? circle : any_blank;
    const bool is_in_row =
        (before.is(row_of) && are_joined(before, piece)) || (after.is(row_of) && are_joined(piece, after));
    const bool has_sign_after = after.is_line() || (after.is_x() && pieces_[i + 2].starts_operand()) ||
                                (!are_touching(piece.token, after.token) && leads_to_operand(i + 1));
    return piece.is(box | circle) && !is_in_row && after.starts_operand() && !has_sign_after &&
                   !after.token.text.starts_with('.')
               ? squeezed
               : alone;
  }

  void find_signs() {
    const bool x_may_touch = may_x_touch();
    for (std::size_t i = 1; i < pieces_.size(); ++i) {
      Piece& piece = pieces_[i];
      if (!piece.symbol || !pieces_[i - 1].ends_operand()) continue;
      piece.position = position_after_operand(i, x_may_touch);
      if (piece.position == alone) continue;
      if (piece.is_x() && are_joined(pieces_[i - 1], piece) && !pieces_[i - 1].symbol)
        times_after_digit_ = piece.token.text;
      piece.token.kind = Token::Kind::sign;
    }
    for (std::size_t i = 1; i < pieces_.size(); ++i) {
      if (const auto symbol = pieces_[i].symbol; symbol && pieces_[i].is(box | circle) && is_joined(i))
        digit_kinds_ |= bit_of(*symbol);
      const auto is_letter_at_blank = [](const Piece& letter, const Piece& blank) {
        return letter.is(any_letter) && letter.position == alone && blank.is(any_blank);
      };
      if (are_touching(pieces_[i - 1].token, pieces_[i].token) &&
          (is_letter_at_blank(pieces_[i - 1], pieces_[i]) || is_letter_at_blank(pieces_[i], pieces_[i - 1])))
        has_letter_at_blank_ = true;
    }
    for (Piece& piece : pieces_) {
      if (!piece.symbol || piece.position == alone) continue;
      const Meaning meaning =
          meaning_of(*piece.symbol, piece.position, piece.is(digit_kinds_) ? digit_elsewhere : always);
      if (meaning == Meaning::ambiguous) refuse_boxes(piece);
      if (meaning == Meaning::digit) piece.token.kind = Token::Kind::number;
      if (meaning == Meaning::times) piece.token.op = Operator::times;
      if (meaning == Meaning::sign) piece.token.role = Token::Role::sign_blank;
    }
  }

  [[noreturn]] void refuse_boxes(const Piece& first) const {
    const auto spelled_with = [&](std::string_view blank) {
      std::string spelled;
      const char* copied = text_.begin();
      for (const Piece& piece : pieces_) {
        if (!piece.is(box) || piece.position != squeezed) continue;
        spelled.append(copied, piece.token.text.begin()).append(blank);
        copied = piece.token.text.end();
      }
      return quote(spelled.append(copied, text_.end()));
    };
    refuse(
        first.token.text,
        fmt::format(
            "may be a digit or an operator: expected ? for a digit, as in {}, or _ for an operator, as in {}",
            spelled_with("?"), spelled_with("_")));
  }

  // Step 2.

  void join_into_tokens() {
    tokens_.reserve(pieces_.size());
    for (const Piece& piece : std::span(pieces_).subspan(1)) {
      Token* const last = tokens_.empty() ? nullptr : &tokens_.back();
      if (last != nullptr && last->kind == Token::Kind::number && piece.is_part_of_number() &&
          are_touching(*last, piece.token)) {
        last->text = {last->text.begin(), piece.token.text.end()};
      } else {
        tokens_.push_back(piece.token);
      }
    }
  }

  /// For a text with points or commas, whose numbers may be as involved as `1,000.\overline{A}`. `take_token`
  /// knows those forms, so it gets a copy of the text in which each symbol is digits or a sign.
  void cut_into_tokens() {
    // The copy has a byte for each byte of the text, so a token lies at the same offset in both.
    std::string stand_in(text_);
    const auto overwrite = [&](std::string_view part, char with) {
      std::fill_n(&stand_in[offset_of(part)], part.size(), with);
    };
    for (const std::string_view separator : thousands_separators_in(text_)) overwrite(separator, '1');
    for (const Piece& piece : pieces_)
      overwrite(piece.token.text, piece.token.kind == Token::Kind::sign ? '+' : '1');

    tokens_.reserve(pieces_.capacity());
    auto next = pieces_.begin();
    for (const WrittenSide& side : sides_) {
      std::string_view rest = std::string_view(stand_in).substr(offset_of(side.text), side.text.size());
      do {
        Token& token = tokens_.emplace_back(take_token(rest, {.mixed_numbers = true}));
        token.text =
            text_.substr(static_cast<std::size_t>(token.text.data() - stand_in.data()), token.text.size());
        for (; next != pieces_.end() && next->token.text.begin() < token.text.end(); ++next) {
          if (next->token.kind != Token::Kind::sign) continue;
          rest.remove_prefix(next->token.text.size() - 1);
          token = next->token;
        }
      } while (tokens_.back().kind != Token::Kind::end);
    }
  }

  // Step 3.

  /// The symbols within a token.
  [[nodiscard]] std::span<Piece> symbols_in(const Token& token) {
    const auto start_of = [](const Piece& piece) { return piece.token.text.begin(); };
    return {std::ranges::lower_bound(pieces_, token.text.begin(), {}, start_of),
            std::ranges::lower_bound(pieces_, token.text.end(), {}, start_of)};
  }

  /// How many tokens the mixed number has that starts at this number: 4 for `3 1/2`, 2 for `3½`, and else 0.
  [[nodiscard]] std::size_t size_of_mixed_number(std::size_t i) {
    if (tokens_[i + 1].kind == Token::Kind::vulgar_fraction) return 2;
    if (tokens_[i + 1].kind != Token::Kind::number || tokens_[i + 2].text != "/") return 0;
    // `2 x/3` has a coefficient.
    const std::span<const Piece> top = symbols_in(tokens_[i + 1]);
    return top.size() == 1 && top[0].symbol == Symbol::Kind::small_letter && symbols_in(tokens_[i]).empty()
               ? 0
               : 4;
  }

  void find_positions_in_numbers() {
    std::size_t end_of_mixed_number = 0;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const Token& number = tokens_[i];
      if (number.kind != Token::Kind::number) continue;
      end_of_mixed_number = std::max(end_of_mixed_number, i + size_of_mixed_number(i));
      const std::span<Piece> symbols = symbols_in(number);
      for (Piece& piece : symbols) {
        const std::string_view own = piece.token.text;
        if (piece.is_line() && own.size() < number.text.size())
          refuse(own, "touches a number: expected ? for each missing digit, or a space and a sign");
        const bool ends_number =
            i >= end_of_mixed_number && symbols.size() == 1 && own.end() == number.text.end();
        piece.position = !ends_number                                                ? within_number
                         : own.size() == number.text.size()                          ? alone
                         : piece.is(any_letter) && is_digit(*std::prev(own.begin())) ? after_coefficient
                                                                                     : within_number;
      }
    }
  }

  [[nodiscard]] unsigned circumstances() const {
    bool has_letters = false;
    bool has_digit_letters = setting_.has_digit_list || has_letter_at_blank_;
    std::size_t to_fill = 0;
    for (const Piece& piece : pieces_) {
      if (piece.token.op == Operator::times) continue;
      ++to_fill;
      if (!piece.is(any_letter)) continue;
      has_letters = true;
      has_digit_letters =
          has_digit_letters || piece.symbol == Symbol::Kind::capital || piece.position == within_number;
    }
    const auto if_so = [](bool is_so, Circumstance circumstance) -> unsigned {
      return is_so ? circumstance : always;
    };
    return if_so(setting_.has_digit_list, digit_list) | if_so(setting_.has_number_list, number_list) |
           if_so(has_letters && !has_digit_letters, algebra) |
           if_so(to_fill == 1 && setting_.is_one_equation, sole_blank) |
           if_so(digit_kinds_ != 0, digit_elsewhere);
  }

  /// Refuses a product that print may group in two ways. `tokens` end with its coefficient.
  void check_coefficient(std::span<const Token> tokens, std::string_view letter) const {
    if (tokens.size() < 2) return;
    const Token& sign = tokens[tokens.size() - 2];
    const bool is_slash = sign.text == "/" && are_touching(sign, tokens.back());
    if (!is_slash && sign.op != Operator::power && sign.op != Operator::sqrt) return;
    const std::string_view number = tokens.back().text;
    const bool has_left = sign.op != Operator::sqrt && tokens.size() > 2 &&
                          tokens[tokens.size() - 3].kind == Token::Kind::number;
    const std::string_view left = has_left                    ? tokens[tokens.size() - 3].text
                                  : sign.op == Operator::sqrt ? ""
                                                              : "...";
    refuse({number.begin(), letter.end()},
           fmt::format("may be grouped in two ways: expected {0}{1}({2}{3}), or ({0}{1}{2}){3}", left,
                       sign.text, number, letter));
  }

  /// The tokens, with their roles, and with a `*` between each coefficient and its letter.
  std::vector<Token> with_meanings() {
    const unsigned present = circumstances();
    std::vector<Token> result;
    result.reserve(tokens_.size());
    for (Token token : tokens_) {
      const std::span<const Piece> symbols =
          token.kind == Token::Kind::number ? symbols_in(token) : std::span<Piece>();
      const std::optional<Symbol::Kind> kind = symbols.empty() ? std::nullopt : symbols[0].symbol;
      const Meaning meaning = kind ? meaning_of(*kind, symbols[0].position, present) : Meaning::digit;
      if (meaning != Meaning::digit) {
        const Piece& piece = symbols[0];
        if (piece.token.text == "x" && !times_after_digit_.empty() && (present & algebra) != 0)
          refuse(times_after_digit_,
                 "may be the unknown or a sign: expected x * for the unknown, or * for the sign");
        if (piece.position == after_coefficient)
          result.push_back({Token::Kind::number, {token.text.begin(), piece.token.text.begin()}});
        const bool has_coefficient =
            piece.is(any_letter) && (present & algebra) != 0 && !result.empty() &&
            (result.back().kind == Token::Kind::vulgar_fraction ||
             (result.back().kind == Token::Kind::number && symbols_in(result.back()).empty()));
        if (has_coefficient) {
          check_coefficient(result, piece.token.text);
          result.push_back(
              {Token::Kind::sign, piece.token.text, Operator::times, true, Token::Role::coefficient});
        }
        token = piece.token;
        // With a list, the unknowns come from it.
        if (meaning == Meaning::unknown_number && !setting_.has_number_list)
          token.role = Token::Role::unknown_number;
      }
      result.push_back(token);
    }
    return result;
  }

  std::span<const WrittenSide> sides_;
  std::string_view text_;
  SymbolSetting setting_;
  std::vector<Piece> pieces_;
  std::vector<Token> tokens_;
  unsigned digit_kinds_ = 0;            // those of boxes and circles that can only be digits
  bool has_letter_at_blank_ = false;    // they touch, as in `a_b`
  std::string_view times_after_digit_;  // an `x` that multiplies as in `2x(3 + 4)`, if there is one
};

}  // namespace
}  // namespace symbols

std::vector<Token> tokens_of_sides(std::span<const WrittenSide> sides, std::string_view text,
                                   const SymbolSetting& setting) {
  return symbols::SymbolPass(sides, text, setting).run();
}

}  // namespace getting100::templates
