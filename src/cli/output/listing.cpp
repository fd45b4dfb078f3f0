#include "cli/output/listing.hpp"

#include <memory>

#include "cli/output/writer.hpp"

namespace getting100::cli {
namespace {

std::string_view printed(const Equation& equation, const Number& target, Writer& writer) {
  writer.clear();
  writer.write({Record::Listed{&equation}, target.text()});
  return writer.text();
}

/// What a Writer puts around a miss, for the formats that copy its expression as it is.
std::optional<ListingFormat::Frame> frame_of_a_miss(const Number& target, const Options& options) {
  if (options.format != Format::text && options.format != Format::json) return std::nullopt;
  const std::unique_ptr<Writer> writer = results_writer(options);
  const std::string line(printed({"?", "?", Equation::Result::miss}, target, *writer));
  const std::size_t expression = line.find('?');
  const std::size_t value = line.rfind('?');
  return {{line.substr(0, expression), line.substr(expression + 1, value - expression - 1),
           line.substr(value + 1)}};
}

}  // namespace

ListingFormat listing_format(const Number& target, const Options& options) {
  // Each thread has its own copy of this, and so makes its own Writer.
  auto write = [&, writer = std::shared_ptr<Writer>()](const Equation& equation, std::string& text) mutable {
    if (!writer) writer = results_writer(options);
    text += printed(equation, target, *writer);
  };
  return {write, frame_of_a_miss(target, options)};
}

}  // namespace getting100::cli
