// Dealt puzzles as a page to print, with its key. The markup and the style are in worksheet.html.
#include <map>

#include "cli/arguments/help.hpp"
#include "cli/output/pupil_rules.hpp"
#include "cli/output/writer.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

// The build makes this file a string literal.
constexpr std::string_view worksheet =
#include "worksheet.html.inc"
    ;

/// That part of the markup, with these in place of its words in double braces.
std::string part(const std::string& name, const std::map<std::string_view, std::string>& markup = {}) {
  const std::string heading = "\n<!-- " + name + " -->\n";
  std::string_view rest = worksheet.substr(worksheet.find(heading) + heading.size());
  if (const std::size_t next = rest.find("\n<!-- "); next != std::string_view::npos)
    rest = rest.substr(0, next + 1);
  std::string filled;
  for (std::size_t at = 0; (at = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t end = rest.find("}}", at);
    filled.append(rest.substr(0, at)).append(markup.at(rest.substr(at + 2, end - at - 2)));
    rest.remove_prefix(end + 2);
  }
  return filled.append(rest);
}

/// For the content of an element. No user's text stands in an attribute.
std::string as_markup(std::string_view text) {
  std::string markup;
  for (const char c : escaped(text))
    c == '&' ? markup += "&amp;" : c == '<' ? markup += "&lt;" : c == '>' ? markup += "&gt;" : markup += c;
  return markup;
}

/// The class that decides how much room a puzzle gets.
std::string size_of(const Deal& deal) {
  if (deal.most_numbers <= 4) return "short";
  return deal.templates || deal.most_numbers > 6 ? "wide" : "long";
}

class HtmlWriter : public Writer {
 public:
  explicit HtmlWriter(const Options& options)
      : deal_(&options.deal), title_(as_markup(options.title.value_or(title_for(options.deal)))) {}

  void open(Buffer& out) override {
    append(out,
           part("opening", {{"title", title_}, {"size", size_of(*deal_)}, {"rules", rules_for(*deal_)}}));
  }

  void write(const Record& record, Buffer& out) override {
    const Dealt& puzzle = *std::get<Record::Drawn>(record.body).puzzle;
    const std::string place = std::to_string(++puzzles_);
    std::string numbers;
    for (const Number& number : puzzle.numbers) {
      if (deal_->templates && !numbers.empty()) numbers += part("box");
      numbers += part(deal_->templates ? "number" : "tile", {{"number", number.text()}});
    }
    append(out, part(deal_->templates ? "template" : "hand",
                     {{"place", place}, {"numbers", numbers}, {"target", as_printed(puzzle.target)}}));
    answers_ += part(
        "answer", {{"place", place}, {"equation", to_unicode(Equation{puzzle.expression, puzzle.target})}});
  }

  void close(Buffer& out) override {
    // Even a hand's one solution can be written in several ways.
    const bool has_others = !deal_->templates || !deal_->unique;
    append(out,
           part("key", {{"title", title_},
                        {"note", has_others ? "Other answers may be right too. " : ""},
                        {"program", version()},
                        {"seed", std::to_string(deal_->seed)}}),
           answers_, part("closing"));
  }

 private:
  const Deal* deal_;
  std::string title_;
  std::uint64_t puzzles_ = 0;
  std::string answers_;
};

}  // namespace

std::unique_ptr<Writer> html_writer(const Options& options) {
  return std::make_unique<HtmlWriter>(options);
}

}  // namespace getting100::cli
