// The walk for equations with parentheses, which follows the grammar (grammar.hpp). A tree is kept as a list
// of choices, one for each node in prefix order, and the list steps like an odometer. A leaf chooses among
// the ready-made phrases of a short run (phrase_book.hpp), so most steps leave the shape of the tree alone.
// The equations that differ only in the leaves at the end of the list make one group:
//
//   shape  - A * B C     text  A - B * C     postfix  A B C * -
//
// When B moves on to its next phrase, the text is written again from B on, and the postfix form is worked out
// again from B on.
#include <string>
#include <vector>

#include "core/math/numeral.hpp"
#include "solve/digits/phrase_book.hpp"
#include "solve/digits/spellings.hpp"
#include "solve/digits/walk.hpp"

namespace getting100 {
namespace {

class TreeWalk {
 public:
  TreeWalk(const Grammar& grammar, Meter& meter)
      : grammar_(&grammar), meter_(&meter), book_(grammar.line(), meter) {}

  void walk(const DigitRun& root, WantsGroup wants, OnEquation visit) {
    const std::size_t largest = largest_group(grammar_->line());
    push(root, 0, no_parent);
    do {
      complete();
      std::size_t group_start = choices_.size();
      std::size_t equations = 1;
      for (; group_start > 0; --group_start) {
        const std::size_t more = equations * choices_[group_start - 1].phrases.size();
        if (more == 0 || more > largest) break;
        equations = more;
      }
      meter_->spend(choices_.size());
      if (wants(equations)) walk_group(choices_.size() - group_start, visit);
      choices_.resize(group_start);
    } while (turn());
  }

 private:
  static constexpr std::size_t no_parent = std::numeric_limits<std::size_t>::max();

  /// A node. It is one of `count` phrases or numbers, and after those, one of its run's splits.
  struct Choice {
    DigitRun run;
    int needs = 0;
    std::size_t parent = no_parent;
    Phrases phrases{};
    std::size_t count = 0;
    std::size_t index = 0;
    Grammar::Cursor cursor{};
    RunSplit split{};

    [[nodiscard]] bool is_leaf() const { return index < count; }
  };

  /// A leaf of the group's shape, with the text and the operations that come before the next leaf.
  struct Leaf {
    Phrases phrases;
    int needs = 0;
    std::size_t index = 0;
    std::size_t text_at = 0;
    std::string text_after{};
    std::size_t first_step = 0;
    std::size_t last_step = 0;
  };

  /// An operation. Its right operand is the step before it, or else its leaf.
  struct Operation {
    Operator op;
    std::size_t left_leaf;  // the last leaf of its left operand, whose steps end in that operand
    Value value{};
  };

  /// Adds a node at its first choice.
  void push(const DigitRun& run, int needs, std::size_t parent) {
    Choice& choice = choices_.emplace_back(Choice{run, needs, parent, book_.of(*grammar_, run)});
    meter_->spend(grammar_->is_number(run) ? steps_to_spell(grammar_->line(), run.first, run.last) : 1);
    choice.count = choice.phrases.size();
    if (choice.count == 0 && grammar_->is_number(run))
      choice.count = count_spellings(grammar_->line(), run.first, run.last);
    if (!choice.is_leaf()) take_next_split(choice);
  }

  bool take_next_split(Choice& choice) {
    meter_->spend(static_cast<std::size_t>(choice.run.last - choice.run.first));
    const std::optional<RunSplit> split = grammar_->next_split(choice.run, choice.cursor);
    if (split) choice.split = *split;
    return split.has_value();
  }

  [[nodiscard]] bool is_right_side(std::size_t node) const {
    return choices_[node].parent != no_parent && choices_[node].parent + 1 != node;
  }

  /// Adds the nodes that the tree still lacks.
  void complete() {
    for (;;) {
      std::size_t node = choices_.size() - 1;
      if (!choices_[node].is_leaf()) {
        const RunSplit split = choices_[node].split;
        push(split.left, facts(split.op).left_needs, node);
        continue;
      }
      while (is_right_side(node)) node = choices_[node].parent;
      if (node == 0) return;
      const RunSplit split = choices_[node - 1].split;
      push(split.right, facts(split.op).right_needs, node - 1);
    }
  }

