// From a record to its row. Each thread has a parser of its own.
#pragma once

#include "files/json_record.hpp"
#include "files/reader.hpp"

namespace getting100::files {

class RowParser {
 public:
  explicit RowParser(const Reader& reader) : reader_(&reader), json_(reader.layout()) {}

  /// Valid while the record is, until the next call.
  Row& parse(const Record& record);

 private:
  void read(const Record& record);

  const Reader* reader_;
  Cells cells_;
  JsonRecord json_;
  Row row_;
};

}  // namespace getting100::files
