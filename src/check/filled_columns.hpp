// An answer to a template that is written in columns, as a pupil fills in a printed sum. This file turns the
// columns into the two sides of an equation, which check_filling.cpp judges like any other.
#pragma once

#include <optional>
#include <string_view>

#include "check/fault.hpp"
#include "core/expression/expression.hpp"

namespace getting100::templates {

struct AnswerInColumns {
  Fault unreadable{};  // if set, the rest is empty
  Expression operands{};
  Expression total{};
  Fault wrong_partial_product{};
};

/// Nothing if the answer has no rule.
std::optional<AnswerInColumns> read_answer_in_columns(std::string_view answer);

}  // namespace getting100::templates
