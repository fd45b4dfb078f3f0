// Reads sums and long multiplications as they are set in columns. They are only another way to write
// statements, which go to the TemplateBuilder as those of read_template.cpp do:
//
//       ABC
//     x  DE      ABC * DE = JKLMN, which a solution shows,
//     -----
//      FGHI      and ABC * E = FGHI; ABC * D = OPQR, which it does not
//     OPQR
//     -----
//     JKLMN
//
// The rules cut the lines into blocks: the operands, any partial products, and the total. Each row is then
// read as one number and perhaps a sign. Only the partial products are read by their place on the line.
#include "core/template/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "core/expression/characters.hpp"
#include "core/expression/writer.hpp"
#include "core/runtime/text.hpp"
#include "core/runtime/unicode.hpp"
#include "core/template/builder.hpp"

namespace getting100::templates {
namespace {

/// As `+----`, whose dashes must not pass for minus signs.
bool is_rule_after_sign(std::string_view line) {
  return take_token(line).kind == Token::Kind::sign && is_rule(line);
}

/// Whether the text has only digits, points, letters, and blanks that stand for one digit.
bool has_only_places(std::string_view text) {
  while (!text.empty()) {
    const std::optional<Symbol> symbol = first_symbol(text);
    if (symbol ? symbol->kind == Symbol::Kind::line : !is_digit(text[0]) && text[0] != '.') return false;
    text.remove_prefix(symbol ? symbol->text.size() : 1);
  }
  return true;
}

/// `___` or `_ _ _`, to write a number on.
bool is_writing_line(std::string_view text) {
  return text.find_first_not_of("_ \t") == std::string_view::npos;
}

std::string_view last_character(std::string_view text) {
  while (first_character(text).size() < text.size()) text.remove_prefix(first_character(text).size());
  return text;
}

struct ColumnRow {
  /// The column in which the number ends.
  [[nodiscard]] std::size_t end() const { return width_of({line.begin(), text.end()}); }

  std::string_view text;  // without a sign after the number
  std::string_view line;
  std::optional<Token> sign{};
  std::optional<Token> sign_after{};  // until it is given to this row or the next
  bool is_missing = false;            // a total that is asked for
  Numeral number{};
  std::size_t shift = 0;  // how many places left of the units it is printed
};

using ColumnRows = std::vector<ColumnRow>;

class ColumnReader {
 public:
  ColumnReader(std::string_view text, const Rules& rules)
      : builder_(text, rules),
        text_(text),
        x_is_times_(!has_lower_case_besides_x(text)),
        has_number_list_(!rules.given.from.empty()) {}

  Template read() {
    read_rows();
    if (is_long()) check_alignment();
    add_equation();
    if (is_long()) add_partial_products();
    Template result = builder_.finish();
    if (result.has_missing_number && result.blanks.size() > 1) {
      builder_.fail(
          rules_.back(),
          "has no total below it, and blanks above: expected a ? or letter for each digit of the total");
    }
    result.rows = printed_rows();
    return result;
  }

  /// An answer need not be aligned: its first line has often lost its spaces.
  FilledColumns read_filled() {
    read_rows();
    add_equation();
    FilledColumns filled{builder_.finish()};
    for (std::size_t place = 0; is_long() && place < blocks_[1].size(); ++place)
      filled.partial_products.push_back(blocks_[1][place].number.shape);
    return filled;
  }

 private:
  [[nodiscard]] bool is_long() const { return blocks_.size() == 3; }

  void read_rows() {
    for (const std::string_view line : pieces(text_, "\r\n")) add_line(line);
    end_blocks();
    if (blocks_.size() > 3)
      builder_.fail(rules_[2], "is a third rule: expected one, or two for a long multiplication");
    if (blocks_[0].size() < 2 || (is_long() && blocks_[0].size() > 2))
      builder_.fail(rules_[0], is_long() ? "is under no product: expected two numbers above it"
                                         : "is under too little: expected two numbers or more above it");
    if (blocks_.back().size() != 1)
      builder_.fail(rules_.back(), "ends the working: expected one number below it");
    for (ColumnRows& block : blocks_) {
      for (ColumnRow& row : block) {
        if (&block != &blocks_.back()) take_sign_after(row);
        read_row(row);
      }
      place_signs_after(block);
    }
    if (is_long()) check_product();
  }

