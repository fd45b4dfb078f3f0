// Python's values as the words that the program would be given, so that one reader serves both.
#pragma once

#include "python/calls.hpp"

namespace getting100::python {

// These throw InputError for a bad value.

/// A number of any kind or a string, as it would be typed. `name` is for an error.
std::string word_of(py::handle value, std::string_view name);
/// From a list of them, or from one string that has them all.
std::vector<Number> numbers_of(py::handle values, const Setup& setup);
/// A number, `max` or `min`.
Targets target_of(py::handle value, const Setup& setup);
std::string template_of(py::handle value);

/// Never throws: what is no text gives bytes that are unreadable. It borrows from `value`.
std::string_view answer_of(py::handle value);

/// A value as the library prints it, as a Fraction. None if it is missing or irrational.
py::object fraction_of(std::string_view text);
/// An int, or else a Fraction.
py::object number_of(std::string_view text);

/// The options that a call takes as keywords.
struct KeywordScope {
  Commands commands = 0;
  bool with_check = false;  // also those that need `--check`
};

std::vector<std::string> keywords_in(KeywordScope scope);

/// Applies `use_all=True` as `--use-all`. It passes over what is only for another command of the scope. A
/// keyword outside the scope is a TypeError.
void apply_keywords(const py::dict& keywords, KeywordScope scope, Setup& setup);

}  // namespace getting100::python
