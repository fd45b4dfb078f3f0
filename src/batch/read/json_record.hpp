// One record of JSON, read by YAJL, which hands numbers over as they are written, however long.
#pragma once

#include <memory>

#include "batch/read/row.hpp"

namespace getting100::batch {

class JsonRecord {
 public:
  explicit JsonRecord(const Layout& layout);
  ~JsonRecord();

  /// An object's fields, or an array or a string as a plain line. False if it is not JSON. Throws BadRow.
  bool read(std::string_view text, Row& row);

 private:
  class Collector;

  std::unique_ptr<Collector> collector_;
};

}  // namespace getting100::batch
