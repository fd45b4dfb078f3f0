#include <new>

#include "cli/advice.hpp"
#include "cli/run.hpp"

namespace getting100::cli {
namespace {

constexpr std::string_view usage =
    R"(usage: getting100 DIGITS OPERATORS TARGET [options]     as in: getting100 123456789 +-- 100
       getting100 combine NUMBER... TARGET [options]    as in: getting100 combine 25 50 5 7 4 4 641
'getting100 --help' has more examples, and all options.)";

ExitStatus run(const std::vector<std::string>& words) {
  Console console;
  if (words.empty()) {
    console.say(usage);
    return ExitStatus::error;
  }
  Options options;
  try {
    options = read_options(words);
    if (options.reply.empty())
      return options.batch ? run_batch(*options.batch, options, console) : run_puzzle(options, console);
    console.write(options.reply);
    return ExitStatus::solved;
  } catch (const InputError& error) {
    console.say("getting100: " + explain_bad_arguments(options, cause_of(error, options)));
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
