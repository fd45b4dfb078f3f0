// Text is written from right to left. A sum is `everything before ± last term`, so solutions that
// end alike are neighbours in the walk, and their common ending is written once.
#include "digits/writer.hpp"

#include <string>

namespace getting100 {
namespace {

/// A way whose right operand is being written: what still has to go before that.
struct Pending {
  const Way* way;
  int opens;  // parentheses that open before the left operand
  const Pending* outer;
};

class Writer {
 public:
  Writer(const DigitLine& line, Meter& meter, FunctionRef<void(std::string_view)> visit)
      : buffer_(line.digits(0, line.size()).size() * most_characters_per_digit, ' '),
        meter_(&meter),
        visit_(visit) {}

  char* end() { return buffer_.data() + buffer_.size(); }

  /// Writes `node` so that it ends at `at`, then `opens` opening parentheses, then what is pending.
  void write(const Node& node, int needs, char* at, int opens, const Pending* pending) {
    if (node.is_number) finish_operand(node.part->number_text(), at, opens, pending);
    for (const Way& way : node.ways) {
      const bool enclosed = facts(way.op).precedence < needs;
      if (enclosed) at[-1] = ')';
      const Pending rest{&way, opens + (enclosed ? 1 : 0), pending};
      write(*way.right, facts(way.op).right_needs, enclosed ? at - 1 : at, 0, &rest);
    }
  }

 private:
  static constexpr std::size_t most_characters_per_digit = std::string_view("(0) + ").size();

  void finish_operand(std::string_view number, char* at, int opens, const Pending* pending) {
    for (auto digit = number.rbegin(); digit != number.rend(); ++digit) *--at = *digit;
    for (; opens > 0; --opens) *--at = '(';
    if (pending == nullptr) {
      meter_->spend(static_cast<std::size_t>(end() - at));
      return visit_({at, end()});
    }
    const Way& way = *pending->way;
    const bool is_leading_minus = way.left->part->traits().size == 0;
    if (!is_leading_minus) *--at = ' ';
    *--at = facts(way.op).symbol;
    if (!is_leading_minus) *--at = ' ';
    write(*way.left, facts(way.op).left_needs, at, pending->opens, pending->outer);
  }

  std::string buffer_;
  Meter* meter_;
  FunctionRef<void(std::string_view)> visit_;
};

}  // namespace

void write_each_expression(const Node& node, const DigitLine& line, Meter& meter,
                           FunctionRef<void(std::string_view)> visit) {
  Writer writer(line, meter, visit);
  writer.write(node, 0, writer.end(), 0, nullptr);
}

}  // namespace getting100
