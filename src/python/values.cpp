#include "python/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/math/value.hpp"
#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"

namespace getting100::python {
namespace {

/// The number in plain decimal digits. `str` might write an exponent, and refuses an int of over 4,300
/// digits.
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

/// Python's float, or one of NumPy's.
bool is_float(py::handle value) {
  return PyIndex_Check(value.ptr()) == 0 && py::hasattr(value, "is_integer") &&
         !py::hasattr(value, "denominator");
}

std::vector<std::string> words_of(py::handle collection, std::string_view name) {
  std::vector<std::string> words;
  for (const py::handle item : collection) {
    if (words.size() == most_items)
      throw InputError(fmt::format("{} has more than {} items", name, most_items));
    words.push_back(word_of(item, fmt::format("an item of {}", name)));
  }
  return words;
}

/// `use_all` for `--use-all`.
std::string keyword_for(const Option& option) {
  std::string keyword(option.name.substr(2));
  std::ranges::replace(keyword, '-', '_');
  return keyword == "from" ? "from_" : keyword;
}

/// The program has `--nearest` among its questions, which are no keywords.
constexpr std::string_view nearest = "nearest";

void require_keyword(const std::string& keyword, KeywordScope scope) {
  Suggestion suggestion(keyword);
  for (const std::string& known : keywords_in(scope)) {
    if (known == keyword) return;
    suggestion.consider(known);
  }
  throw py::type_error("unexpected keyword argument '" + keyword + "'" + suggestion.text());
}

/// Takes only True and False. By Python's own test any string would be true, even "false".
bool flag_of(py::handle value, const std::string& keyword) {
  if (!is_collection(value) && !is_empty_cell(value)) {
    if (value.equal(py::bool_(true))) return true;
    if (value.equal(py::bool_(false))) return false;
  }
  OptionValue{keyword, text_of(value)}.refuse("True or False");
}

/// Python's bool, or NumPy's.
bool is_bool(py::handle value) {
  const std::string_view type = Py_TYPE(value.ptr())->tp_name;
  return type == "bool" || type.starts_with("numpy.bool");
}

void add_given(GivenOption given, py::handle value, const std::string& keyword,
               std::vector<GivenOption>& all) {
  const Option& option = *given.option;
  if (option.adds_up() && is_collection(value)) {
    for (std::string& word : words_of(value, keyword)) all.push_back({given.group, &option, std::move(word)});
    return;
  }
  if (!option.takes_value()) {
    given.is_on = flag_of(value, keyword);
  } else if (option.needs_value() || !is_bool(value)) {
    given.value = is_bool(value) ? text_of(value) : list_of(value, keyword, keyword == "ops" ? "" : ",");
  } else if (!flag_of(value, keyword)) {
    given.value.emplace(1, '0');  // `surds=False`, which must undo the surds of a game
  }
  all.push_back(std::move(given));
}

/// Passes a long number as bytes, because Python reads long decimal numbers slowly, or refuses to.
py::object int_of(std::span<const Limb> limbs) {
  const py::bytes bytes(reinterpret_cast<const char*>(limbs.data()), limbs.size_bytes());
  return py::type::of(py::int_()).attr("from_bytes")(bytes, "little");
}

}  // namespace

bool is_text(py::handle value) {
  return py::isinstance<py::str>(value) || py::isinstance<py::bytes>(value);
}

bool is_collection(py::handle value) {
  // Asking for an iterator is slow where it fails, so the usual kinds are settled first.
  if (Py_TYPE(value.ptr())->tp_iter == nullptr && PySequence_Check(value.ptr()) == 0) return false;
  return PyList_Check(value.ptr()) || (!is_text(value) && py::isinstance<py::iterable>(value));
}

bool is_empty_cell(py::handle value) {
  if (value.is_none()) return true;
  if (PyLong_Check(value.ptr()) || PyList_Check(value.ptr()) || is_text(value)) return false;
  if (std::string_view(Py_TYPE(value.ptr())->tp_name).ends_with("NAType")) return true;
  return !is_collection(value) && is_float(value) && std::isnan(value.cast<double>());
}

std::string text_of(py::handle value) {
  return py::bytes(py::str(value).attr("encode")("utf-8", "backslashreplace"));
}

void refuse_kind(py::handle value, std::string_view name, std::string_view expected) {
  throw py::type_error(fmt::format("{} is {}: expected {}", name, quote(text_of(value)), expected));
}

std::string word_of(py::handle value, std::string_view name) {
  if (value.is_none() || is_collection(value))
    OptionValue{std::string(name), text_of(value)}.refuse("a number or a string");
  if (PyIndex_Check(value.ptr()) != 0) return digits_of(value, name);
  if (py::isinstance<py::str>(value)) return text_of(value);
  if (py::hasattr(value, "denominator")) {
    const std::string above = digits_of(value.attr("numerator"), name);
    const std::string below = digits_of(value.attr("denominator"), name);
    return below == "1" ? above : above + '/' + below;
  }
  if (!is_float(value)) return text_of(value);
  // As it prints: 0.1 is a tenth.
  const std::string printed = in_decimal(py::str(value));
  return printed.ends_with(".0") ? printed.substr(0, printed.size() - 2) : printed;
}

std::string list_of(py::handle value, std::string_view name, std::string_view separator) {
  if (PyRange_Check(value.ptr()) && py::int_(value.attr("step")).equal(py::int_(1)))
    return digits_of(value.attr("start"), name) + ".." +
           digits_of(py::int_(value.attr("stop")) - py::int_(1), name);
  return is_collection(value) ? separated(words_of(value, name), separator) : word_of(value, name);
}

std::string digits_in_order(py::handle value) {
  // The last comma makes a list even of one number.
  return is_collection(value) ? separated(words_of(value, "numbers"), ",") + ',' : word_of(value, "numbers");
}

std::string template_of(py::handle value) {
  if (!py::isinstance<py::str>(value)) refuse_kind(value, "template", "a string such as '8 _ 4 = 2'");
  return text_of(value);
}

std::string_view answer_of(py::handle value) {
  if (py::isinstance<py::bytes>(value))
    return {PyBytes_AsString(value.ptr()), static_cast<std::size_t>(PyBytes_Size(value.ptr()))};
  if (!py::isinstance<py::str>(value)) return {};
  Py_ssize_t size = 0;
  if (const char* text = PyUnicode_AsUTF8AndSize(value.ptr(), &size))
    return {text, static_cast<std::size_t>(size)};
  PyErr_Clear();
  return "\xED\xA0\x80";  // the string has a lone surrogate, so return one, which is unreadable
}

py::object fraction_of(std::string_view text) {
  if (text.empty() || text.find_first_not_of("-/0123456789") != std::string_view::npos) return py::none();
  const py::object fraction = py::module_::import("fractions").attr("Fraction");
  const Value value = Value::parse(text);
  if (value.is_small()) return fraction(value.numerator(), value.denominator());
  const py::object size = fraction(int_of(value.numerator_limbs()), int_of(value.denominator_limbs()));
  return value.is_negative() ? -size : size;
}

py::object number_of(std::string_view text) {
  if (const Value value = Value::parse(text); value.is_word()) return py::int_(value.numerator());
  const py::object fraction = fraction_of(text);
  return text.find('/') == std::string_view::npos ? py::object(fraction.attr("numerator")) : fraction;
}

std::vector<std::string> keywords_in(KeywordScope scope) {
  std::vector<std::string> keywords;
  if (scope.commands != only(Command::generate)) keywords.emplace_back(nearest);
  for (const OptionGroup& group : option_groups()) {
    for (const Option& option : group.options) {
      if ((option.commands & scope.commands) != 0 && (scope.with_check || group.needs.empty()))
        keywords.push_back(keyword_for(option));
    }
  }
  return keywords;
}

void apply_keywords(const py::dict& keywords, KeywordScope scope, Setup& setup) {
  std::vector<GivenOption> all;
  bool is_nearest = false;
  for (const auto& [key, value] : keywords) {
    const std::string keyword = text_of(key);
    const GivenOption given =
        find_option(option_groups(), option_for(keyword == "from_" ? "from" : keyword), setup.command);
    const bool applies = given.option != nullptr && given.option->is_for(setup.command) &&
                         keyword_for(*given.option) == keyword &&
                         (scope.with_check || given.group->needs.empty());
    if (!applies) require_keyword(keyword, scope);
    if (value.is_none()) continue;
    if (keyword == nearest) is_nearest = flag_of(value, keyword);
    if (applies) add_given(given, value, keyword, all);
  }
  // A choice that only another command has is skipped too: `game="24"` says nothing about templates.
  std::erase_if(all, [&](const GivenOption& given) {
    const auto is_choice = [&](Commands under) {
      return std::ranges::count(given.option->choices(under), given.value) > 0;
    };
    return is_choice(scope.commands) && !is_choice(only(setup.command));
  });
  configure(setup, all);
  setup.check_options.nearest = is_nearest;
}

}  // namespace getting100::python
