// From a raw row to its puzzle. Each thread has a parser of its own.
#pragma once

#include "files/json_record.hpp"
#include "files/reader.hpp"

namespace getting100::files {

class RowParser {
 public:
  explicit RowParser(const Reader& reader) : reader_(&reader), json_(reader.layout()) {}

  /// Valid while the raw row is, until the next call.
  Row& parse(const RawRow& raw);

 private:
  void read(const RawRow& raw);

  const Reader* reader_;
  Cells cells_;
  JsonRecord json_;
  Row row_;
};

}  // namespace getting100::files
