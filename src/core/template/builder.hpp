// Puts a Template together, side by side. The reader of expressions calls it for a template on one line
// (read_template.cpp), and so does the reader of columns (columns.cpp).
//
// Numbers and signs arrive in postfix order, but the builder makes no tree of them, since a sign blank has no
// precedence yet. It only collects chains: operands in a row, with a gap between each two. A binary sign
// joins the last two chains, and a bracket turns the last chain into one operand. So `1 _ (2 + 3)`, which
// arrives as `1 2 3 + ) _`, goes through these chains:
//
//     [1] [2] [3]      [1] [2 + 3]      [1] [(2 + 3)]      [1 _ (2 + 3)]
#pragma once

#include "core/expression/reader.hpp"
#include "core/template/symbols.hpp"
#include "core/template/template.hpp"

namespace getting100::templates {

/// Any call may throw InputError.
class TemplateBuilder final : public TreeBuilder {
 public:
  /// Errors point into `text`.
  TemplateBuilder(std::string_view text, const Rules& rules);

  void add_number(const Token& number) override;
  void apply(const Token& sign) override;
  void enclose(const Token& closing) override;

  /// Makes the blanks of a number such as `4□A`, which is written at `place`. Each symbol in it is one digit,
  /// or under `from` one number. If `is_unknown`, it is one symbol, which may be any rational number.
  Numeral read_numeral(std::string_view written, std::string_view place, bool is_unknown = false);
  void add_numeral(Numeral numeral);
  /// Ends the side, which takes the `grouping` unless it has brackets.
  void end_side(Relation relation, Grouping grouping, bool is_hidden = false);
  Template finish();
  /// Where the first bracket closes that has kept a side from taking its grouping. Empty if none has.
  [[nodiscard]] std::string_view first_bracket() const { return first_bracket_; }

  /// Throws an InputError that points at a part of the text: `'%' at character 3 of '1 % 2' is no sign`.
  [[noreturn]] void fail(std::string_view place, const std::string& fault) const;

 private:
  void count_token(std::string_view place);
  void count_blank(std::string_view place);
  std::size_t blank_for(const Symbol& symbol, std::string_view place, bool is_unknown);
  /// Takes the operands of the last chain away, into a bracket.
  Operand take_bracket(Grouping grouping);

  std::string_view text_;
  const Rules* rules_;
  Template result_;
  std::vector<Operand> waiting_;     // the operands of all chains
  std::vector<std::size_t> starts_;  // where each chain starts in `waiting_`
  std::size_t tokens_ = 0;
  std::size_t blanks_ = 0;  // sign blanks included
  std::size_t letters_ = 0;
  std::string_view first_bracket_;
  bool has_brackets_ = false;  // in this side, around more than one number
};

/// `'%' at character 3 of '1 % 2'`, for a part of `whole`.
std::string pointed_at(std::string_view part, std::string_view whole);

/// Reads a template that is not in columns. `text` has passed through `with_plain_characters`.
Template read_template(std::string_view text, const Rules& rules);

/// Whether one of the lines is a rule, such as `----`.
bool is_in_columns(std::string_view text);
Template read_columns(std::string_view text, const Rules& rules);

}  // namespace getting100::templates
