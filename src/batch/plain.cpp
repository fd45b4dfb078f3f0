#include "batch/plain.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace getting100::batch {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view openers = "[({\"'";
constexpr std::string_view closers = "])}\"'";

[[noreturn]] void refuse_ambiguous(std::string_view word) {
  throw BadRow(quote(word) +
               " is ambiguous: write one number without separators, or separate all numbers alike");
}

/// Word processors and web pages put in their own spaces, quotes and arrows.
std::string with_plain_signs(std::string_view line) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> plain_signs{{
      {"\u00A0", " "},
      {"\u202F", " "},
      {"\u2009", " "},
      {"\u3000", " "},
      {"“", "\""},
      {"”", "\""},
      {"‘", "'"},
      {"’", "'"},
      {"→", "->"},
  }};
  if (std::ranges::all_of(line, [](char c) { return static_cast<unsigned char>(c) < 0x80; }))
    return std::string(line);
  std::string plain;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view character = first_character(rest);
    rest.remove_prefix(character.size());
    const auto* const sign =
        std::ranges::find(plain_signs, character, [](const auto& pair) { return pair.first; });
    const bool is_special = sign != plain_signs.end();
    const bool is_before_three_digits = std::min(rest.find_first_not_of("0123456789"), rest.size()) == 3;
    // Beside ordinary separators, such a space more likely sets off thousands.
    if (is_special && sign->second == " " && !plain.empty() && is_digit(plain.back()) &&
        is_before_three_digits && line.find_first_of(" \t,;") != npos) {
      refuse_ambiguous(line);
    }
    plain += is_special ? sign->second : character;
  }
  return plain;
}

/// What stands between spaces, tabs, semicolons, brackets and quotes; it may hold commas.
struct Word {
  std::string_view text;
  int enclosure;  // which pair of outermost brackets or quotes it stands in, or 0
};

std::vector<Word> words_of(std::string_view text) {
  std::vector<Word> words;
  words.reserve(8);
  std::string awaited;
  int enclosures = 0;
  std::size_t start = 0;
  const auto end_word = [&](std::size_t end) {
    const std::string_view word = trimmed(text.substr(start, end - start), ",");
    if (!word.empty()) words.push_back({word, awaited.empty() ? 0 : enclosures});
    start = end + 1;
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (is_digit(c)) continue;
    if (c == ' ' || c == '\t' || c == ';' || c == '|') {
      end_word(i);
    } else if (!awaited.empty() && c == awaited.back()) {
      end_word(i);
      awaited.pop_back();
    } else if (const std::size_t kind = openers.find(c);
               kind != npos && (i == start || !is_digit(text[i - 1]))) {
      end_word(i);
      if (awaited.empty()) ++enclosures;
      awaited += closers[kind];
    }
  }
  if (!awaited.empty()) throw BadRow(quote(text) + " lacks a closing " + awaited.back());
  end_word(text.size());
  return words;
}

Arguments numbers_in(const std::vector<Word>& words, bool first_is_list) {
  Arguments numbers;
  numbers.reserve(words.size());
  for (const Word& word : words) {
    if (word.text.find(',') == npos) {
      numbers.emplace_back(word.text);
      continue;
    }
    if (words.size() > 1 && !(first_is_list && numbers.empty()) && has_thousands(word.text, ','))
      refuse_ambiguous(word.text);
    for (const std::string_view number : pieces(word.text, ",")) numbers.emplace_back(number);
  }
  return numbers;
}

Arguments read_target_last(std::string_view line) {
  const std::vector<Word> words = words_of(line);
  if (words.size() > 1) {
    const Word& last = words.back();
    const bool ends_in_list =
        last.text.find(',') != npos || words[words.size() - 2].enclosure == last.enclosure;
    if (last.enclosure != 0 && last.enclosure != words.front().enclosure && ends_in_list) {
      throw BadRow(quote(line) + " ends in a list: expected the target last, or set off by '=', ':' or '->'");
    }
    // Between semicolons or tabs, a comma may be a decimal point, and a space may set off thousands.
    const std::string_view cells = trimmed(line, " \t;,");
    if (const std::size_t divider = cells.find_last_of(";\t"); divider != npos) {
      const std::string_view cell = trimmed(cells.substr(divider + 1));
      if (cell.find(',') != npos || has_thousands(cell, ' ')) refuse_ambiguous(cell);
    }
  }
  return numbers_in(words,
                    words.size() == 2 && words[0].enclosure != 0 && words[1].enclosure != words[0].enclosure);
}

Arguments read_combine_line(std::string_view line, bool has_target) {
  const std::size_t sign = std::min(line.find_first_of("=:"), line.find("->"));
  if (sign == npos) return has_target ? read_target_last(line) : numbers_in(words_of(line), false);
  if (!has_target) throw BadRow(quote(line) + " holds a target: expected none, because --target gives it");

  Arguments left = numbers_in(words_of(line.substr(0, sign)), false);
  Arguments right =
      numbers_in(words_of(line.substr(sign + (line.substr(sign + 1).starts_with('>') ? 2 : 1))), false);
  if (left.size() == 1 && right.size() > 1) std::swap(left, right);
  if (right.size() != 1)
    throw BadRow(quote(line) + " is ambiguous: expected a single target on one side of the sign");
  left.push_back(right[0]);
  return left;
}

/// As a shell would, with `separators` between words.
Arguments quoted_words(std::string_view line, std::string_view separators) {
  Arguments words;
  bool in_word = false;
  char open_quote = '\0';
  for (const char c : line) {
    if (open_quote == '\0' && separators.find(c) != npos) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    if (open_quote == '\0' ? c == '"' || c == '\'' : c == open_quote) {
      open_quote = open_quote == '\0' ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  if (open_quote != '\0') throw BadRow(quote(line) + " lacks a closing " + open_quote);
  return words;
}

Arguments read_digit_line(std::string_view line, bool has_target) {
  // Commas come last, because DIGITS and OPERATORS may hold them.
  for (const std::string_view separators : {" \t;", " \t;,"}) {
    Arguments words = quoted_words(line, separators);
    const bool has_stray_comma =
        std::ranges::any_of(words, [](const std::string& word) { return word.ends_with(','); });
    if (words.size() == (has_target ? 3 : 2) && !has_stray_comma) return words;
  }
  return quoted_words(line, " \t;");
}

}  // namespace

bool has_thousands(std::string_view word, char separator) {
  std::size_t at = word.find(separator);
  if (at > 3 || !is_digits(word.substr(0, at)) || word[0] == '0') return false;
  for (; at < word.size(); at += 4) {
    if (word[at] != separator || word.size() < at + 4 || !is_digits(word.substr(at + 1, 3))) return false;
  }
  return true;
}

Arguments read_numbers(std::string_view text) {
  return numbers_in(words_of(with_plain_signs(text)), false);
}

Arguments read_plain_line(std::string_view line, const Layout& layout) {
  const std::string plain = with_plain_signs(line.substr(0, line.find('#')));
  return layout.is_combine ? read_combine_line(plain, layout.has_target)
                           : read_digit_line(plain, layout.has_target);
}

}  // namespace getting100::batch
