// The parser's events are used, not its document, which would round long numbers to doubles.
#include "batch/json_object.hpp"

#include <nlohmann/json.hpp>
#include <optional>

#include "batch/fields.hpp"
#include "support/text.hpp"

namespace getting100::batch {
namespace {

/// The object's own fields. A scalar is its text, and a list of scalars their texts joined.
struct Collector final : nlohmann::json_sax<nlohmann::json> {
  std::vector<std::string> names;
  std::vector<std::optional<std::string>> values;  // nothing for any other shape
  int depth = 0;

  bool null() override { return unusable(); }
  bool boolean(bool /*value*/) override { return unusable(); }
  bool binary(binary_t& /*value*/) override { return unusable(); }
  bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
  bool number_float(number_float_t /*rounded*/, const string_t& written) override { return scalar(written); }
  bool string(string_t& value) override { return scalar(value); }
  bool start_object(std::size_t /*size*/) override { return ++depth == 1 || unusable(); }
  bool start_array(std::size_t /*size*/) override { return ++depth == 2 || unusable(); }
  bool end_object() override { return --depth >= 0; }
  bool end_array() override { return --depth >= 0; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

  bool key(string_t& name) override {
    if (depth == 1) {
      names.push_back(name);
      values.emplace_back("");
    }
    return true;
  }

  bool scalar(const std::string& text) {
    if (values.empty()) return false;
    if (std::optional<std::string>& value = values.back())
      value->append(value->empty() ? "" : ", ").append(text);
    return true;
  }

  bool unusable() {
    if (!values.empty()) values.back().reset();
    return !values.empty();
  }
};

/// The parser refuses a number past the range of a double, so those become strings.
std::string with_long_numbers_quoted(std::string_view text) {
  constexpr std::size_t safe_length = 300;
  std::string result;
  bool in_string = false;
  while (!text.empty()) {
    std::size_t size = in_string && text[0] == '\\' ? 2 : 1;
    if (text[0] == '"') in_string = !in_string;
    if (!in_string) size = std::max<std::size_t>(text.find_first_not_of("-.0123456789"), 1);
    const std::string_view token = text.substr(0, size);
    const std::string_view mark = token.size() > safe_length ? "\"" : "";
    result.append(mark).append(token).append(mark);
    text.remove_prefix(token.size());
  }
  return result;
}

}  // namespace

Arguments read_json_object(std::string_view text, const Layout& layout) {
  Collector object;
  const auto parse = [&](std::string_view json) {
    object = {};
    return json.starts_with('{') && nlohmann::json::sax_parse(json, &object);
  };
  if (!parse(text) && !parse(with_long_numbers_quoted(text)))
    throw BadRow(quote(text) + " is not a valid JSON object");
  return Fields(object.names, layout).arguments([&](std::size_t position) -> std::string_view {
    if (const std::optional<std::string>& value = object.values[position]) return *value;
    throw BadRow("the field " + quote(object.names[position]) +
                 " is not a number, a string or a list of those");
  });
}

}  // namespace getting100::batch