  void add_line(std::string_view line) {
    const std::string_view text = without_space(line);
    if (text.empty()) return;
    const bool is_under_rule = !rules_.empty() && blocks_.back().empty();
    if (is_under_rule && is_writing_line(text)) {
      blocks_.back().push_back({.text = text, .line = line, .is_missing = true});
    } else if (is_rule(text)) {
      if (is_under_rule) return;  // a double rule
      rules_.push_back(text);
      blocks_.emplace_back();
    } else if (is_rule_after_sign(text)) {
      builder_.fail(text, "has a sign before its rule: expected the sign before a number");
    } else {
      blocks_.back().push_back({text, line});
    }
  }

  /// A rule on the last line closes the sum if a total stands above it. Otherwise it asks for the total.
  void end_blocks() {
    if (!blocks_.back().empty()) return;
    if (blocks_.size() > 2 && blocks_[blocks_.size() - 2].size() == 1) {
      blocks_.pop_back();
      rules_.pop_back();
    } else {
      blocks_.back().push_back({.text = rules_.back(), .line = rules_.back(), .is_missing = true});
    }
  }

  /// Whether the `x` or `X` that ends a row multiplies, as in `34 x`. It may also be a digit, as in `SIX`.
  [[nodiscard]] bool ends_with_times(const ColumnRow& row) const {
    const auto has_sign = [&](const ColumnRow& each) {
      std::string_view first = each.text;
      std::string_view last = last_character(each.text);
      return each.sign_after || take_token(first).kind == Token::Kind::sign ||
             (!is_ascii_letter(last[0]) && take_token(last).kind == Token::Kind::sign);
    };
    const bool is_factor = blocks_[0].size() == 2 && (&row == blocks_[0].data() || &row == &blocks_[0][1]);
    if (!is_factor || std::ranges::any_of(blocks_[0], has_sign)) return false;
    const std::string_view before = row.text.substr(0, row.text.size() - 1);
    const std::string_view number = without_space(before);
    if (number.size() < before.size() && count_characters(number) > 1 &&
        number.find(' ') == std::string_view::npos)
      return true;
    if (row.text.back() != 'x' || !x_is_times_ || std::ranges::count(text_, 'x') > 1) return false;
    builder_.fail(row.text.substr(before.size()),
                  "may be a letter or a sign: expected × for a product, or a + for a sum");
  }

  /// Takes the sign off `278 +`, and the `=` off `278 =`.
  void take_sign_after(ColumnRow& row) const {
    const std::string_view last = last_character(row.text);
    if (last.size() == row.text.size()) return;
    std::string_view rest = last;
    Token token = take_token(rest);
    if (last == "x" || last == "X") {
      if (!ends_with_times(row)) return;
      token = {Token::Kind::sign, last, Operator::times};
    }
    if (token.kind == Token::Kind::sign && !is_unary(token.op)) {
      row.sign_after = token;
    } else if (last != "=" || &row != &blocks_[0].back()) {
      return;
    }
    row.text = without_space({row.text.begin(), last.begin()});
  }

  /// A sign after a number belongs to that number, as in `345 / 278 -`. But where the first row has one, as
  /// in `345 - / 278 =`, each leads on to the next row.
  void place_signs_after(ColumnRows& rows) const {
    const bool leads_on = rows[0].sign_after.has_value();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::optional<Token> after = rows[i].sign_after;
      if (!after) continue;
      const Token sign = *after;
      const std::size_t owner = i + (leads_on ? 1 : 0);
      if (owner == rows.size() && sign.op == Operator::plus) continue;
      if (owner == rows.size() || rows[owner].sign.value_or(sign).op != sign.op)
        builder_.fail(sign.text, "is a sign too many: expected one for each number after the first");
      if (!leads_on && sign.op != Operator::plus && !rows.back().sign_after && !rows.back().sign)
        builder_.fail(sign.text, "may be for its own line or the next: expected it before its number");
      rows[owner].sign = sign;
    }
  }

