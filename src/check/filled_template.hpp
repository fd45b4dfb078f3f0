// A template, and what an answer has put into its blanks so far. Each `take` returns why it cannot.
#pragma once

#include "check/fault.hpp"
#include "core/expression/expression.hpp"
#include "core/template/grammar.hpp"

namespace getting100::templates {

class FilledTemplate {
 public:
  explicit FilledTemplate(const Template& source)
      : template_(&source),
        grammar_(source),
        choices_(*source.pool),
        spellings_(source.numerals.size()),
        widths_(source.numerals.size(), 1) {}

  /// `written` is as in an Assignment.
  Fault take_letter(std::string_view letter, std::string_view written);
  /// For the numeral with that index.
  Fault take_number(std::size_t index, std::string_view written);
  Fault take_operator(std::size_t gap, Operator op);

  Fault take_numbers(const TemplateSide& side, const Expression& written);
  /// After its numbers.
  Fault take_operators(const TemplateSide& side, const Expression& written);
  /// Works out the partial products, and then asks that no blank is left.
  Fault take_the_rest();

  /// Whether `written`, which has the side's numbers and operators, has a form that the side may take.
  /// Without brackets, a side that goes from left to right is read so.
  [[nodiscard]] bool may_be(const TemplateSide& side, const Expression& written, bool has_brackets) const;
  /// Without any parentheses that might be added.
  [[nodiscard]] Expression expression(const TemplateSide& side, bool as_spelled = false) const;
  [[nodiscard]] const Choices& choices() const { return choices_; }

 private:
  Fault take_value(std::size_t index, std::string_view written);
  [[nodiscard]] bool takes_any_number(const Numeral& numeral) const;

  const Template* template_;
  SideGrammar grammar_;
  Choices choices_;
  std::vector<std::string> spellings_;  // of the numerals in the answer: `0.5` may stand for `(1/2)`
  std::vector<std::size_t>
      widths_;  // how many numbers the answer writes for each: 2 for `1/2`, 3 for `1 1/2`
};

}  // namespace getting100::templates
