#include "python/values.hpp"

#include <algorithm>

#include "getting100/limits.hpp"

namespace getting100::python {
namespace {

std::string text_of(py::handle value) {
  return py::bytes(py::str(value).attr("encode")("utf-8", "backslashreplace"));
}

/// Without an exponent, and past the 4,300 digits that `str` allows an int.
std::string in_decimal(py::handle value) {
  return text_of(py::module_::import("decimal").attr("Decimal")(value).attr("__format__")("f"));
}

std::string digits_of(py::handle value, std::string_view name) {
  const auto whole = py::reinterpret_steal<py::object>(PyNumber_Index(value.ptr()));
  if (!whole) throw py::error_already_set();
  int overflow = 0;
  const long long small = PyLong_AsLongLongAndOverflow(whole.ptr(), &overflow);
  if (overflow == 0) return std::to_string(small);
  // A digit has under four bits. Writing out a number that is far too long would take hours.
  if (whole.attr("bit_length")().cast<std::size_t>() > 4 * limits::digits)
    throw InputError(std::string(name) + " is too long: the limit is " + std::to_string(limits::digits) +
                     " digits");
  return in_decimal(whole);
}

/// NumPy's too.
bool is_float(py::handle value) {
  return PyIndex_Check(value.ptr()) == 0 && py::hasattr(value, "is_integer") &&
         !py::hasattr(value, "denominator");
}

/// `range(1, 11)` is `1..10`, and a list has commas.
std::string option_word(py::handle value, const std::string& name) {
  if (PyRange_Check(value.ptr()) && py::int_(value.attr("step")).equal(py::int_(1)))
    return digits_of(value.attr("start"), name) + ".." +
           digits_of(py::int_(value.attr("stop")) - py::int_(1), name);
  if (is_float(value)) return in_decimal(py::str(value));
  if (!py::isinstance<py::list>(value) && !py::isinstance<py::tuple>(value)) return word_of(value, name);
  std::string text;
  for (const py::handle item : value) text.append(text.empty() ? "" : ",") += word_of(item, name);
  return text;
}

/// `use_all` for `--use-all`.
std::string keyword_for(const Option& option) {
  std::string keyword(option.name.substr(2));
  std::ranges::replace(keyword, '-', '_');
  return keyword == "from" ? "from_" : keyword;
}

GivenOption option_named(const std::string& keyword, bool with_check, Command command) {
  const auto each_option = [&](const auto& visit) {
    for (const OptionGroup& group : option_groups()) {
      for (const Option& option : group.options) {
        if (option.is_for(command) && (with_check || group.needs.empty())) visit(group, option);
      }
    }
  };
  GivenOption found;
  each_option([&](const OptionGroup& group, const Option& option) {
    if (keyword_for(option) == keyword) found = {&group, &option};
  });
  if (found.option != nullptr) return found;
  Suggestion suggestion(keyword);
  each_option(
      [&](const OptionGroup& /*group*/, const Option& option) { suggestion.consider(keyword_for(option)); });
  throw py::type_error("unexpected keyword argument '" + keyword + "'" + suggestion.text());
}

}  // namespace

std::string word_of(py::handle value, std::string_view name) {
  if (PyIndex_Check(value.ptr()) != 0) return digits_of(value, name);
  if (py::isinstance<py::str>(value)) return text_of(value);
  if (py::hasattr(value, "denominator")) {
    const std::string above = digits_of(value.attr("numerator"), name);
    const std::string below = digits_of(value.attr("denominator"), name);
    return below == "1" ? above : above + '/' + below;
  }
  if (!is_float(value)) return text_of(value);
  // 1/3 as a float is not a third, and so would have no solution.
  if (!py::bool_(value.attr("is_integer")()))
    OptionValue{std::string(name), text_of(value)}.refuse("a float to be whole, since others are not exact");
  return digits_of(py::int_(py::reinterpret_borrow<py::object>(value)), name);
}

std::vector<Number> numbers_of(py::handle values, const Setup& setup) {
  std::vector<Number> numbers;
  if (!py::isinstance<py::str>(values) && !py::isinstance<py::bytes>(values)) {
    numbers.reserve(limits::numbers_to_rate);
    for (const py::handle value : values) {
      numbers.push_back(read_number(word_of(value, "NUMBER"), setup));
      if (numbers.size() > limits::numbers) break;  // they will be refused, and may have no end
    }
    return numbers;
  }
  const std::string text = text_of(values);
  for (const std::string_view word : separate_numbers({text})) numbers.push_back(read_number(word, setup));
  return numbers;
}

Number target_of(py::handle value, const Setup& setup) {
  const Targets targets = read_targets(word_of(value, "TARGET"), setup);
  if (targets.is_range()) OptionValue{"TARGET", targets.text()}.refuse("a single number");
  return targets.first();
}

std::string_view answer_of(py::handle value) {
  if (py::isinstance<py::bytes>(value))
    return {PyBytes_AsString(value.ptr()), static_cast<std::size_t>(PyBytes_Size(value.ptr()))};
  if (!py::isinstance<py::str>(value)) return {};
  Py_ssize_t size = 0;
  if (const char* text = PyUnicode_AsUTF8AndSize(value.ptr(), &size))
    return {text, static_cast<std::size_t>(size)};
  PyErr_Clear();
  return "\xED\xA0\x80";  // a lone surrogate, as it had
}

void apply_keywords(const py::dict& keywords, bool with_check, Setup& setup) {
  std::vector<GivenOption> all;
  for (const auto& [keyword, value] : keywords) {
    GivenOption given = option_named(text_of(keyword), with_check, setup.command);
    const std::string name(given.option->name);
    if (value.is_none()) continue;
    if (!given.option->takes_value()) {
      // Any string would be true, even "false".
      given.is_on = value.equal(py::bool_(true));
      if (!given.is_on && !value.equal(py::bool_(false)))
        OptionValue{name, text_of(value)}.refuse("True or False");
    } else if (given.option->needs_value() || !py::isinstance<py::bool_>(value)) {
      given.value = py::isinstance<py::bool_>(value) ? text_of(value) : option_word(value, name);
    } else if (!value.cast<bool>()) {
      continue;
    }
    all.push_back(std::move(given));
  }
  configure(setup, all);
}

}  // namespace getting100::python
