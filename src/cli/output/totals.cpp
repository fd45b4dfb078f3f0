#include "cli/output/totals.hpp"

#include "cli/output/writer.hpp"

namespace getting100::cli {

Total& Totals::of(std::uint64_t line, std::span<const files::Kept> kept) {
  std::vector<Field> fields;
  for (const files::Kept& field : kept)
    fields.push_back({std::string(field.name), std::string(field.text), field.kind});
  Group& group = groups_[fields];
  group.first_line = std::min(group.first_line, line);
  return group.total;
}

void Totals::add(const Totals& more) {
  for (const auto& [fields, other] : more.groups_) {
    Group& group = groups_[fields];
    group.first_line = std::min(group.first_line, other.first_line);
    group.total += other.total;
  }
}

std::string Totals::text(const Options& options, const files::SheetForm& form) const {
  std::multimap<std::uint64_t, const decltype(groups_)::value_type*> in_order;
  for (const auto& group : groups_) in_order.emplace(group.second.first_line, &group);
  const std::unique_ptr<Writer> writer = writer_for(options, form);
  writer->open();
  for (const auto& [line, group] : in_order) {
    std::vector<files::Kept> kept;
    kept.reserve(group->first.size());
    for (const Field& field : group->first) kept.push_back({field.name, field.text, field.kind});
    if (!options.keep.empty()) writer->start_row({.kept = kept});
    writer->write({Record::Score{&group->second.total, options.check.has_value()}});
  }
  return std::string(writer->text());
}

}  // namespace getting100::cli
