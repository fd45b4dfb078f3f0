// What a command line must print, or how it must be refused.
#pragma once

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace getting100::test {

inline void check_prints(const std::string& arguments, int status, const std::string& out) {
  CAPTURE(arguments);
  const Outcome outcome = shell("getting100 " + arguments);
  CHECK(outcome.status == status);
  CHECK(outcome.out == out);
  CHECK(outcome.err.empty());
}

inline void check_refuses(const std::string& arguments, const std::string& naming) {
  const Outcome outcome = shell("getting100 " + arguments);
  CAPTURE(arguments.substr(0, 80), outcome.err);
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK(outcome.err.starts_with("getting100: "));
  CHECK(lines_of(outcome.err).size() == 1);
  CHECK(contains(outcome.err, naming));
}

}  // namespace getting100::test
