// Sums and long multiplications as they are set in columns. They are only another way to write statements:
//
//       ABC
//     x  DE      ABC * DE = JKLMN, which a solution shows,
//     -----
//      FGHI      and ABC * E = FGHI; ABC * D = OPQR, which it does not
//     OPQR
//     -----
//     JKLMN
#include <algorithm>
#include <span>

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

struct ColumnRow {
  std::string_view text;
  std::size_t end;  // the column in which it ends
  std::optional<Token> sign{};
  Numeral number{};
  std::size_t shift = 0;  // how many places left of the units it is printed
};

using ColumnRows = std::vector<ColumnRow>;

class ColumnReader {
 public:
  ColumnReader(std::string_view text, const Rules& rules)
      : builder_(text, rules), text_(text), x_is_times_(!has_lower_case_besides_x(text)) {}

  Template read() {
    for (const std::string_view line : pieces(text_, "\r\n")) add_line(line);
    const bool is_long = blocks_.size() == 3;
    if (blocks_[0].size() < 2 || (is_long && blocks_[0].size() > 2))
      builder_.fail(rules_[0], is_long ? "is under no product: expected two numbers above it"
                                       : "is under too little: expected two numbers or more above it");
    if (blocks_.back().size() != 1)
      builder_.fail(rules_.back(), "ends the working: expected one number below it");
    for (ColumnRows& block : blocks_) {
      for (ColumnRow& row : block) read_row(row);
    }
    if (is_long) check_product();
    add_equation();
    if (is_long) add_partial_products();
    Template result = builder_.finish();
    result.rows = printed_rows();
    return result;
  }

 private:
  void add_line(std::string_view line) {
    const std::string_view text = without_space(line);
    if (is_rule(text)) {
      if (rules_.size() == 2)
        builder_.fail(text, "is a third rule: expected one, or two for a long multiplication");
      rules_.push_back(text);
      blocks_.emplace_back();
    } else if (is_rule_after_sign(text)) {
      builder_.fail(text, "has a sign before its rule: expected the sign before a number");
    } else if (!text.empty()) {
      blocks_.back().push_back({text, width_of({line.begin(), text.end()})});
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
    std::string_view rest = row.text;
    const Token first = take_token(rest);
    const bool is_result = &row == blocks_.back().data();
    const bool is_sign = first.kind == Token::Kind::sign && !is_unary(first.op) &&
                         (!is_ascii_letter(first.text[0]) || opens_with_times(row));
    if (is_sign) row.sign = first;
    if (!is_sign && !(is_result && first.text == "=")) rest = row.text;
    std::string shape;
    std::ranges::remove_copy_if(rest, std::back_inserter(shape), is_ascii_space);
    const std::size_t point = shape.find('.');
    if (shape.empty() || shape.back() == '.' || point != shape.rfind('.') || !has_only_places(shape))
      builder_.fail(row.text, "is no row of a column: expected one number, perhaps after a sign");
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
      ColumnRow& row = blocks_[1][place];
      if (row.end > blocks_[1][0].end)
        builder_.fail(row.text, "ends right of the first partial product: expected them from the units");
      row.shift = row.end == blocks_[1][0].end ? 0 : place;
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
  std::vector<std::string_view> rules_;
  std::vector<ColumnRows> blocks_{1};  // the rows above, between and below the rules
};

}  // namespace

bool is_in_columns(std::string_view text) {
  return text.find_first_of("\r\n") != std::string_view::npos &&
         std::ranges::any_of(pieces(text, "\r\n"),
                             [](std::string_view line) { return is_rule(line) || is_rule_after_sign(line); });
}

Template read_columns(std::string_view text, const Rules& rules) {
  if (rules.grouping == Grouping::any)
    throw RuleError{"", "parens", " is not for columns, in which each line works on all above it"};
  return ColumnReader(text, rules).read();
}

}  // namespace getting100::templates
