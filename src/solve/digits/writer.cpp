// A depth-first walk of the derivation that writes from right to left. The last operator of a sum joins
// "everything before" to the last term, so solutions that end alike are neighbours in the walk. In `1 + 2 + 3
// - 4` and `1 * 2 * 3 - 4`, the ending ` - 4` is written once.
#include "solve/digits/writer.hpp"

#include <ranges>
#include <string>
#include <vector>

#include "solve/digits/phrase_book.hpp"

namespace getting100 {
namespace {

class Writer {
 public:
  Writer(const DigitLine& line, Meter& meter, FunctionRef<void(const Solution&)> visit)
      : buffer_(line.digits(0, line.size()).size() * most_characters_per_digit, ' '),
        arithmetic_(line.arithmetic()),
        meter_(&meter),
        visit_(visit),
        book_(line, meter) {}

  void write_all(const Node& root) {
    begin_operand(root, 0, end(), 0, none);
    while (!operands_.empty()) {
      const std::size_t index = operands_.size() - 1;
      Operand& top = operands_.back();
      const Node& node = *top.node;
      const std::size_t choice = top.choices_taken++;
      if (choice < top.phrases.size()) {
        finish_operand(top.phrases[choice].as_operand(top.needs), top.end, top.opens, top.waiting);
      } else if (!top.phrases.empty() || choice == node.numerals.size() + node.ways.size()) {
        operands_.pop_back();
      } else if (choice < node.numerals.size()) {
        finish_operand(node.numerals[choice], top.end, top.opens, top.waiting);
      } else {
        top.way = &node.ways[choice - node.numerals.size()];
        top.is_enclosed = facts(top.way->op).precedence < top.needs;
        begin_operand(*top.way->right, facts(top.way->op).right_needs,
                      top.is_enclosed ? put(")", top.end) : top.end, 0, index);
      }
    }
  }

 private:
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  /// An operand of the expression on the page, and how far it is through its own expressions.
  struct Operand {
    const Node* node;
    int needs;
    char* end;
    int opens;            // parentheses that open right before it
    std::size_t waiting;  // the operand whose sign and left side come before those
    Phrases phrases;      // all its expressions, if the book has them
    std::size_t choices_taken = 0;
    const Way* way = nullptr;
    bool is_enclosed = false;
  };

  char* end() { return buffer_.data() + buffer_.size(); }

  static char* put(std::string_view text, char* before) {
    put_text(before - text.size(), text);
    return before - text.size();
  }

  static char* put_operand(std::string_view text, char* before, int opens) {
    for (before = put(text, before); opens > 0; --opens) before = put("(", before);
    return before;
  }

  void begin_operand(const Node& node, int needs, char* at, int opens, std::size_t waiting) {
    // Keeping text pays only from the second expression on.
    const Phrases phrases = has_written_ ? book_.of(node) : Phrases();
    if (phrases.empty() || waiting != none)
      return operands_.push_back({&node, needs, at, opens, waiting, phrases});
    // The leftmost operand changes with nearly every solution.
    for (const Phrase& phrase : phrases) emit(put_operand(phrase.as_operand(needs), at, opens), &phrase);
  }

  void finish_operand(std::string_view text, char* at, int opens, std::size_t waiting) {
    at = put_operand(text, at, opens);
    if (waiting == none) return emit(at);
    const Operand& outer = operands_[waiting];
    const Way& way = *outer.way;
    at = put(sign_before_operand(way.op), at);
    const int opens_before = outer.opens + (outer.is_enclosed ? 1 : 0);
    if (way.left == nullptr) return emit(put_operand({}, at, opens_before));  // a leading minus
    begin_operand(*way.left, facts(way.op).left_needs, at, opens_before, outer.waiting);
  }

  /// The operands stand in the reverse of postfix order. The leftmost is not among them if it is a phrase.
  [[nodiscard]] Expression tree(const Phrase* leftmost) const {
    Expression tree;
    if (leftmost != nullptr) leftmost->add_to(tree);
    for (const Operand& operand : std::views::reverse(operands_)) {
      const std::size_t choice = operand.choices_taken - 1;
      if (!operand.phrases.empty()) {
        operand.phrases[choice].add_to(tree);
      } else if (operand.way != nullptr) {
        tree.push(operand.way->op);
      } else {
        tree.push(operand.node->numerals[choice]);
      }
    }
    return tree;
  }

  void emit(char* start, const Phrase* leftmost = nullptr) {
    has_written_ = true;
    meter_->spend(static_cast<std::size_t>(end() - start));
    visit_({{start, end()}, [&] { return tree(leftmost); }, arithmetic_});
  }

  std::string buffer_;
  ArithmeticRules arithmetic_;
  Meter* meter_;
  FunctionRef<void(const Solution&)> visit_;
  PhraseBook book_;
  std::vector<Operand> operands_;  // from right to left
  bool has_written_ = false;
};

}  // namespace

void write_each_expression(const Node& node, const DigitLine& line, Meter& meter,
                           FunctionRef<void(const Solution&)> visit) {
  Writer(line, meter, visit).write_all(node);
}

}  // namespace getting100
