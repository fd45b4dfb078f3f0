// For a test that needs a program which may not be installed.
#pragma once

#include <cstdlib>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace getting100::test {

/// If it is missing, the test fails under CI, and elsewhere should return: ctest then shows it as skipped.
inline bool has_tool(const std::string& name) {
  if (shell("command -v " + name).status == 0) return true;
  if (std::getenv("CI") != nullptr) FAIL("this test needs " << name);  // NOLINT(concurrency-mt-unsafe)
  WARN("skipped for want of " << name);
  return false;
}

}  // namespace getting100::test
