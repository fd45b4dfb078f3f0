#include "cli/output/worksheet/markup.hpp"

#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

// The build makes this file a string literal.
constexpr std::string_view worksheet =
#include "worksheet.html.inc"
    ;

}  // namespace

std::string part(const std::string& name, const std::map<std::string_view, std::string>& markup) {
  const std::string heading = "\n<!-- " + name + " -->\n";
  std::string_view rest = worksheet.substr(worksheet.find(heading) + heading.size());
  rest = rest.substr(0, rest.find("\n<!-- "));
  std::string filled;
  for (std::size_t at = 0; (at = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t end = rest.find("}}", at);
    filled.append(rest.substr(0, at)).append(markup.at(rest.substr(at + 2, end - at - 2)));
    rest.remove_prefix(end + 2);
  }
  return filled.append(rest);
}

std::string as_markup(std::string_view text) {
  std::string markup;
  for (const char c : escaped(text))
    markup += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string{c};
  return markup;
}

std::string number_markup(std::string_view number) {
  std::string markup = as_markup(number);
  const std::size_t minus = markup.find('-');
  return minus == std::string::npos ? markup : markup.replace(minus, 1, "−");
}

}  // namespace getting100::cli
