// Dijkstra's shunting yard: operands go straight to the tree, and signs wait on a stack until what binds
// tighter is done. In `1 + 2 * 3 - 4`, the `+` and `*` wait, and the `-` releases first `*` and then `+`.
//
// Print has a few units that bind tighter than their sign would: the fraction in `3 ÷ 1/2`, the product in
// `6 ÷ 2x`, and the mixed number `3 1/2`. Such a sign releases nothing when it arrives, and its result is
// enclosed as if it stood in brackets.
#include "core/expression/reader.hpp"

#include "core/expression/characters.hpp"
#include "core/runtime/short_vector.hpp"
#include "core/runtime/text.hpp"
#include "getting100/error.hpp"

namespace getting100 {
namespace {

/// The tokens that are still to be read: those of a text, or a list that is made already. A copy looks ahead.
struct TokenSource {
  Token take(Dialect dialect) {
    if (listed == nullptr) return take_token(rest, dialect);
    return listed->kind == Token::Kind::end ? *listed : *listed++;
  }

  std::string_view rest{};
  const Token* listed = nullptr;
};

class ExpressionReader {
 public:
  ExpressionReader(TokenSource tokens, std::string_view whole, std::size_t most_nested, TreeBuilder& tree,
                   Dialect dialect)
      : tokens_(tokens), whole_(whole), most_nested_(most_nested), tree_(&tree), dialect_(dialect) {}

  std::optional<std::string> read() {
    for (bool goes_on = true; goes_on;) {
      const Token token = tokens_.take(dialect_);
      if (token.kind == Kind::unknown) return quote(token.text) + at(token) + " is no number or sign";
      goes_on = (needs_operand_ ? take_operand(token) : take_sign(token)) && token.kind != Kind::end;
      previous_ = token;
    }
    return std::move(fault_);
  }

 private:
  using Kind = Token::Kind;
  using Role = Token::Role;

  /// A template may have several lines, and its errors say which.
  [[nodiscard]] std::string at(const Token& token) const {
    return ' ' + place_of(token.text, whole_, tokens_.listed != nullptr);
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
    const Token& sign = waiting_->back();
    tree_->apply(sign);
    if (sign.role == Role::coefficient || sign.role == Role::fraction_bar) tree_->enclose(sign);
    waiting_->pop_back();
  }

