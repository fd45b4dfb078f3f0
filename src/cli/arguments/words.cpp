#include "cli/arguments/words.hpp"

#include <algorithm>

#include "cli/arguments/option_table.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

/// An option has a letter after its dashes. Anything else is an argument, if perhaps a bad one.
bool is_option(std::string_view word, const std::vector<std::string>& arguments) {
  const std::size_t name = word.find_first_not_of('-');
  if (name == 0 || name > 2 || is_operator_signs(word)) return false;
  if (lower_case(word[name]) < 'a' || lower_case(word[name]) > 'z') return false;
  // Of a TEMPLATE, a word that opens with a minus shows a sign, or has no option's letter.
  const bool may_be_template = name == 1 && !arguments.empty() && arguments[0] == "fill";
  return !may_be_template || (word[1] == lower_case(word[1]) && !word.substr(1).starts_with('x') &&
                              word.find_first_of("+-*/^_?() ", 1) == std::string_view::npos);
}

/// Adds `--name`, `--name=value` or letters such as `-cj4`. Says whether the next word is a value.
bool add_option(const std::string& word, std::vector<GivenOption>& options) {
  const std::size_t equals = word.find('=');
  const auto add = [&](const std::string& name) -> const Option& {
    options.push_back(find_option(sections(), name, Command::digits));
    // All of a word of letters is named, since `-hint` may stand for `--hint`.
    if (options.back().option == nullptr) refuse_option(word.substr(0, equals));
    return *options.back().option;
  };
  if (word.starts_with("--")) {
    const Option& option = add(word.substr(0, equals));
    if (equals == std::string::npos) return option.needs_value();
    if (!option.takes_value())
      throw InputError(quote(word) + " has a value: expected " + std::string(option.name) + " alone");
    options.back().value = word.substr(equals + 1);
    return false;
  }
  for (std::size_t i = 1; i < word.size(); ++i) {
    if (!add({'-', word[i]}).needs_value()) continue;
    if (i + 1 == word.size()) return true;
    options.back().value = word.substr(word[i + 1] == '=' ? i + 2 : i + 1);
    break;
  }
  return false;
}

[[noreturn]] void refuse_missing_value(const Option& option) {
  const std::string choices = alternatives(option.choices());
  throw InputError(std::string(option.name) +
                   " expects a value: " + (choices.empty() ? std::string(option.value.name) : choices));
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
    } else if (add_option(*word, sorted.options)) {
      ++word;
      if (word == words.end()) refuse_missing_value(*sorted.options.back().option);
      sorted.options.back().value = *word;
    }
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
  // The puzzle lacks its OPERATORS, which `--` may be.
  SortedWords kept = sort_words(words, false);
  const std::size_t operators = named != nullptr ? 2 : 1;
  return kept.arguments.size() > operators && kept.arguments[operators] == "--" ? kept : ended;
}

}  // namespace getting100::cli
