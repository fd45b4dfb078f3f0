// The properties that a condition may ask for, as in `AB is prime` or `CD is not a multiple of AB`. Each is
// one row of a table, which serves the reader, the searches, the checker and the printer alike.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/template/enclosure.hpp"

namespace getting100::templates {

/// The *subject* is the side before `is`. The *object* is the side after `of`; a property without one ignores
/// that argument.
struct Property {
  std::string_view words;
  /// Both values exist. Nothing if neither answer can be proved.
  std::optional<bool> (*test)(const Value& subject, const Value& object);
  /// False only if no values within these enclosures pass the test. No square lies between 50 and 60, so a
  /// search can drop `5?` without trying its last digit. Null if nearly every range has values that pass.
  bool (*may_pass)(const Enclosure& subject, const Enclosure& object);

  [[nodiscard]] bool has_object() const { return words.ends_with(" of"); }
};

std::span<const Property> properties();

/// What a statement says of its subject. Most sides have no condition, and so no `property`.
struct Condition {
  explicit operator bool() const { return property != nullptr; }
  bool operator==(const Condition&) const = default;

  /// Nothing if neither answer can be proved.
  [[nodiscard]] std::optional<bool> holds(const Value& subject, const Value& object) const;
  /// Whether enclosures can rule values out, as they can for squares, and cannot for odd numbers.
  [[nodiscard]] bool is_sparse() const { return !is_negated && property->may_pass != nullptr; }
  [[nodiscard]] bool may_hold(const Enclosure& subject, const Enclosure& object) const;
  /// `is prime`, or `is not a multiple of`. Empty without a property.
  [[nodiscard]] std::string words() const;

  const Property* property = nullptr;
  bool is_negated = false;
};

}  // namespace getting100::templates
