// The benchmark's made-up inputs, the same on every run.
#pragma once

#include <string>

namespace getting100::bench {

/// A template of 200 words in ten letters, without spaces.
std::string sum_of_words();

/// Writes the file of that name into the current folder, if it is one that rows read and is not there yet.
void provide_input(const std::string& name);

}  // namespace getting100::bench
