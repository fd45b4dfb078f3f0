#include "support/shell.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace getting100::test {
namespace {

struct ScratchFolder {
  ScratchFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "getting100-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path = name;
  }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path;
};

/// `device` becomes the command's terminal, if there is one.
pid_t start(const std::string& command, const char* device) {
  const std::string script =
      "cd '" + scratch_folder().string() +
      "'; PATH='" GETTING100_BINARY_DIR "':$PATH; unset NO_COLOR; export TERM=xterm\n" + command;
  const pid_t child = fork();
  if (child != 0) return child;
  for (const int signal : {SIGINT, SIGPIPE}) static_cast<void>(std::signal(signal, SIG_DFL));
  if (device != nullptr) {
    setsid();
    const int file = open(device, O_RDWR);
    if (file < 0) _exit(127);
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(file, standard);
  }
  execlp("bash", "bash", "-c", script.c_str(), nullptr);
  _exit(127);
}

int wait_for(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace

const std::filesystem::path& scratch_folder() {
  static const ScratchFolder folder;
  return folder.path;
}

Outcome shell(const std::string& command, const std::string& input) {
  std::ofstream(scratch_folder() / ".in", std::ios::binary) << input;
  const int status = wait_for(start("exec <.in >.out 2>.err\n" + command, nullptr));
  return {status, read_file(scratch_folder() / ".out"), read_file(scratch_folder() / ".err")};
}

Outcome terminal(const std::string& command, const std::string& interrupt_at) {
  const int screen = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  if (screen < 0 || grantpt(screen) != 0 || unlockpt(screen) != 0)
    throw std::runtime_error("cannot open a terminal");
  const pid_t child = start(command, ptsname(screen));
  Outcome outcome;
  bool is_interrupted = interrupt_at.empty();
  std::array<char, 4096> bytes{};
  for (ssize_t size = 0; (size = read(screen, bytes.data(), bytes.size())) > 0;) {
    outcome.out.append(bytes.data(), static_cast<std::size_t>(size));
    if (!is_interrupted && contains(outcome.out, interrupt_at))
      is_interrupted = write(screen, "\x03", 1) == 1;
  }
  outcome.status = wait_for(child);
  close(screen);
  return outcome;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

}  // namespace getting100::test
