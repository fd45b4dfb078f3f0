#include "cli/output/writer.hpp"

namespace getting100::cli {
namespace {

struct SilentWriter : Writer {
  void write(const Record& /*record*/) override {}
};

}  // namespace

std::unique_ptr<Writer> writer_for(const Options& options, const files::SheetForm& form) {
  if (options.format == Format::json) return json_writer(options);
  if (options.format == Format::csv) return csv_writer(options, form);
  if (options.format == Format::html) return html_writer(options);
  if (options.format == Format::map) return map_writer(options);
  return text_writer(options);
}

std::unique_ptr<Writer> results_writer(const Options& options, const files::SheetForm& form) {
  return options.quiet || options.total ? std::make_unique<SilentWriter>() : writer_for(options, form);
}

}  // namespace getting100::cli