  /// Whether the `x` or `X` that opens a row multiplies. It may also be the first letter of `X M A S`.
  [[nodiscard]] bool opens_with_times(const ColumnRow& row) const {
    const std::span<const ColumnRow> operands = blocks_[0];
    const bool may_have_sign =
        std::ranges::any_of(operands.subspan(1), [&](const ColumnRow& each) { return &each == &row; });
    if (!may_have_sign || row.text.size() == 1) return false;
    if (row.text[0] == 'x' && x_is_times_) return true;
    if (!is_ascii_space(row.text[1])) return false;
    const bool is_evenly_spaced =
        row.text.size() > 3 && !is_ascii_space(row.text[2]) && is_ascii_space(row.text[3]);
    if (!is_evenly_spaced || blocks_.size() == 3) return true;
    if (std::ranges::any_of(operands, [](const ColumnRow& each) { return each.text[0] == '+'; }))
      return false;
    builder_.fail(row.text.substr(0, 1),
                  "may be a letter or a sign: expected × for a product, or a + before it");
  }

  void read_row(ColumnRow& row) {
    if (row.is_missing && &row == blocks_.back().data()) {
      row.number = builder_.read_numeral("_", row.text, !has_number_list_);
      return;
    }
    std::string_view rest = row.text;
    const Token first = take_token(rest);
    const bool is_result = &row == blocks_.back().data();
    const bool is_sign = first.kind == Token::Kind::sign && !is_unary(first.op) &&
                         (!is_ascii_letter(first.text[0]) || opens_with_times(row));
    if (is_sign) row.sign = first;
    if (!is_sign && !(is_result && first.text == "=")) rest = row.text;
    std::string shape;
    std::ranges::remove_copy_if(rest, std::back_inserter(shape), is_ascii_space);
    if (!is_writing_line(shape)) std::ranges::replace(shape, '_', '?');
    const std::size_t point = shape.find('.');
    if (shape.empty() || shape.back() == '.' || point != shape.rfind('.') || !has_only_places(shape))
      builder_.fail(row.text, "is no row of a column: expected one number, perhaps with a sign");
    if (point != std::string::npos && blocks_.size() == 3)
      builder_.fail(row.text, "has a point: expected whole numbers in a long multiplication");
    const bool opens_side = is_result || &row == blocks_[0].data();
    if (is_sign && opens_side && facts(first.op).direct != Operator::plus)
      builder_.fail(first.text, "is out of place: expected a number on a line before it");
    row.number = builder_.read_numeral(shape, row.text);
  }

  void check_product() {
    ColumnRow& multiplier = blocks_[0][1];
    const std::size_t digits = multiplier.number.shape.size();
    if (blocks_[1].size() != digits) {
      builder_.fail(rules_[0], "starts the partial products: expected " + std::to_string(digits) +
                                   ", one for each digit of the multiplier, not " +
                                   std::to_string(blocks_[1].size()));
    }
    for (const ColumnRows& block : blocks_) {
      for (const ColumnRow& row : block) {
        if (row.sign && row.sign->op != (&row == &multiplier ? Operator::times : Operator::plus))
          builder_.fail(row.sign->text, "is out of place: with two rules, expected a long multiplication");
      }
    }
    multiplier.sign = {Token::Kind::sign, multiplier.text, Operator::times};
  }

  /// Sets the shift of each partial product. One that ends under the units includes its zeros. One that
  /// leaves them out ends as many places to the left, where a place may be several columns wide.
  void check_alignment() {
    const std::size_t units = blocks_[0][1].end();
    const auto refuse = [&](const ColumnRow& row) {
      builder_.fail(row.text,
                    fmt::format("is not in its place: expected the lines of a long multiplication to be "
                                "aligned on the right, here with {}",
                                quote(blocks_[0][1].text)));
    };
    for (const ColumnRows& block : blocks_) {
      if (!block[0].is_missing && block[0].end() != units) refuse(block[0]);
    }
    std::size_t place_width = 0;
    for (std::size_t place = 1; place < blocks_[1].size(); ++place) {
      ColumnRow& row = blocks_[1][place];
      if (row.end() == units) continue;
      if (row.end() > units) refuse(row);
      if (place_width == 0) place_width = (units - row.end()) / place;
      if (units - row.end() != place * place_width) refuse(row);
      row.shift = place;
    }
  }

