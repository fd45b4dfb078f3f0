#include "cli/output/pupil_rules.hpp"

#include <algorithm>

#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

using SignList = std::vector<std::string>;

/// The signs that a deal may use. They can be typed in many ways, and the library knows them all.
class AllowedSigns {
 public:
  explicit AllowedSigns(const std::string& operators) {
    const auto add = [this](const Answer& answer) {
      text_ += to_unicode(answer.equation);
      return true;
    };
    if (!trimmed(operators, " ,").empty())
      Solver().solve(FillPuzzle{"4 _ 2", {.operators = operators}}, {}, Question::solutions, add);
  }

  [[nodiscard]] bool has(const std::string& sign) const { return text_.find(sign) != std::string::npos; }

  [[nodiscard]] SignList among(SignList signs) const {
    std::erase_if(signs, [this](const std::string& sign) { return !has(sign); });
    return signs;
  }

 private:
  std::string text_;
};

/// `a, b and c`
std::string all_of(const SignList& items) {
  std::string text = alternatives(items);
  return items.size() > 1 ? text.replace(text.rfind(" or "), 4, " and ") : text;
}

std::string rule_for_steps(const AllowedSigns& signs, bool allows_fractions) {
  SignList kinds;
  if (signs.has("÷")) kinds.emplace_back("a fraction");
  if (signs.has("−")) kinds.emplace_back("a negative number");
  if (kinds.empty()) return "";
  return (allows_fractions ? " A step may give " : " No step may give ") + alternatives(kinds) + ".";
}

std::string rules_for_hands(const Deal& deal, const AllowedSigns& signs) {
  SignList means = signs.among({"+", "−", "×", "÷"});
  means.emplace_back("brackets");
  return title_for(deal) + " with " + all_of(means) +
         (deal.rules.use_all ? ". Use every tile, once each."
                             : ". Use each tile at most once. You do not need them all.") +
         rule_for_steps(signs, deal.rules.fractions);
}

std::string rules_for_templates(const AllowedSigns& signs) {
  std::string rules = "Write " + alternatives(signs.among({"+", "−", "×", "÷", "^"})) +
                      " in each box, so that both sides are equal. You may use a sign more than once.";
  if (signs.has("^")) rules += " The sign ^ means “to the power of”: do powers first, from the right.";
  const SignList sums = signs.among({"+", "−"});
  const SignList products = signs.among({"×", "÷"});
  if (!sums.empty() && !products.empty())
    rules += " Do " + all_of(products) + " before " + all_of(sums) + ".";
  return rules + " Add no brackets." + rule_for_steps(signs, false);
}

}  // namespace

std::string title_for(const Deal& deal) {
  if (deal.templates) return "Missing signs";
  return "Make " + (deal.targets.is_range() ? "the target" : as_printed(deal.targets.first().text()));
}

std::string rules_for(const Deal& deal) {
  const AllowedSigns signs(deal.rules.operators);
  return deal.templates ? rules_for_templates(signs) : rules_for_hands(deal, signs);
}

std::string as_printed(std::string_view number) {
  return number.starts_with('-') ? std::string("−").append(number.substr(1)) : std::string(number);
}

}  // namespace getting100::cli
