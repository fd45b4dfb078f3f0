// From text to a tree, by the usual precedence. This one reader serves answers and templates: it takes the
// tokens of tokens.hpp, and tells a TreeBuilder what it finds. An answer becomes an Expression, and a
// template goes to core/template/builder.hpp.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/expression/expression.hpp"
#include "core/expression/tokens.hpp"

namespace getting100 {

/// Takes what is read in postfix order.
class TreeBuilder {
 public:
  virtual ~TreeBuilder() = default;

  /// Also an exponent.
  virtual void add_number(const Token& number) = 0;
  /// To the last operand, or the last two.
  virtual void apply(const Token& sign) = 0;
  /// The last operand is all that a bracket holds. `closing` is that bracket, or the sign within a unit that
  /// needs none, such as the `2x` of `6 ÷ 2x`.
  virtual void enclose(const Token& closing) = 0;
};

// Each returns why it cannot read its input, or nothing. That reason counts characters from the start of
// `whole`, of which the input is a part.

/// Reads `text`, which may be any bytes, into an empty `expression`.
std::optional<std::string> try_reading(std::string_view text, std::string_view whole, std::size_t most_nested,
                                       Expression& expression, Dialect dialect = {});
/// Reads tokens up to the first of Kind::end, which they must have.
std::optional<std::string> try_reading(const Token* tokens, std::string_view whole, std::size_t most_nested,
                                       TreeBuilder& tree, Dialect dialect);

/// For a caller that has no use for the reason. Throws InputError if it is no expression.
Expression read_expression(std::string_view text, Dialect dialect = {});

/// Where a part of `whole` starts: `at character 3`, or among several lines `at line 2, character 3`.
std::string place_of(std::string_view part, std::string_view whole, bool counts_lines);

}  // namespace getting100
