#include "cli/output/fields.hpp"

namespace getting100::cli {

std::string keys_of_results(const Options& options) {
  if (options.command == Command::generate)
    return options.deal.templates ? "template expression" : "numbers target expression difficulty";

  const bool is_fill = options.command == Command::fill;
  const std::string target = is_fill && options.question != Question::nearest ? "" : "target ";
  const std::string equation = is_fill ? "expression equals value match" : "expression value match";
  const bool lists_by_default = options.command == Command::digits && !options.batch;
  const Question question = options.question.value_or(lists_by_default ? Question::list : Question::best);
  const auto answer = [&]() -> std::string {
    if (options.check) return target + equation + " verdict reason";
    if (options.hint != 0) return target + "steps hint " + equation;
    if (question == Question::rate) return target + "difficulty";
    if (question == Question::count) return target + "count";
    if (question == Question::tally) return "solved targets values target";
    return target + equation + (question == Question::list ? " reason" : "");
  };
  const bool has_fillings = is_fill && question != Question::count && question != Question::tally;
  return (options.batch ? "line puzzle " : "") + answer() + " error" +
         (has_fillings ? " filling letters" : "") + " within";
}

}  // namespace getting100::cli
