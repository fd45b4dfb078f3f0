// A template, and what an answer has put into its blanks so far. filling_judge.hpp feeds it the answer's
// numbers and operators, and then asks for the filled sides as trees. Each `take` returns why the answer does
// not fit, or nothing if it does.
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

  /// `written` is the value as the answer writes it: `8`, `-2/3` or `1 1/2`.
  Fault take_letter(std::string_view letter, std::string_view written);
  /// Fills the template's numeral with that index, such as `?7?`, with `written`, such as `175`.
  Fault take_number(std::size_t index, std::string_view written);
  Fault take_operator(std::size_t gap, Operator op);

  /// Fills a side with the numbers of the answer's side, in order.
  Fault take_numbers(const TemplateSide& side, const Expression& written);
  /// Likewise with its signs. Call `take_numbers` first.
  Fault take_operators(const TemplateSide& side, const Expression& written);
  /// Works out the partial products, and then finds fault with any blank that is still open.
  Fault take_the_rest();

  /// Whether `written`, which has the side's numbers and operators, has a form that the side may take.
  /// Without brackets, a side that goes from left to right is read so.
  [[nodiscard]] bool may_be(const TemplateSide& side, const Expression& written, bool has_brackets) const;
  /// The filled side, without any added parentheses. With `as_spelled`, its numbers are spelled as in the
  /// answer.
  [[nodiscard]] Expression expression(const TemplateSide& side, bool as_spelled = false) const;
  [[nodiscard]] const Choices& choices() const { return choices_; }

 private:
  Fault take_value(std::size_t index, std::string_view written);
  [[nodiscard]] bool takes_any_number(const Numeral& numeral) const;

  const Template* template_;
  SideGrammar grammar_;
  Choices choices_;
  std::vector<std::string> spellings_;  // of the numerals in the answer: `0.5` may stand for `(1/2)`
  /// How many numbers the answer writes for each numeral: 2 for `1/2`, and 3 for `1 1/2`.
  std::vector<std::size_t> widths_;
};

}  // namespace getting100::templates
