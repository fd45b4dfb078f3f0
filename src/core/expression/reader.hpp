// From text to a tree, by the usual precedence.
#pragma once

#include <string>
#include <string_view>

#include "core/expression/expression.hpp"
#include "core/expression/tokens.hpp"

namespace getting100 {

/// Reads `text`, which may be any bytes, into an empty `expression`. Returns why it cannot, or nothing.
/// That reason counts characters from the start of `whole`, of which `text` is a part.
std::string try_reading(std::string_view text, std::string_view whole, std::size_t most_nested,
                        Expression& expression, Dialect dialect = {});

/// For text that the program wrote. Throws InputError if it is no expression.
Expression read_expression(std::string_view text);

}  // namespace getting100
