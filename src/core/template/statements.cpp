#include "core/template/statements.hpp"

#include <algorithm>
#include <array>

#include "core/expression/characters.hpp"
#include "core/math/arithmetic.hpp"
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

void add_sides(std::string_view statement, std::vector<WrittenSide>& sides) {
  sides.push_back({Relation::none, {}, statement});
  for (std::size_t at = 0; (at = statement.find_first_of("=<>\\", at)) != std::string_view::npos;) {
    const std::string_view rest = statement.substr(at++);
    const auto* const row = std::ranges::find_if(
        relation_spellings, [&](const RelationSpelling& each) { return rest.starts_with(each.sign); });
    if (row == relation_spellings.end() || rest.starts_with("\\left")) continue;
    sides.back().text.remove_suffix(rest.size());
    sides.push_back({row->relation, rest.substr(0, row->sign.size()), rest.substr(row->sign.size())});
    at += row->sign.size() - 1;
  }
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

/// Whether a line needs no other: it has a relation, and no sign that leads on to another line.
bool is_statement(std::string_view line) {
  std::vector<WrittenSide> sides;
  add_sides(bare_statement(line), sides);
  const std::string_view first = without_space(sides.front().text);
  const std::string_view last = without_space(sides.back().text);
  const auto leads_on = [&](std::string_view sign) {
    return first.starts_with(sign) || last.ends_with(sign);
  };
  constexpr auto signs = std::to_array<std::string_view>({"+", "*", "/", "^", "×", "÷"});
  return sides.size() > 1 && !first.empty() && !last.empty() && !last.ends_with('-') &&
         std::ranges::none_of(signs, leads_on);
}

/// `low` is below `target`, and `high` is not.
std::strong_ordering compare_distances(const Value& low, const Value& target, const Value& high) {
  if (!low.is_surd() && !high.is_surd()) return target - low <=> high - target;
  // With a surd, only opposites are equally far from a fraction. Else some fraction lies between the
  // distances.
  if (target.is_zero() && low.roots() == high.roots()) return -low.radicand() <=> high.radicand();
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

std::strong_ordering compare(const Value& a, const Value& b) {
  if (a.roots() == b.roots() || a.is_negative() != b.is_negative()) return a.radicand() <=> b.radicand();
  if (a.roots() > b.roots()) return 0 <=> compare(b, a);
  // Under as many roots as each other, the fractions decide.
  Value raised = a.radicand();
  for (int roots = a.roots(); roots < b.roots(); ++roots) raised = raised * raised;
  return (a.is_negative() ? -raised : raised) <=> b.radicand();
}

bool holds(const Value& a, Relation relation, const Value& b) {
  if (relation == Relation::none || relation == Relation::equal) return relation == Relation::none || a == b;
  if (a == b) return relation == Relation::at_most || relation == Relation::at_least;
  return std::is_lt(compare(a, b)) == (relation == Relation::less || relation == Relation::at_most);
}

bool is_nearer(const Value& a, const Value& b, const Value& target) {
  const bool is_below = holds(a, Relation::less, target);
  if (is_below == holds(b, Relation::less, target))
    return holds(a, is_below ? Relation::greater : Relation::less, b);
  return is_below ? std::is_lt(compare_distances(a, target, b)) : std::is_gt(compare_distances(b, target, a));
}

std::vector<WrittenSide> sides_in(std::string_view text, bool at_any_comma) {
  std::vector<WrittenSide> sides;
  while (!text.empty()) {
    const std::string_view piece = take_statements(text, at_any_comma);
    std::vector<std::string_view> lines = pieces(piece, "\r\n");
    std::erase_if(lines, [](std::string_view line) { return without_space(line).empty(); });
    if (lines.size() > 1 && !std::ranges::all_of(lines, is_statement)) lines = {piece};
    for (const std::string_view line : lines) add_sides(bare_statement(line), sides);
  }
  return sides;
}

}  // namespace getting100::templates
