// The program: reads the command line, chooses one of the three ways to run (run.hpp), and turns an exception
// into a message and an exit status.
#include <new>

#include "cli/advice/advice.hpp"
#include "cli/arguments/help.hpp"
#include "cli/run.hpp"

namespace getting100::cli {
namespace {

ExitStatus run(const Options& options, Console& console) {
  if (options.help || options.version) {
    console.write(options.help ? help_text(options) : version() + '\n');
    return ExitStatus::solved;
  }
  if (options.command == Command::generate) return run_generate(options, console);
  return options.batch ? run_batch(*options.batch, options, console) : run_puzzle(options, console);
}

ExitStatus run(const std::vector<std::string>& words) {
  Console console;
  if (words.empty()) {
    console.say(usage_text());
    return ExitStatus::error;
  }
  Options options;
  try {
    read_options(words, options);
    return run(options, console);
  } catch (const InputError& error) {
    console.say("getting100: " + explain(error, words, options));
  } catch (const std::bad_alloc&) {
    console.say("getting100: gave up: out of memory");
    return ExitStatus::gave_up;
  } catch (const std::exception& error) {
    console.say(std::string("getting100: ") + error.what());
  }
  return ExitStatus::error;
}

}  // namespace
}  // namespace getting100::cli

int main(int argc, char** argv) {
  return static_cast<int>(getting100::cli::run({argv + 1, argv + argc}));
}
