#include "core/template/statements.hpp"

#include <algorithm>
#include <array>

#include "core/expression/characters.hpp"
#include "core/math/real.hpp"
#include "core/runtime/text.hpp"

namespace getting100::templates {
namespace {

struct RelationSpelling {
  std::string_view sign;
  Relation relation;
};

/// Each stands before any shorter one that it starts with.
constexpr auto relation_spellings = std::to_array<RelationSpelling>({
    {"\\leq", Relation::at_most},
    {"\\le", Relation::at_most},
    {"\\geq", Relation::at_least},
    {"\\ge", Relation::at_least},
    {"\\lt", Relation::less},
    {"\\gt", Relation::greater},
    {"==", Relation::equal},
    {"=", Relation::equal},
    {"<=", Relation::at_most},
    {"<", Relation::less},
    {">=", Relation::at_least},
    {">", Relation::greater},
});

/// Without a final full stop, or LaTeX's marks around a formula.
std::string_view bare_statement(std::string_view text) {
  text = trimmed(without_space(text), "$ ");
  if (text.ends_with('.')) text = trimmed(text.substr(0, text.size() - 1), "$ ");
  const bool is_wrapped = (text.starts_with("\\(") && text.ends_with("\\)")) ||
                          (text.starts_with("\\[") && text.ends_with("\\]"));
  return is_wrapped ? text.substr(2, text.size() - 4) : text;
}

/// Takes a word off the front, with the white space before it. The word ends at white space, at a bracket or
/// with the text.
bool take_word(std::string_view& text, std::string_view word) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  if (start == 0 || start == std::string_view::npos || !text.substr(start).starts_with(word)) return false;
  const std::string_view rest = text.substr(start + word.size());
  if (!rest.empty() && !is_ascii_space(rest[0]) && rest[0] != '(') return false;
  text = rest;
  return true;
}

/// Takes ` is prime` or ` is not a multiple of` off the front, if the text opens so. An article is optional,
/// so `is a square` and `is multiple of` are read too.
Condition take_condition(std::string_view& text) {
  std::string_view rest = text;
  if (!take_word(rest, "is")) return {};
  const bool is_negated = take_word(rest, "not");
  if (!take_word(rest, "a")) take_word(rest, "an");
  for (const Property& property : properties()) {
    std::string_view after = rest;
    const auto takes = [&](std::string_view word) {
      return word == "a" || word == "an" || take_word(after, word);
    };
    if (!std::ranges::all_of(pieces(property.words, " "), takes) ||
        (!property.has_object() && !without_space(after).empty()))
      continue;
    text = after;
    return {&property, is_negated};
  }
  return {};
}

/// Adds a side, or both sides of the condition that its text turns out to be.
void add_side(WrittenSide side, std::vector<WrittenSide>& sides) {
  const std::string_view text = side.text;
  for (std::size_t at = text.find("is", 1); at != std::string_view::npos; at = text.find("is", at + 1)) {
    std::string_view rest = text.substr(at - 1);
    side.condition = take_condition(rest);
    if (!side.condition) continue;
    side.text = text.substr(0, at);
    sides.push_back(side);
    if (side.condition.property->has_object())
      sides.push_back({Relation::of, {text.begin() + at, rest.begin()}, rest});
    return;
  }
  sides.push_back(side);
}

/// Cuts one statement at its relations.
void add_sides(std::string_view statement, std::vector<WrittenSide>& sides) {
  WrittenSide side{Relation::none, {}, statement};
  for (std::size_t at = 0; at < statement.size();) {
    const std::string_view rest = statement.substr(at++);
    if (rest[0] != '=' && rest[0] != '<' && rest[0] != '>' && rest[0] != '\\') continue;
    const auto* const row = std::ranges::find_if(
        relation_spellings, [&](const RelationSpelling& each) { return rest.starts_with(each.sign); });
    if (row == relation_spellings.end() || rest.starts_with("\\left")) continue;
    side.text.remove_suffix(rest.size());
    add_side(side, sides);
    side = {row->relation, rest.substr(0, row->sign.size()), rest.substr(row->sign.size())};
    at += row->sign.size() - 1;
  }
  add_side(side, sides);
}

/// Takes the text up to the next separator off the front, and that separator too.
std::string_view take_statements(std::string_view& rest, bool at_any_comma) {
  const std::string_view text = std::exchange(rest, {});
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char next = at + 1 < text.size() ? text[at + 1] : ' ';
    // LaTeX's `\;` and `\,` are spaces.
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == ';' || (text[at] == ',' && (at_any_comma || is_ascii_space(next))) ||
               (text[at] == '&' && next == '&')) {
      rest = text.substr(at + (text[at] == '&' ? 2 : 1));
      return text.substr(0, at);
    }
  }
  return text;
}

