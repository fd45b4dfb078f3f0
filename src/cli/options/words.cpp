#include "cli/options/words.hpp"

#include <algorithm>

#include "cli/options/option_table.hpp"
#include "puzzle/operator_counts.hpp"
#include "support/text.hpp"

namespace getting100::cli {
namespace {

/// An option has a letter after its dashes. Anything else is an argument, if perhaps a bad one.
bool is_option(std::string_view word) {
  const std::size_t name = word.find_first_not_of('-');
  if (name == 0 || name > 2 || is_operator_signs(word)) return false;
  return lower_case(word[name]) >= 'a' && lower_case(word[name]) <= 'z';
}

/// Adds `--name`, `--name=value` or letters such as `-cj4`. Says whether the next word is a value.
bool add_option(const std::string& word, std::vector<OptionWords>& options) {
  const auto add = [&](std::string name) {
    const OptionRow* row = find_option(name).row;
    // All of a word of letters is named, since `-hint` may stand for `--hint`.
    if (row == nullptr) refuse_option(word.substr(0, word.find('=')));
    options.push_back({std::move(name)});
    return row;
  };
  if (word.starts_with("--")) {
    const std::size_t equals = word.find('=');
    const OptionRow* row = add(word.substr(0, equals));
    if (equals == std::string::npos) {
      if (row->value() == "[=N]") options.back().value.assign(1, '1');  // `--hint` is `--hint=1`
      return row->needs_value();
    }
    if (row->value().empty())
      throw InputError(quote(word) + " has a value: expected " + options.back().name + " alone");
    options.back().value = word.substr(equals + 1);
    return false;
  }
  for (std::size_t i = 1; i < word.size(); ++i) {
    if (!add({'-', word[i]})->needs_value()) continue;
    if (i + 1 == word.size()) return true;
    options.back().value = word.substr(word[i + 1] == '=' ? i + 2 : i + 1);
    break;
  }
  return false;
}

[[noreturn]] void refuse_missing_value(const std::string& name) {
  const OptionRow* row = find_option(name).row;
  const std::string choices = alternatives({row->choices.begin(), row->choices.end()});
  throw InputError(name +
                   " expects a value: " + (choices.empty() ? std::string(row->value().substr(1)) : choices));
}

SortedWords sort_words(const std::vector<std::string>& words, bool dashes_end_options) {
  SortedWords sorted;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--" && dashes_end_options) {
      sorted.arguments.insert(sorted.arguments.end(), word + 1, words.end());
      break;
    }
    if (!is_option(*word)) {
      sorted.arguments.push_back(*word);
    } else if (add_option(*word, sorted.options)) {
      ++word;
      if (word == words.end()) refuse_missing_value(sorted.options.back().name);
      sorted.options.back().value = *word;
    }
  }
  return sorted;
}

}  // namespace

SortedWords sort_words(const std::vector<std::string>& words) {
  SortedWords ended = sort_words(words, true);
  const std::vector<std::string>& arguments = ended.arguments;
  const bool lacks_operators = !arguments.empty() && command_of(arguments).command == Command::digits &&
                               std::ranges::none_of(arguments, is_operator_signs);
  if (!lacks_operators) return ended;
  SortedWords kept = sort_words(words, false);
  return kept.arguments.size() > 1 && kept.arguments[1] == "--" ? kept : ended;
}

}  // namespace getting100::cli