  /// Steps the last node that has another choice, and drops those after it.
  bool turn() {
    for (; !choices_.empty(); choices_.pop_back()) {
      Choice& choice = choices_.back();
      ++choice.index;
      if (choice.is_leaf() || (choice.phrases.empty() && take_next_split(choice))) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_enclosed(std::size_t node) const {
    return facts(operator_of(choices_[node].split)).precedence < choices_[node].needs;
  }

  /// From the choices to leaves and steps. The last `turning` leaves keep all their phrases.
  void lay_out(std::size_t turning) {
    text_.clear();
    leaves_.clear();
    steps_.clear();
    numbers_.clear();
    numerals_.release();
    numbers_.reserve(choices_.size());
    for (std::size_t i = 0; i < choices_.size(); ++i) {
      const Choice& choice = choices_[i];
      if (!choice.is_leaf()) {
        if (is_enclosed(i)) (leaves_.empty() ? text_ : leaves_.back().text_after) += '(';
        continue;
      }
      Leaf& leaf = leaves_.emplace_back(
          Leaf{.phrases = choice.phrases, .needs = choice.needs, .first_step = steps_.size()});
      if (choice.phrases.empty()) {
        meter_->spend(steps_to_spell(grammar_->line(), choice.run.first, choice.run.last));
        const std::string numeral =
            spelling(grammar_->line(), choice.run.first, choice.run.last, choice.index);
        leaf.phrases = {&numbers_.emplace_back(number_phrase(numeral, numeral_value(numeral), numerals_)), 1};
      } else if (i + turning < choices_.size()) {
        leaf.phrases = choice.phrases.subspan(choice.index, 1);
      }
      std::size_t node = i;
      for (; is_right_side(node); left_leaves_.pop_back()) {
        node = choices_[node].parent;
        steps_.push_back({operator_of(choices_[node].split), left_leaves_.back()});
        if (is_enclosed(node)) leaf.text_after += ')';
      }
      leaf.last_step = steps_.size();
      if (node == 0) break;
      leaf.text_after += sign_before_operand(operator_of(choices_[node - 1].split));
      left_leaves_.push_back(leaves_.size() - 1);
    }
    leaves_.front().text_at = text_.size();
    text_.resize(grammar_->digits(choices_[0].run).size() * most_characters_per_digit);
  }

  /// The value of the largest expression that ends with the leaf.
  [[nodiscard]] const Value& value_up_to(const Leaf& leaf) const {
    return leaf.first_step == leaf.last_step ? leaf.phrases[leaf.index].value
                                             : steps_[leaf.last_step - 1].value;
  }

  [[nodiscard]] Expression tree() const {
    Expression tree;
    for (const Leaf& leaf : leaves_) {
      if (const Phrase& phrase = leaf.phrases[leaf.index]; !phrase.text.empty()) phrase.add_to(tree);
      for (std::size_t step = leaf.first_step; step < leaf.last_step; ++step) tree.push(steps_[step].op);
    }
    return tree;
  }

  void walk_group(std::size_t turning, OnEquation visit) {
    lay_out(turning);
    const ArithmeticRules arithmetic = grammar_->line().arithmetic();
    const std::size_t steps_per_line = steps_per_equation(grammar_->line());
    char* const text = text_.data();
    for (std::size_t changed = 0;;) {
      char* end = text + leaves_[changed].text_at;
      for (Leaf& leaf : std::span(leaves_).subspan(changed)) {
        const Phrase& phrase = leaf.phrases[leaf.index];
        leaf.text_at = static_cast<std::size_t>(end - text);
        end = put_text(put_text(end, phrase.as_operand(leaf.needs)), leaf.text_after);
        const Value* right = &phrase.value;
        for (Operation& step : std::span(steps_).subspan(leaf.first_step, leaf.last_step - leaf.first_step)) {
          step.value = apply(step.op, value_up_to(leaves_[step.left_leaf]), *right, arithmetic);
          right = &step.value;
          meter_->spend(right->heap_bytes());
        }
      }
      meter_->spend(steps_per_line);
      visit({{text, end}, [this] { return tree(); }, arithmetic}, value_up_to(leaves_.back()));
      for (changed = leaves_.size() - 1; ++leaves_[changed].index == leaves_[changed].phrases.size();
           --changed) {
        if (changed == 0) return;
        leaves_[changed].index = 0;
      }
    }
  }

  const Grammar* grammar_;
  Meter* meter_;
  PhraseBook book_;
  std::vector<Choice> choices_;

  // The group that is being walked.
  std::vector<Leaf> leaves_;
  std::vector<Operation> steps_;
  std::vector<Phrase> numbers_;                   // of leaves that are no short run
  std::pmr::monotonic_buffer_resource numerals_;  // their texts
  std::vector<std::size_t> left_leaves_;  // while laying out: of operations that wait for their right side
  std::string text_;
};

}  // namespace

void walk_trees(const DigitLine& line, Meter& meter, WantsGroup wants, OnEquation visit) {
  const Grammar grammar(line, Grammar::quota_for(line));
  if (const std::optional<DigitRun> root = grammar.root()) TreeWalk(grammar, meter).walk(*root, wants, visit);
}

}  // namespace getting100
