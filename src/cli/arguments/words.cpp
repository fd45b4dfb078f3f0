#include "cli/arguments/words.hpp"

#include <algorithm>

#include "cli/arguments/option_table.hpp"
#include "core/puzzle/operator_counts.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

/// An option has a letter after its dashes. Anything else is an argument, if perhaps a bad one.
bool is_option(std::string_view word, const std::vector<std::string>& arguments) {
  const std::size_t name = word.find_first_not_of('-');
  if (name == 0 || name > 2 || is_operator_signs(word)) return false;
  if (lower_case(word[name]) < 'a' || lower_case(word[name]) > 'z') return false;
  // A TEMPLATE may open with a minus, as in `-A+B=C` or `-x`. Under `fill`, such a word is an option only if
  // it starts with a small letter other than x, and holds no sign or blank.
  const bool may_be_template = name == 1 && !arguments.empty() && arguments[0] == "fill";
  return !may_be_template || (word[1] == lower_case(word[1]) && !word.substr(1).starts_with('x') &&
                              word.find_first_of("+-*/^_?() ", 1) == std::string_view::npos);
}

[[noreturn]] void refuse_missing_value(const Option& option) {
  const std::string choices = alternatives(option.choices());
  throw InputError(std::string(option.name) +
                   " expects a value: " + (choices.empty() ? std::string(option.value.name) : choices));
}

/// In `952 --hint 2`, the 2 may be the option's value, or the TARGET.
void refuse_bare_number(const std::string& option, const std::string& next,
                        const std::vector<std::string>& before) {
  const auto is_argument = [](const std::string& word) { return find_command(word) == nullptr; };
  if (!is_digits(next) || std::ranges::none_of(before, is_argument)) return;
  throw InputError(quote(option + ' ' + next) + " is ambiguous: write " + option + '=' + next + ", or put " +
                   option + " after the puzzle");
}

SortedWords sort_words(const std::vector<std::string>& words, bool dashes_end_options) {
  SortedWords sorted;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--" && dashes_end_options) {
      sorted.arguments.insert(sorted.arguments.end(), word + 1, words.end());
      break;
    }
    if (!is_option(*word, sorted.arguments)) {
      sorted.arguments.push_back(*word);
      continue;
    }
    std::string& name = sorted.options.emplace_back(*word);
    if (const std::size_t equals = name.find('='); equals != std::string::npos && name.starts_with("--"))
      name.insert(equals + 1, 1, value_guard);
    // Of letters such as `-cj`, only the last can take the next word.
    const std::string last = name.starts_with("--") ? name : std::string{'-', name.back()};
    const Option* option = find_option(sections(), last, Command::digits).option;
    if (option == nullptr || !option->takes_value()) continue;
    if (!option->needs_value()) {
      if (word + 1 != words.end()) refuse_bare_number(*word, word[1], sorted.arguments);
      continue;
    }
    if (++word == words.end()) refuse_missing_value(*option);
    sorted.options.push_back(value_guard + *word);
  }
  return sorted;
}

}  // namespace

SortedWords sort_words(const std::vector<std::string>& words) {
  SortedWords ended = sort_words(words, true);
  const std::vector<std::string>& arguments = ended.arguments;
  if (arguments.empty() || std::ranges::any_of(arguments, is_operator_signs)) return ended;
  const CommandRow* named = find_command(arguments[0]);
  if (named != nullptr && named->command != Command::digits) return ended;
  // The puzzle has no OPERATORS so far. In `getting100 123 -- 0`, the `--` is two minus signs, and does not
  // end the options.
  SortedWords kept = sort_words(words, false);
  const std::size_t operators = named != nullptr ? 2 : 1;
  return kept.arguments.size() > operators && kept.arguments[operators] == "--" ? kept : ended;
}

}  // namespace getting100::cli
