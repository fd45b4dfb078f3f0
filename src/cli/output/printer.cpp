#include "cli/output/printer.hpp"

namespace getting100::cli {
namespace {

struct SilentWriter : Writer {
  void write(const Record& /*record*/, Buffer& /*out*/) override {}
};

std::unique_ptr<Writer> writer_for(const Options& options, std::span<const std::string> kept_names) {
  if (options.format == Format::json) return json_writer(options);
  if (options.format == Format::csv) return csv_writer(options, kept_names);
  if (options.format == Format::html) return html_writer(options);
  return text_writer(options);
}

}  // namespace

Printer::Printer(const Options& options, std::span<const std::string> kept_names)
    : writer_(options.quiet || options.total ? std::make_unique<SilentWriter>()
                                             : writer_for(options, kept_names)) {}

std::string total_text(const Total& total, const Options& options) {
  if (options.quiet) return "";
  const std::unique_ptr<Writer> writer = writer_for(options, {});
  Buffer text;
  writer->open(text);
  writer->write({Record::Score{&total, options.check.has_value()}}, text);
  return std::string(view_of(text));
}

}  // namespace getting100::cli
