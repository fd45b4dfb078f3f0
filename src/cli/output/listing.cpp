#include "cli/output/listing.hpp"

#include <memory>

#include "cli/output/printer.hpp"

namespace getting100::cli {
namespace {

std::string_view printed(const Equation& equation, const Number& target, Printer& printer) {
  printer.clear();
  printer.print({Record::Listed{&equation}, target.text()});
  return printer.text();
}

/// What a Printer puts around a miss, for the formats that copy its expression as it is.
std::optional<ListingFormat::Frame> frame_of_a_miss(const Number& target, const Options& options) {
  if (options.format != Format::text && options.format != Format::json) return std::nullopt;
  Printer printer(options);
  const std::string line(printed({"?", "?", Equation::Result::miss}, target, printer));
  const std::size_t expression = line.find('?');
  const std::size_t value = line.rfind('?');
  return {{line.substr(0, expression), line.substr(expression + 1, value - expression - 1),
           line.substr(value + 1)}};
}

}  // namespace

ListingFormat listing_format(const Number& target, const Options& options) {
  // Each thread has its own copy of this, and so makes its own Printer.
  auto write = [&, printer = std::shared_ptr<Printer>()](const Equation& equation,
                                                         std::string& text) mutable {
    if (!printer) printer = std::make_shared<Printer>(options);
    text += printed(equation, target, *printer);
  };
  return {write, frame_of_a_miss(target, options)};
}

}  // namespace getting100::cli
