// The second stage of reading a file: turns a raw row into the arguments of a puzzle. It hands the row to
// plain.hpp, sheet.hpp or json_record.hpp, by its kind, and then has number_forms.hpp respell the numbers.
// Each thread has a parser of its own.
#pragma once

#include "files/json_record.hpp"
#include "files/reader.hpp"

namespace getting100::files {

class RowParser {
 public:
  explicit RowParser(const Reader& reader) : reader_(&reader), json_(reader.layout()) {}

  /// Never throws BadRow: a row that cannot be read comes back as bad. The Row is valid while the raw row is,
  /// until the next call.
  Row& parse(const RawRow& raw);

 private:
  void read(const RawRow& raw);

  const Reader* reader_;
  Cells cells_;
  JsonRecord json_;
  Row row_;
};

}  // namespace getting100::files