  void add_first_operand(const ColumnRow& row) {
    builder_.add_numeral(row.number);
    if (row.sign && row.sign->op == Operator::minus)
      builder_.apply({Token::Kind::sign, row.text, Operator::negate});
  }

  /// Each line works on all above it.
  void add_equation() {
    const ColumnRows& rows = blocks_[0];
    add_first_operand(rows[0]);
    for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
      const auto next =
          std::find_if(row, rows.end(), [](const ColumnRow& each) { return each.sign.has_value(); });
      builder_.add_numeral(row->number);
      const Token plus{Token::Kind::sign, row->text, Operator::plus};
      builder_.apply(next == rows.end() ? plus : next->sign.value_or(plus));
    }
    builder_.end_side(Relation::none, Grouping::left_to_right);
    add_first_operand(blocks_.back()[0]);
    builder_.end_side(Relation::equal, Grouping::usual);
  }

  void add_partial_products() {
    const Numeral& multiplier = blocks_[0][1].number;
    for (std::size_t place = 0; place < blocks_[1].size(); ++place) {
      const ColumnRow& row = blocks_[1][place];
      const std::size_t digit = multiplier.shape.size() - 1 - place;
      const std::size_t zeros = place - row.shift;
      builder_.add_numeral(blocks_[0][0].number);
      builder_.add_numeral(Numeral::of(multiplier.shape[digit] + std::string(zeros, '0'),
                                       multiplier.places[digit] + std::string(zeros, 0)));
      builder_.apply({Token::Kind::sign, row.text, Operator::times});
      builder_.end_side(Relation::none, Grouping::usual, true);
      builder_.add_numeral(row.number);
      builder_.end_side(Relation::equal, Grouping::usual, true);
    }
  }

  /// With the units, or the points, under each other.
  [[nodiscard]] std::vector<std::string> printed_rows() const {
    const auto decimals = [](const ColumnRow& row) {
      return row.number.shape.size() - std::min(row.number.shape.find('.'), row.number.shape.size());
    };
    const auto before_point = [&](const ColumnRow& row) {
      return row.number.shape.size() - decimals(row) + row.shift;
    };
    std::size_t left = 0;
    std::size_t right = 0;
    for (const ColumnRows& block : blocks_) {
      for (const ColumnRow& row : block) {
        left = std::max(left, before_point(row));
        right = std::max(right, decimals(row));
      }
    }
    std::vector<std::string> printed;
    for (const ColumnRows& block : blocks_) {
      if (!printed.empty()) printed.emplace_back();
      for (std::size_t cell = 0; !printed.empty() && cell <= left + right; ++cell) printed.back() += "─";
      for (const ColumnRow& row : block) {
        if (row.is_missing) {
          printed.emplace_back("□");
          continue;
        }
        printed.push_back((row.sign ? std::string(sign_of(row.sign->op, Signs::unicode)) : " ") +
                          std::string(left - before_point(row), ' ') + row.number.printed +
                          std::string(row.shift + right - decimals(row), ' '));
      }
    }
    return printed;
  }

  TemplateBuilder builder_;
  std::string_view text_;
  bool x_is_times_;
  bool has_number_list_;
  std::vector<std::string_view> rules_;
  std::vector<ColumnRows> blocks_{1};  // the rows above, between and below the rules
};

}  // namespace

bool is_in_columns(std::string_view text) {
  return has_line_break(text) && std::ranges::any_of(pieces(text, "\r\n"), [](std::string_view line) {
           return is_rule(line) || is_rule_after_sign(line);
         });
}

Template read_columns(std::string_view text, const Rules& rules) {
  if (rules.grouping == Grouping::any)
    throw RuleError{"", "parens", " is not for columns, in which each line works on all above it"};
  return ColumnReader(text, rules).read();
}

FilledColumns read_filled_columns(std::string_view text) {
  const Rules rules({.reuse = true});
  return ColumnReader(text, rules).read_filled();
}

}  // namespace getting100::templates
