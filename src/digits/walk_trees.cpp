// The equations with parentheses: one expression tree that steps through the grammar like an
// odometer, its rightmost branch turning fastest. Only the branches that turn are worked out again.
#include <memory>
#include <string>

#include "digits/grammar.hpp"
#include "digits/walk.hpp"

namespace getting100 {
namespace {

class Tree {
 public:
  explicit Tree(const Grammar& grammar) : grammar_(&grammar) {}

  /// Becomes the first expression of `run`.
  void start(const Run& run) {
    run_ = run;
    restart();
  }

  /// Becomes the next expression of its run, if there is one.
  bool advance() {
    if (!is_number_ && right_->advance()) return work_out();
    if (!is_number_ && left_->advance()) {
      right_->restart();
      return work_out();
    }
    return take_next_split();
  }

  [[nodiscard]] const Value& value() const { return value_; }

  void write(std::string& text, int needs) const {
    if (is_number_) {
      text += grammar_->digits(run_);
      return;
    }
    const bool enclosed = facts(op_).precedence < needs;
    if (enclosed) text += '(';
    left_->write(text, facts(op_).left_needs);
    const bool is_leading_minus = text.empty();
    if (!is_leading_minus) text += ' ';
    text += facts(op_).symbol;
    if (!is_leading_minus) text += ' ';
    right_->write(text, facts(op_).right_needs);
    if (enclosed) text += ')';
  }

 private:
  void restart() {
    cursor_ = {};
    is_number_ = grammar_->is_number(run_);
    if (is_number_) {
      value_ = grammar_->number(run_);
    } else {
      take_next_split();
    }
  }

  bool take_next_split() {
    if (!choose_next_split()) return false;
    left_->restart();
    right_->restart();
    return work_out();
  }

  // Apart from the recursion, so that the split takes no room on the stack of a deep tree.
  [[gnu::noinline]] bool choose_next_split() {
    const std::optional<RunSplit> split = grammar_->next_split(run_, cursor_);
    if (!split) return false;
    if (!left_) left_ = std::make_unique<Tree>(*grammar_);
    if (!right_) right_ = std::make_unique<Tree>(*grammar_);
    is_number_ = false;
    op_ = split->op;
    left_->run_ = split->left;
    right_->run_ = split->right;
    return true;
  }

  bool work_out() {
    value_ = apply(op_, left_->value_, right_->value_, {grammar_->line().rules().max_power_digits});
    return true;
  }

  const Grammar* grammar_;
  Run run_;
  Grammar::Cursor cursor_;
  bool is_number_ = true;
  Operator op_ = Operator::plus;
  std::unique_ptr<Tree> left_;
  std::unique_ptr<Tree> right_;
  Value value_;
};

}  // namespace

void walk_trees(const DigitLine& line, Meter& meter, OnEquation visit) {
  const Grammar grammar(line, Grammar::quota_for(line));
  const std::optional<Run> root = grammar.root();
  if (!root) return;
  Tree tree(grammar);
  tree.start(*root);
  std::string text;
  do {
    meter.spend(steps_per_equation(line));
    text.clear();
    tree.write(text, 0);
    visit(text, tree.value());
  } while (tree.advance());
}

}  // namespace getting100
