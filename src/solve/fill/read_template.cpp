// From text to a template. Precedence is left to the search, since it depends on what fills the gaps.
#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"
#include "solve/fill/template.hpp"

namespace getting100::blanks {
namespace {

constexpr std::string_view opening_brackets = "([{";
constexpr std::string_view closing_brackets = ")]}";

bool is_place(char c) {
  return is_digit(c) || is_ascii_letter(c) || c == '?';
}

bool starts_with_any(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text[0]) != std::string_view::npos;
}

std::optional<Operator> operator_at(std::string_view text) {
  if (text.empty() || is_place(text[0])) return std::nullopt;
  return text.starts_with("**") ? Operator::power : operator_spelled(first_character(text));
}

class TemplateReader {
 public:
  TemplateReader(std::string_view text, const Rules& rules)
      : text_(text),
        rest_(without_space(text)),
        rules_(&rules),
        has_lower_case_(std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z' && c != 'x'; })),
        result_{
            .grouping = rules.grouping, .whole = rules.whole, .max_power_digits = rules.max_power_digits} {}

  Template read() {
    constexpr std::size_t usual_numerals = 8;
    if (rest_.empty()) throw InputError("TEMPLATE is empty: expected an equation such as '8 _ 4 _ 2 = 4'");
    result_.numerals.reserve(usual_numerals);
    result_.gaps.reserve(usual_numerals);
    result_.operands.reserve(usual_numerals);
    Operand whole = read_operands(rules_->grouping);
    result_.left_numerals = result_.numerals.size();
    if (rest_.starts_with('=')) {
      take(1);
      result_.gaps.push_back({Operator::minus});
      whole = bracket_of(std::array{whole, read_operands(Grouping::usual)});
    }
    if (rest_.starts_with('=')) fail(" is a second one: expected one = at most");
    if (starts_with_any(rest_, closing_brackets)) fail(" closes no bracket");
    if (!rest_.empty()) fail_to_find("an operator or _");
    result_.operands.push_back(whole);
    return std::move(result_);
  }

 private:
  [[noreturn]] void fail(const std::string& fault) const {
    throw InputError(pointed_at(first_character(rest_), text_) + fault);
  }
  [[noreturn]] void fail_to_find(const std::string& expected) const {
    if (rest_.empty()) throw InputError(quote(text_) + " ends too soon: expected " + expected);
    const bool is_known = is_place(rest_[0]) || operator_at(rest_) || starts_with_any(rest_, "_=([{)]}");
    fail(is_known ? " is out of place: expected " + expected
                  : " is no part of a template: expected whole numbers, + - * / ^, brackets, =, and _, ? or "
                    "letters as blanks");
  }

  void take(std::size_t bytes) {
    rest_ = without_space(rest_.substr(bytes));
    if (++tokens_ == most_tokens && !rest_.empty())
      fail(" is past the limit of " + std::to_string(most_tokens) + " numbers, signs and brackets");
  }
  void count_blank() {
    if (++blanks_ > most_blanks) fail(" is past the limit of " + std::to_string(most_blanks) + " blanks");
  }

  Operand bracket_of(std::span<const Operand> inside) {
    const std::size_t first = result_.operands.size();
    result_.operands.insert(result_.operands.end(), inside.begin(), inside.end());
    return {.numeral = inside.back().numeral, .first = first, .last = result_.operands.size()};
  }

  Operand read_operands(Grouping grouping) {
    std::vector<Operand> inside;
    do {
      std::size_t minuses = 0;
      for (; operator_at(rest_) == Operator::minus; ++minuses) take(first_character(rest_).size());
      Operand& operand = inside.emplace_back(starts_with_any(rest_, opening_brackets) ? read_bracket(grouping)
                                                                                      : read_numeral());
      operand.minuses = minuses;
      operand.grouping = grouping;
    } while (read_gap());
    return bracket_of(inside);
  }

  Operand read_bracket(Grouping grouping) {
    if (grouping != Grouping::usual) {
      throw RuleError{pointed_at(rest_.substr(0, 1), text_) + " is a bracket: with ",
                      grouping == Grouping::any ? "parens" : "left_to_right",
                      ", expected none left of the ="};
    }
    const char partner = closing_brackets[opening_brackets.find(rest_[0])];
    const std::string_view opening = rest_.substr(0, 1);
    take(1);
    const Operand bracket = read_operands(grouping);
    if (rest_.empty() || rest_[0] == '=')
      throw InputError(pointed_at(opening, text_) + " is never closed: expected " + partner);
    if (rest_[0] != partner) fail_to_find(std::string("an operator, _ or ") + partner);
    take(1);
    return bracket;
  }

  bool read_gap() {
    if (rest_.starts_with('_')) {
      count_blank();
      if (rules_->operators.empty()) throw RuleError{"", "operators", " is empty: expected some for _"};
      result_.gaps.push_back(rules_->operators);
      take(std::min(rest_.find_first_not_of('_'), rest_.size()));
      return true;
    }
    const std::optional<Operator> op = is_times() ? Operator::times : operator_at(rest_);
    if (!op) return false;
    result_.gaps.push_back({*op});
    take(rest_.starts_with("**") ? 2 : first_character(rest_).size());
    return true;
  }

  /// Whether an `x` comes next that is no letter, given that an operand is before it.
  [[nodiscard]] bool is_times() const {
    if (!starts_with_any(rest_, "xX")) return false;
    const bool touches_left = is_place(*(rest_.data() - 1));
    const bool touches = touches_left || (rest_.size() > 1 && is_place(rest_[1]));
    const std::string_view after = without_space(rest_.substr(1));
    // `3x - 2` has a letter, and `3 x -2` cannot.
    const bool has_operand =
        !after.empty() && (is_place(after[0]) || starts_with_any(after, opening_brackets) ||
                           (!touches_left && operator_at(after) == Operator::minus));
    return has_operand && (!touches || (rest_[0] == 'x' && !has_lower_case_));
  }

  std::size_t blank_named(char name) {
    const auto is_it = [&](const Blank& blank) { return lower_case(blank.name) == lower_case(name); };
    std::vector<Blank>& blanks = result_.blanks;
    if (const auto known = std::ranges::find_if(blanks, is_it); name != '?' && known != blanks.end())
      return static_cast<std::size_t>(known - blanks.begin());
    count_blank();
    if (name != '?' && ++letters_ > 10)
      fail(" is an eleventh letter: expected 10 at most, one for each digit");
    blanks.push_back({name, rules_->digits, name != '?' || rules_->all_distinct});
    return blanks.size() - 1;
  }

  Operand read_numeral() {
    Numeral& numeral = result_.numerals.emplace_back();
    for (; !rest_.empty() && is_place(rest_[0]) && (numeral.shape.empty() || !is_times());
         rest_.remove_prefix(1)) {
      if (numeral.shape.size() == limits::digits)
        fail(" is past the limit of " + std::to_string(limits::digits) + " digits in a number");
      numeral.shape += rest_[0];
      numeral.places += static_cast<char>(is_digit(rest_[0]) ? 0 : 1 + blank_named(rest_[0]));
    }
    if (numeral.shape.empty()) fail_to_find("a number, ? or a letter");
    take(0);
    weigh(numeral);
    // A number with a blank and several digits does not start with 0.
    if (numeral.shape.size() > 1 && numeral.places[0] != 0)
      result_.blanks[numeral.terms[0].blank].digits &= ~1U;
    if (numeral.shape[0] == '0' && !numeral.terms.empty()) result_.blanks[numeral.terms[0].blank].digits = 0;
    return {.numeral = result_.numerals.size() - 1};
  }

  static void weigh(Numeral& numeral) {
    const auto value_at = [&](char place) {
      std::string digits = numeral.shape;
      for (std::size_t i = 0; i < digits.size(); ++i)
        digits[i] = numeral.places[i] != place ? '0' : place == 0 ? digits[i] : '1';
      return Value::parse(digits);
    };
    numeral.constant = value_at(0);
    for (std::size_t i = 0; i < numeral.places.size(); ++i) {
      const char place = numeral.places[i];
      if (place != 0 && numeral.places.find(place) == i)
        numeral.terms.push_back({static_cast<std::size_t>(place - 1), value_at(place)});
    }
  }

  std::string_view text_;
  std::string_view rest_;
  const Rules* rules_;
  bool has_lower_case_;  // other than x
  std::size_t tokens_ = 0;
  std::size_t blanks_ = 0;
  std::size_t letters_ = 0;
  Template result_;
};

}  // namespace

std::string pointed_at(std::string_view part, std::string_view whole) {
  std::size_t place = 1;
  for (std::string_view before(whole.begin(), part.begin()); !before.empty(); ++place)
    before.remove_prefix(first_character(before).size());
  return quote(part) + " at character " + std::to_string(place) + " of " + quote(whole);
}

Template read_template(std::string_view text, const Rules& rules) {
  return TemplateReader(text, rules).read();
}

}  // namespace getting100::blanks
