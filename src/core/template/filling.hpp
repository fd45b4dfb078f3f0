// A filled template, as text.
#pragma once

#include <span>

#include "core/expression/expression.hpp"
#include "core/template/template.hpp"
#include "getting100/equation.hpp"

namespace getting100::templates {

std::string text_of_side(const Expression& side, const ArithmeticRules& arithmetic);

struct Filling {
  /// `sides` are the template's first ones, and `its_value` is that of the first. A lone side is followed by
  /// it.
  Filling(const Template& source, std::span<const Expression> sides, const Value& its_value,
          const Choices& choices);

  /// It borrows from this.
  [[nodiscard]] Equation equation() const;

  std::string line;
  std::string value;
  std::vector<Letter> letters;

 private:
  std::size_t expression_size_ = 0;
  std::size_t equals_start_ = 0;
  std::size_t equals_size_ = 0;
};

}  // namespace getting100::templates
