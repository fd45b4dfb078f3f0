// Runs the real program as people do: from a shell, with `getting100` on the PATH.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace getting100::test {

struct Outcome {
  int status = 0;  // as the shell reports it
  std::string out;
  std::string err;
};

/// A folder that lasts as long as this process. Commands run in it.
const std::filesystem::path& scratch_folder();

/// Standard input, output and error are files.
Outcome shell(const std::string& command, const std::string& input = "");

/// Standard output and error are one terminal, whose bytes come back in `out`.
/// Ctrl-C is typed as soon as `interrupt_at` has appeared, if that is given.
Outcome terminal(const std::string& command, const std::string& interrupt_at = "");

std::string read_file(const std::filesystem::path& path);
std::vector<std::string> lines_of(const std::string& text);

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

}  // namespace getting100::test
