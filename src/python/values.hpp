// Python's values as the words that the program would be given, so that one reader serves both.
#pragma once

#include <pybind11/pybind11.h>

#include "options/options.hpp"

namespace getting100::python {

namespace py = pybind11;

// These throw InputError for a bad value.

/// A whole number, a Fraction or a string as it would be typed. `name` is for an error.
std::string word_of(py::handle value, std::string_view name);
/// From a list of them, or from one string that has them all.
std::vector<Number> numbers_of(py::handle values, const Setup& setup);
Number target_of(py::handle value, const Setup& setup);

/// Never throws: what is no text gives bytes that are unreadable. It borrows from `value`.
std::string_view answer_of(py::handle value);

/// Applies `use_all=True` as `--use-all`. A keyword that is no option of `setup.command` is a TypeError.
void apply_keywords(const py::dict& keywords, bool with_check, Setup& setup);

}  // namespace getting100::python
