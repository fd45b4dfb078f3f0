#include "batch/fields.hpp"

#include <algorithm>
#include <array>

#include "batch/plain.hpp"
#include "support/text.hpp"

namespace getting100::batch {
namespace {

/// The names an argument goes by. A vague one counts only where no exact one is there.
struct Names {
  std::array<std::string_view, 2> exact;
  std::array<std::string_view, 3> vague{};
};

constexpr Names numbers_names{{"numbers", "nums"}, {"puzzle", "puzzles", "input"}};
constexpr Names digits_names{{"digits"}};
constexpr Names operators_names{{"operators", "ops"}};
constexpr Names target_names{{"target", "goal"}, {"output"}};

bool is_named(std::string_view field, std::string_view name) {
  return !name.empty() && std::ranges::equal(trimmed(field), trimmed(name), {}, lower_case, lower_case);
}

/// `n1`, `num 2`, `Number_3`: a spreadsheet with a column for each number.
bool is_numbered_column(std::string_view field) {
  const std::string_view stem = trimmed(field).substr(0, trimmed(field).find_last_not_of("0123456789") + 1);
  const auto has_stem = [&](std::string_view name) { return is_named(trimmed(stem, " _"), name); };
  return stem != trimmed(field) && (has_stem("n") || has_stem("num") || has_stem("number"));
}

std::vector<std::size_t> positions_where(const std::vector<std::string>& fields,
                                         FunctionRef<bool(std::string_view)> holds) {
  std::vector<std::size_t> positions;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (holds(fields[i])) positions.push_back(i);
  }
  return positions;
}

std::vector<std::size_t> positions_of(const Names& names, const std::vector<std::string>& fields) {
  const auto among = [&](const auto& list) {
    return positions_where(fields, [&](std::string_view field) {
      return std::ranges::any_of(list, [&](std::string_view name) { return is_named(field, name); });
    });
  };
  std::vector<std::size_t> exact = among(names.exact);
  return exact.empty() ? among(names.vague) : std::move(exact);
}

}  // namespace

Fields::Fields(const std::vector<std::string>& names, const Layout& layout) {
  std::vector<Names> wanted =
      layout.is_combine ? std::vector{numbers_names} : std::vector{digits_names, operators_names};
  if (layout.has_target) wanted.push_back(target_names);
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const bool is_given = i < layout.fields.size();
    if (is_given) wanted[i] = {{layout.fields[i]}};
    const bool holds_numbers = layout.is_combine && i == 0;
    std::vector<std::size_t> positions = positions_of(wanted[i], names);
    if (positions.size() > 1 && fault_.empty()) {
      fault_ = "the fields " + quote(names[positions[0]]) + " and " + quote(names[positions[1]]) +
               " are ambiguous: name one with --fields";
    }
    if (positions.empty() && holds_numbers && !is_given) {
      positions = positions_where(names, [](std::string_view field) { return is_numbered_column(field); });
    }
    if (positions.empty() && !lacks_any_) {
      lacks_any_ = true;
      const bool is_target = layout.has_target && i + 1 == wanted.size();
      fault_ = "there is no field " + quote(wanted[i].exact[0]) + ": name the fields with --fields" +
               (is_target ? ", or give --target" : "");
    }
    knows_any_ = knows_any_ || !positions.empty();
    for (const std::size_t position : positions) sources_.push_back({position, holds_numbers});
  }
}

Arguments Fields::arguments(FunctionRef<std::string_view(std::size_t)> value_at) const {
  if (!fault_.empty()) throw BadRow(fault_);
  const bool has_columns = std::ranges::count_if(sources_, &Source::holds_numbers) > 1;
  Arguments arguments;
  for (const Source& source : sources_) {
    const std::string_view value = trimmed(value_at(source.position), " \t\n");
    if (source.holds_numbers && !has_columns) {
      arguments = read_numbers(value);
    } else if (!source.holds_numbers || !value.empty()) {
      arguments.emplace_back(value);
    }
  }
  return arguments;
}

}  // namespace getting100::batch
