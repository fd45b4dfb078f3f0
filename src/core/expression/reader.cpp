// Dijkstra's shunting yard: operands go straight to the tree, and signs wait until what binds tighter is
// done.
#include "core/expression/reader.hpp"

#include "core/expression/characters.hpp"
#include "core/runtime/short_vector.hpp"
#include "core/runtime/text.hpp"
#include "getting100/error.hpp"

namespace getting100 {
namespace {

class Reader {
 public:
  Reader(std::string_view whole, std::size_t most_nested, TreeBuilder& tree, Dialect dialect)
      : whole_(whole), most_nested_(most_nested), tree_(&tree), dialect_(dialect) {}

  std::optional<std::string> read(std::string_view rest) {
    for (bool goes_on = true; goes_on;) {
      dialect_.follows_operand = !needs_operand_;
      const Token token = take_token(rest, dialect_);
      if (token.kind == Kind::unknown) return quote(token.text) + at(token) + " is no number or sign";
      goes_on = (needs_operand_ ? take_operand(token) : take_sign(token)) && token.kind != Kind::end;
      previous_ = token;
    }
    return std::move(fault_);
  }

 private:
  using Kind = Token::Kind;

  [[nodiscard]] std::string at(const Token& token) const {
    return ' ' + place_of(token.text, whole_, dialect_.blanks);
  }
  /// An exponent may be of any length.
  static std::string_view first_sign(const Token& token) {
    return token.kind == Kind::exponent ? first_character(token.text) : token.text;
  }
  bool fail(std::string fault) {
    fault_ = std::move(fault);
    return false;
  }
  bool is_waiting(Kind kind) { return !waiting_->empty() && waiting_->back().kind == kind; }
  void release() {
    tree_->apply(waiting_->back());
    waiting_->pop_back();
  }

  bool take_operand(Token token) {
    if (is_waiting(Kind::fraction) && token.text != "{")
      return fail("the fraction" + at(waiting_->back()) + " needs two parts in { }");
    const bool is_minus =
        token.kind == Kind::sign && token.op == Operator::minus && previous_.op != Operator::sqrt;
    if (token.kind == Kind::number || token.kind == Kind::gap) {
      tree_->add_number(token);
      finish_operand();
    } else if (token.kind == Kind::open && ++nested_ > most_nested_) {
      return fail("it has more than " + std::to_string(most_nested_) + " nested brackets");
    } else if (token.kind == Kind::open || token.kind == Kind::fraction || token.op == Operator::sqrt ||
               is_minus) {
      if (is_minus) token.op = Operator::negate;
      waiting_->push_back(token);
    } else if (token.kind != Kind::end) {
      return fail("a number is missing before the " + std::string(first_sign(token)) + at(token));
    } else {
      return fail(previous_.kind == Kind::end
                      ? "an expression is missing"
                      : "a number is missing after the " + std::string(previous_.text) + at(previous_));
    }
    return true;
  }

  /// A root takes just the number or bracket that follows it.
  void finish_operand() {
    while (is_waiting(Kind::sign) && waiting_->back().op == Operator::sqrt) release();
    needs_operand_ = false;
  }

  bool take_sign(const Token& token) {
    if (token.kind == Kind::close || token.kind == Kind::end) return close(token);
    if (token.kind == Kind::exponent) {
      tree_->add_number(token);
      tree_->apply({Kind::exponent, token.text, Operator::power});
      return true;
    }
    if (token.kind == Kind::gap || (token.kind == Kind::sign && !is_unary(token.op))) {
      wait_with(token);
      return true;
    }
    if (token.kind == Kind::sign && token.op != Operator::sqrt) {
      tree_->apply(token);
      return true;
    }
    if (token.kind != Kind::open && previous_.kind != Kind::close)
      return fail("a sign is missing before " + quote(token.text) + at(token));
    wait_with({Kind::sign, token.text, Operator::times});
    return take_operand(token);
  }

  /// A gap waits as a minus does.
  void wait_with(const Token& sign) {
    while (is_waiting(Kind::sign) && facts(waiting_->back().op).precedence >= facts(sign.op).left_needs)
      release();
    waiting_->push_back({Kind::sign, sign.text, sign.op});
    needs_operand_ = true;
  }

  bool close(const Token& token) {
    while (is_waiting(Kind::sign)) release();
    if (waiting_->empty())
      return token.kind == Kind::end ||
             fail("the " + std::string(token.text) + at(token) + " closes no bracket");
    const Token open = waiting_->back();
    const char partner = open.text.back() == '(' ? ')' : open.text.back() == '[' ? ']' : '}';
    if (!token.text.ends_with(partner))
      return fail(std::string("no ") + partner + " closes the " + open.text.back() + at(open));
    waiting_->pop_back();
    --nested_;
    tree_->enclose();
    if (is_waiting(Kind::fraction)) {
      // Its operator becomes a division once the numerator is done.
      needs_operand_ = std::exchange(waiting_->back().op, Operator::divide) != Operator::divide;
      if (needs_operand_) return true;
      release();
      tree_->enclose();
    }
    finish_operand();
    return true;
  }

  std::string_view whole_;
  std::size_t most_nested_;
  TreeBuilder* tree_;
  Dialect dialect_;
  ShortVector<Token> waiting_;
  Token previous_{Kind::end, {}};
  std::size_t nested_ = 0;
  bool needs_operand_ = true;
  std::optional<std::string> fault_;
};

class ExpressionBuilder final : public TreeBuilder {
 public:
  explicit ExpressionBuilder(Expression& expression) : expression_(&expression) {}

  void add_number(const Token& number) override {
    if (number.is_plain) return expression_->push(number.text);
    expression_->push(numeral_of(number));
  }
  void apply(const Token& sign) override { expression_->push(sign.op); }
  void enclose() override {}

 private:
  Expression* expression_;
};

}  // namespace

std::string place_of(std::string_view part, std::string_view whole, bool counts_lines) {
  std::string_view before(whole.begin(), part.begin());
  std::string place = "at ";
  if (counts_lines && without_space(whole).find('\n') != std::string_view::npos) {
    place += "line " + std::to_string(1 + std::ranges::count(before, '\n')) + ", ";
    before.remove_prefix(before.rfind('\n') + 1);
  }
  return place + "character " + std::to_string(1 + count_characters(before));
}

std::optional<std::string> try_reading(std::string_view text, std::string_view whole, std::size_t most_nested,
                                       TreeBuilder& tree, Dialect dialect) {
  return Reader(whole, most_nested, tree, dialect).read(text);
}

std::optional<std::string> try_reading(std::string_view text, std::string_view whole, std::size_t most_nested,
                                       Expression& expression, Dialect dialect) {
  constexpr std::size_t usual_nodes = 16;
  expression.reserve(std::min(text.size(), usual_nodes));
  ExpressionBuilder tree(expression);
  return try_reading(text, whole, most_nested, tree, dialect);
}

Expression read_expression(std::string_view text) {
  Expression expression;
  if (try_reading(text, text, text.size(), expression))
    throw InputError(quote(text) + " is not an expression");
  return expression;
}

}  // namespace getting100
