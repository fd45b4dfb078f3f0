#include "cli/words.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "getting100/error.hpp"
#include "puzzle/operator_counts.hpp"
#include "support/text.hpp"

namespace getting100::cli {
namespace {

/// An option has a letter after its dashes. Anything else is an argument, if perhaps a bad one.
bool is_option(std::string_view word) {
  const std::size_t name = word.find_first_not_of('-');
  if (name == 0 || name > 2 || is_operator_signs(word)) return false;
  return (word[name] >= 'a' && word[name] <= 'z') || (word[name] >= 'A' && word[name] <= 'Z');
}

using TakesValue = FunctionRef<bool(const std::string&)>;

/// Adds `--name`, `--name=value` or letters such as `-cj4`. Says whether the next word is a value.
bool add_option(const std::string& word, TakesValue takes_value, std::vector<std::string>& options) {
  if (word.starts_with("--")) {
    const std::size_t equals = word.find('=');
    const bool needs_value = takes_value(options.emplace_back(word.substr(0, equals)));
    if (equals == std::string::npos) return needs_value;
    if (!needs_value) throw InputError(quote(word) + " has a value: expected " + options.back() + " alone");
    options.push_back(word.substr(equals + 1));
    return false;
  }
  for (std::size_t i = 1; i < word.size(); ++i) {
    if (!takes_value(options.emplace_back(std::string{'-', word[i]}))) continue;
    if (i + 1 == word.size()) return true;
    options.push_back(word.substr(word[i + 1] == '=' ? i + 2 : i + 1));
    break;
  }
  return false;
}

SortedWords sort_words(const std::vector<std::string>& words, bool dashes_end_options,
                       TakesValue takes_value) {
  SortedWords sorted;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--" && dashes_end_options) {
      sorted.arguments.insert(sorted.arguments.end(), word + 1, words.end());
      break;
    }
    if (!is_option(*word)) {
      sorted.arguments.push_back(*word);
    } else if (add_option(*word, takes_value, sorted.options)) {
      ++word;
      if (word == words.end()) throw InputError(sorted.options.back() + " expects a value");
      sorted.options.push_back(*word);
    }
  }
  return sorted;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      diagonal =
          std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (c == b[j - 1] ? 0 : 1)}));
    }
  }
  return row.back();
}

}  // namespace

SortedWords sort_words(const std::vector<std::string>& words,
                       FunctionRef<bool(const std::string&)> takes_value) {
  SortedWords ended = sort_words(words, true, takes_value);
  const std::vector<std::string>& arguments = ended.arguments;
  const bool lacks_operators =
      !arguments.empty() && arguments[0] != "combine" && std::ranges::none_of(arguments, is_operator_signs);
  if (!lacks_operators) return ended;
  SortedWords kept = sort_words(words, false, takes_value);
  return kept.arguments.size() > 1 && kept.arguments[1] == "--" ? kept : ended;
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& candidates) {
  std::size_t least = std::min<std::size_t>(typed.size() / 2, 3);
  std::string advice;
  for (const std::string& candidate : candidates) {
    const bool is_shortened =
        typed.size() > 3 && (candidate.starts_with(typed) || typed.starts_with(candidate));
    const std::size_t distance = is_shortened ? 1 : edit_distance(typed, candidate);
    if (distance >= least) continue;
    least = distance;
    advice = "; did you mean " + candidate + "?";
  }
  return advice;
}

}  // namespace getting100::cli
