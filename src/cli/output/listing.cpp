#include "cli/output/listing.hpp"

#include <memory>

#include "cli/output/writer.hpp"

namespace getting100::cli {

ListingFormat listing_format(const Number& target, const Options& options) {
  // Each thread has its own copy of this, and so makes its own Writer.
  auto write = [&, writer = std::shared_ptr<Writer>()](const Equation& equation, std::string& text) mutable {
    if (!writer) writer = results_writer(options);
    writer->clear();
    writer->write({Record::Listed{&equation}, target.text()});
    text += writer->text();
  };
  return {write, results_writer(options)->frame_of_a_miss(target.text())};
}

}  // namespace getting100::cli
