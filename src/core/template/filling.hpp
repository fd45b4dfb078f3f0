// One solution of a template: the trees of its sides, and the texts that a public Equation shows of them. The
// searches and the checker both hand their results on in this form.
#pragma once

#include <string>
#include <vector>

#include "core/expression/solution.hpp"
#include "core/template/template.hpp"

namespace getting100::templates {

class Filling {
 public:
  /// `sides` has a tree for each side that the template shows, and `its_value` is the value of the first. If
  /// there is only one side, that value is printed after it.
  Filling(const Template& source, std::vector<Expression> sides, const Value& its_value,
          const Choices& choices);

  // Each borrows from the filling, and the equation also from the solution.
  [[nodiscard]] Solution solution() const;
  [[nodiscard]] Equation equation(const Solution& solution) const;
  /// The tree of the first side. A Filling is itself the callable behind Solution::tree.
  Expression operator()() const { return statements.sides[0].tree; }

  FilledStatements statements;
  std::string line;
  std::string value;

 private:
  ArithmeticRules arithmetic_;
  std::size_t expression_size_ = 0;  // the first side opens the line
  std::string equals_;
  std::vector<Letter> letters_;
  std::vector<std::string> partial_products_;
};

}  // namespace getting100::templates
