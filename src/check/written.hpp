// An answer as it is written: a claim of no solution, one equation, or several as steps.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "expression/expression.hpp"

namespace getting100 {

inline constexpr std::size_t longest_expression = 100'000;

struct WrittenEquation {
  Expression expression;           // the first side that is more than a number, or else the first
  std::vector<Expression> stated;  // the other sides
};

/// For `none`, `impossible` or `no solution`: the text after its `for`, which is empty if there is none.
std::optional<std::string_view> read_claim(std::string_view answer);

/// The texts of two or more steps, or nothing if the answer is not divided so.
std::vector<std::string_view> steps_in(std::string_view answer);

/// Returns why `text`, a part of `answer`, is unreadable, or nothing.
std::string read_equation(std::string_view text, std::string_view answer, WrittenEquation& equation);

/// Whether the node is a number or a fraction of two, with perhaps a minus: `3`, `-3`, `8/3`, `-8/3`.
bool spells_a_value(const Expression& expression, Expression::Index node);

}  // namespace getting100
