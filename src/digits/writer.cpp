// Text is written from right to left. A sum is `everything before ± last term`, so solutions that
// end alike are neighbours in the walk, and their common ending is written once.
#include "digits/writer.hpp"

#include <string>

#include "digits/ready_texts.hpp"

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
        visit_(visit),
        ready_(meter.budget()) {}

  char* end() { return buffer_.data() + buffer_.size(); }

  /// Writes `node` so that it ends at `at`, then `opens` opening parentheses, then what is pending.
  void write(const Node& node, int needs, char* at, int opens, const Pending* pending) {
    // Keeping text pays only from the second expression on.
    if (const std::span<const Text> texts = has_written_ ? ready_.of(node) : std::span<const Text>();
        !texts.empty()) {
      for (const Text& text : texts) {
        const bool enclosed = text.precedence < needs;
        finish_operand(text.bare, enclosed ? put(")", at) : at, opens + (enclosed ? 1 : 0), pending);
      }
      return;
    }
    if (node.is_number) finish_operand(node.part->number_text(), at, opens, pending);
    for (const Way& way : node.ways) {
      const bool enclosed = facts(way.op).precedence < needs;
      const Pending rest{&way, opens + (enclosed ? 1 : 0), pending};
      write(*way.right, facts(way.op).right_needs, enclosed ? put(")", at) : at, 0, &rest);
    }
  }

 private:
  static constexpr std::size_t most_characters_per_digit = std::string_view("(0) + ").size();

  static char* put(std::string_view text, char* before) {
    return before - text.copy(before - text.size(), text.size());
  }

  void finish_operand(std::string_view text, char* at, int opens, const Pending* pending) {
    for (at = put(text, at); opens > 0; --opens) at = put("(", at);
    if (pending != nullptr) {
      const Way& way = *pending->way;
      return write(*way.left, facts(way.op).left_needs, put(sign_of(way), at), pending->opens,
                   pending->outer);
    }
    has_written_ = true;
    meter_->spend(static_cast<std::size_t>(end() - at));
    visit_({at, end()});
  }

  std::string buffer_;
  Meter* meter_;
  FunctionRef<void(std::string_view)> visit_;
  ReadyTexts ready_;
  bool has_written_ = false;
};

}  // namespace

void write_each_expression(const Node& node, const DigitLine& line, Meter& meter,
                           FunctionRef<void(std::string_view)> visit) {
  Writer writer(line, meter, visit);
  writer.write(node, 0, writer.end(), 0, nullptr);
}

}  // namespace getting100
