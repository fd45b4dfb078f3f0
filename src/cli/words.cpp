#include "cli/words.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "getting100/error.hpp"
#include "support/text.hpp"

namespace getting100::cli {
namespace {

/// An option has a letter after its dashes. Anything else is an argument, if perhaps a bad one.
bool is_option(std::string_view word) {
  const std::size_t name = word.find_first_not_of('-');
  if (name == 0 || name > 2 || is_operator_signs(word)) return false;
  return (word[name] >= 'a' && word[name] <= 'z') || (word[name] >= 'A' && word[name] <= 'Z');
}

SortedWords sort_words(const std::vector<std::string>& words, bool dashes_end_options,
                       FunctionRef<bool(const std::string&)> takes_value) {
  SortedWords sorted;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--" && dashes_end_options) {
      sorted.arguments.insert(sorted.arguments.end(), word + 1, words.end());
      break;
    }
    const auto take_next_word = [&] {
      if (++word == words.end()) throw InputError(sorted.options.back() + " expects a value");
      sorted.options.push_back(*word);
    };
    const std::string& text = *word;
    if (!is_option(text)) {
      sorted.arguments.push_back(text);
    } else if (text.starts_with("--")) {
      const std::size_t equals = text.find('=');
      const bool needs_value = takes_value(sorted.options.emplace_back(text.substr(0, equals)));
      if (equals != std::string::npos) {
        if (!needs_value)
          throw InputError(quote(text) + " has a value: expected " + sorted.options.back() + " alone");
        sorted.options.push_back(text.substr(equals + 1));
      } else if (needs_value) {
        take_next_word();
      }
    } else {
      for (std::size_t i = 1; i < text.size(); ++i) {
        if (!takes_value(sorted.options.emplace_back(std::string{'-', text[i]}))) continue;
        if (i + 1 == text.size()) {
          take_next_word();
        } else {
          sorted.options.push_back(text.substr(text[i + 1] == '=' ? i + 2 : i + 1));
        }
        break;
      }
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
  if (std::ranges::find(words, "--") != words.end()) {
    const SortedWords ended = sort_words(words, true, takes_value);
    // Only a bare `--` straight after DIGITS, with just a target to follow, can be the OPERATORS.
    const std::vector<std::string>& arguments = ended.arguments;
    if (arguments.empty() || arguments[0] == "combine" ||
        std::ranges::count_if(arguments, is_operator_signs) > 0)
      return ended;
    SortedWords kept = sort_words(words, false, takes_value);
    return kept.arguments.size() > 1 && kept.arguments[1] == "--" ? kept : ended;
  }
  return sort_words(words, true, takes_value);
}

bool is_operator_signs(std::string_view word) {
  for (; !word.empty(); word.remove_prefix(first_character(word).size())) {
    const std::string_view sign = first_character(word);
    if (std::string_view(sign.size() == 1 ? "+-*/^xX ," : "×·÷−–").find(sign) == std::string_view::npos)
      return false;
  }
  return true;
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