  bool take_operand(Token token) {
    if (is_waiting(Kind::fraction) && token.text != "{")
      return fail("the fraction" + at(waiting_->back()) + " needs two parts in { }");
    const bool is_minus =
        token.kind == Kind::sign && token.op == Operator::minus && previous_.op != Operator::sqrt;
    if (token.kind == Kind::number) {
      tree_->add_number(token);
      if (dialect_.mixed_numbers) add_fraction_of_mixed_number(token);
      finish_operand();
    } else if (token.kind == Kind::vulgar_fraction) {
      add_vulgar_fraction(token);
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

  [[gnu::noinline]] void add_vulgar_fraction(const Token& fraction) {
    for (const Role part : {Role::numerator, Role::denominator})
      tree_->add_number({fraction.kind, fraction.text, {}, false, part});
    const Token bar{Kind::sign, fraction.text, Operator::divide, true, Role::fraction_bar};
    tree_->apply(bar);
    tree_->enclose(bar);
  }

  /// If a fraction follows the number that was just added, as in `3 1/2` or `3½`.
  [[gnu::noinline]] void add_fraction_of_mixed_number(const Token& whole_part) {
    TokenSource ahead = tokens_;
    const Token top = ahead.take(dialect_);
    if (top.kind != Kind::number && top.kind != Kind::vulgar_fraction) return;
    const auto is_whole = [](const Token& number) { return number.text.find('.') == std::string_view::npos; };
    // The 2 of `1/2 1/3` is a denominator.
    if (!is_whole(whole_part) || (previous_.text == "/" && are_touching(previous_, whole_part))) return;
    if (top.kind == Kind::number) {
      Token bar = ahead.take(dialect_);
      const Token bottom = ahead.take(dialect_);
      if (!is_tight_fraction(top, bar, bottom) || !is_whole(top) || !is_whole(bottom)) return;
      // In `8 4/2` a sign was forgotten.
      if (is_digits(top.text) && is_digits(bottom.text) &&
          std::pair(top.text.size(), top.text) >= std::pair(bottom.text.size(), bottom.text))
        return;
      tree_->add_number(top);
      tree_->add_number(bottom);
      bar.role = Role::fraction_bar;
      tree_->apply(bar);
    } else {
      add_vulgar_fraction(top);
    }
    const Token plus{Kind::sign, top.text, Operator::plus, true, Role::mixed_number};
    tree_->apply(plus);
    tree_->enclose(plus);
    tokens_ = ahead;
  }

  static bool is_tight_fraction(const Token& top, const Token& bar, const Token& bottom) {
    return bar.text == "/" && bottom.kind == Kind::number && are_touching(top, bar) &&
           are_touching(bar, bottom);
  }

  /// The sign or bracket before the last operand and any minus that it has. Null at the start of the text.
  const Token* opener() {
    auto sign = waiting_->rbegin();
    while (sign != waiting_->rend() && sign->op == Operator::negate) ++sign;
    return sign == waiting_->rend() ? nullptr : &*sign;
  }

  /// Whether this division makes one fraction of the numbers on its two sides, as in `3 ÷ 1/2`.
  [[gnu::noinline]] bool is_fraction_bar(const Token& division) {
    if (previous_.kind != Kind::number) return false;
    const auto bottom = [&] { return TokenSource(tokens_).take(dialect_); };
    const Token* const before = opener();
    if (before != nullptr && before->op == Operator::power) return false;
    // Unless the number is itself a divisor, the value is the same whether or not it is taken as a numerator.
    if (before == nullptr || (before->op != Operator::divide && before->role != Role::sign_blank))
      return dialect_.fraction_after_times && bottom().kind == Kind::number;
    const bool follows_obelus = before->op == Operator::divide && before->text != "/";
    const bool may_follow =
        before->role == Role::sign_blank ? dialect_.fraction_after_blank : dialect_.fraction_after_slash;
    return (follows_obelus || (may_follow && is_ascii_space(*before->text.end()))) &&
           is_tight_fraction(previous_, division, bottom());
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
    if (token.kind == Kind::sign && !is_unary(token.op)) {
      wait_with(token);
      return true;
    }
    if (token.kind == Kind::sign && token.op != Operator::sqrt) {
      tree_->apply(token);
      return true;
    }
    if (token.kind != Kind::open && previous_.kind != Kind::close)
      return fail("a sign is missing before " + quote(token.text) + at(token));
    wait_with({Kind::sign, token.text, Operator::times, true, Role::juxtaposed});
    return take_operand(token);
  }

  /// A sign blank waits as a minus does. The template's grammar gives it its precedence once it is filled.
  void wait_with(const Token& sign) {
    const bool is_bar = sign.op == Operator::divide && is_fraction_bar(sign);
    const bool binds_first = is_bar || sign.role == Role::coefficient;
    while (!binds_first && is_waiting(Kind::sign) &&
           facts(waiting_->back().op).precedence >= facts(sign.op).left_needs)
      release();
    waiting_->push_back(sign);
    if (is_bar) waiting_->back().role = Role::fraction_bar;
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
    tree_->enclose(token);
    if (is_waiting(Kind::fraction)) {
      // Its operator becomes a division once the numerator is done.
      needs_operand_ = std::exchange(waiting_->back().op, Operator::divide) != Operator::divide;
      if (needs_operand_) return true;
      waiting_->back().role = Role::fraction_bar;
      release();
    }
    finish_operand();
    return true;
  }

  TokenSource tokens_;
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
  /// A mixed number stays marked as one, so that `1 1/2` can be told from `1 + 1/2`.
  void enclose(const Token& closing) override {
    if (closing.role == Token::Role::mixed_number) expression_->enclose(expression_->root());
  }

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

std::optional<std::string> try_reading(const Token* tokens, std::string_view whole, std::size_t most_nested,
                                       TreeBuilder& tree, Dialect dialect) {
  return ExpressionReader({.listed = tokens}, whole, most_nested, tree, dialect).read();
}

std::optional<std::string> try_reading(std::string_view text, std::string_view whole, std::size_t most_nested,
                                       Expression& expression, Dialect dialect) {
  constexpr std::size_t usual_nodes = 16;
  expression.reserve(std::min(text.size(), usual_nodes));
  ExpressionBuilder tree(expression);
  return ExpressionReader({.rest = text}, whole, most_nested, tree, dialect).read();
}

Expression read_expression(std::string_view text, Dialect dialect) {
  Expression expression;
  if (try_reading(text, text, text.size(), expression, dialect))
    throw InputError(quote(text) + " is not an expression");
  return expression;
}

}  // namespace getting100
