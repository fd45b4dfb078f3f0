// From text to a tree, by the usual precedence. This one reader serves answers and templates.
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

  /// Also an exponent, or a gap that stands where a number belongs.
  virtual void add_number(const Token& number) = 0;
  /// To the last operand, or the last two. For a gap, the sign's text starts with `_`.
  virtual void apply(const Token& sign) = 0;
  /// The last operand is all that a bracket holds, or a `\frac`.
  virtual void enclose() = 0;
};

/// Reads `text`, which may be any bytes. Returns why it cannot, or nothing. That reason counts characters
/// from the start of `whole`, of which `text` is a part.
std::optional<std::string> try_reading(std::string_view text, std::string_view whole, std::size_t most_nested,
                                       TreeBuilder& tree, Dialect dialect);
/// Into an empty `expression`.
std::optional<std::string> try_reading(std::string_view text, std::string_view whole, std::size_t most_nested,
                                       Expression& expression, Dialect dialect = {});

/// For a caller that has no use for the reason. Throws InputError if it is no expression.
Expression read_expression(std::string_view text);

/// Where a part of `whole` starts: `at character 3`, or among several lines `at line 2, character 3`.
std::string place_of(std::string_view part, std::string_view whole, bool counts_lines);

}  // namespace getting100
