// Turns Python's values into the words that the program would be given, so that the program's readers of
// numbers and options serve Python too. It also turns the library's numbers back into Python's.
#pragma once

#include "python/calls.hpp"

namespace getting100::python {

/// An iterable may have no end, so no more of its items are read. No list that an option takes is longer.
inline constexpr std::size_t most_items = 1'000'000;

/// A `str` or `bytes`.
bool is_text(py::handle value);
/// Any other iterable: a list, a set, a generator, an array of NumPy's or a column of pandas'.
bool is_collection(py::handle value);
/// None, or how NumPy and pandas mark a missing value: NaN or `pandas.NA`.
bool is_empty_cell(py::handle value);

/// What `str` makes of the value, in UTF-8.
std::string text_of(py::handle value);
/// Raises a TypeError that names the argument.
[[noreturn]] void refuse_kind(py::handle value, std::string_view name, std::string_view expected);

// These throw InputError for a bad value. `name` is the argument's, for that error.

/// A number of any kind or a string, as it would be typed.
std::string word_of(py::handle value, std::string_view name);
/// Likewise, but `range(1, 11)` is `1..10`, and any other collection is its items with a separator between.
std::string list_of(py::handle value, std::string_view name, std::string_view separator = ",");
/// DIGITS, from `"123456789"`, `123456789` or `[10, 9, 8]`.
std::string digits_in_order(py::handle value);
std::string template_of(py::handle value);

/// The bytes of a reply, borrowed from `value`. Never throws: a value that is not text gives an unreadable
/// reply.
std::string_view answer_of(py::handle value);

/// A value as the library prints it, as a Fraction. None if it is missing or irrational.
py::object fraction_of(std::string_view text);
/// Likewise, but a whole number is an int.
py::object number_of(std::string_view text);

/// The options that a call takes as keywords.
struct KeywordScope {
  Commands commands = 0;
  bool with_check = false;  // also those that need `--check`
};

std::vector<std::string> keywords_in(KeywordScope scope);

/// Applies `use_all=True` as `--use-all`. It skips a keyword that is only for another command of the
/// scope, as `whole` is for the hands of a Reward. A keyword outside the scope is a TypeError.
void apply_keywords(const py::dict& keywords, KeywordScope scope, Setup& setup);

}  // namespace getting100::python
