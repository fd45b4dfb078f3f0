// Cuts a text into statements, and those into sides. A statement is a chain of sides with a relation between
// each two, or a condition such as `AB is prime`. Templates and answers are cut alike.
#pragma once

#include <string_view>
#include <vector>

#include "core/expression/solution.hpp"
#include "core/math/value.hpp"
#include "core/template/properties.hpp"

namespace getting100::templates {

/// Whether `a` has that relation to `b`. Both values must exist. For values that may have been dropped, see
/// truth.hpp.
bool holds(const Value& a, Relation relation, const Value& b);
/// Whether `a` is nearer than `b` to the target, which is a fraction.
bool is_nearer(const Value& a, const Value& b, const Value& target);

/// A side as text, before it is read.
struct WrittenSide {
  Relation relation;
  std::string_view sign;  // the relation as it is written
  std::string_view text;
  Condition condition{};  // of which this side is the subject
};

/// Statements end at `;`, at `&&`, at a comma with a space after it, and at line breaks where every line is a
/// statement. With `at_any_comma`, a comma needs no space.
std::vector<WrittenSide> sides_in(std::string_view text, bool at_any_comma = false);

bool has_line_break(std::string_view text);

/// Whether the text has a condition, such as `AB is prime`.
bool has_condition(std::string_view text);

}  // namespace getting100::templates