/// Whether a line needs no other: it has a relation or a condition, and no sign that leads on to another
/// line.
bool is_statement(std::string_view line) {
  std::vector<WrittenSide> sides;
  add_sides(bare_statement(line), sides);
  const std::string_view first = without_space(sides.front().text);
  const std::string_view last = without_space(sides.back().text);
  const auto leads_on = [&](std::string_view sign) {
    return first.starts_with(sign) || last.ends_with(sign);
  };
  constexpr auto signs = std::to_array<std::string_view>({"+", "*", "/", "^", "×", "÷"});
  return (sides.size() > 1 || sides[0].condition) && !first.empty() && !last.empty() &&
         !last.ends_with('-') && std::ranges::none_of(signs, leads_on);
}

/// Compares the distance of `low` from the target with that of `high`. `low` is below the target, and `high`
/// is not.
std::strong_ordering compare_distances(const Value& low, const Value& target, const Value& high) {
  if (const Value both = low + high; both.exists()) return real::compare(target * 2, both);
  // Their sum is irrational and too long to store. So the distances differ, and bisection finds a fraction
  // between them.
  std::optional<Value> enough;
  for (Value too_short = 0;;) {
    const Value distance = enough ? (too_short + *enough) / 2 : too_short * 2 + 1;
    const bool reaches_low = holds(target - distance, Relation::at_most, low);
    const bool reaches_high = holds(target + distance, Relation::at_least, high);
    if (reaches_low != reaches_high)
      return reaches_low ? std::strong_ordering::less : std::strong_ordering::greater;
    if (reaches_low) enough = distance;
    if (!reaches_low) too_short = distance;
  }
}

}  // namespace

bool holds(const Value& a, Relation relation, const Value& b) {
  if (relation == Relation::none || relation == Relation::of) return true;
  if (relation == Relation::equal) return a == b;
  if (a == b) return relation == Relation::at_most || relation == Relation::at_least;
  return std::is_lt(real::compare(a, b)) == (relation == Relation::less || relation == Relation::at_most);
}

bool is_nearer(const Value& a, const Value& b, const Value& target) {
  const bool is_below = holds(a, Relation::less, target);
  if (is_below == holds(b, Relation::less, target))
    return holds(a, is_below ? Relation::greater : Relation::less, b);
  return is_below ? std::is_lt(compare_distances(a, target, b)) : std::is_gt(compare_distances(b, target, a));
}

bool has_line_break(std::string_view text) {
  return text.find('\n') != std::string_view::npos || text.find('\r') != std::string_view::npos;
}

bool has_condition(std::string_view text) {
  const auto is_subject = [](const WrittenSide& side) { return static_cast<bool>(side.condition); };
  return text.find("is") != std::string_view::npos && std::ranges::any_of(sides_in(text, true), is_subject);
}

std::vector<WrittenSide> sides_in(std::string_view text, bool at_any_comma) {
  std::vector<WrittenSide> sides;
  sides.reserve(2);
  while (!text.empty()) {
    const std::string_view piece = take_statements(text, at_any_comma);
    if (!has_line_break(piece)) {
      if (!without_space(piece).empty()) add_sides(bare_statement(piece), sides);
      continue;
    }
    std::vector<std::string_view> lines = pieces(piece, "\r\n");
    std::erase_if(lines, [](std::string_view line) { return without_space(line).empty(); });
    if (lines.size() > 1 && !std::ranges::all_of(lines, is_statement)) lines = {piece};
    for (const std::string_view line : lines) add_sides(bare_statement(line), sides);
  }
  return sides;
}

}  // namespace getting100::templates
