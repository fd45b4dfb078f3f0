#include "solve/digits/listing.hpp"

#include <fmt/format.h>

#include "solve/digits/listing_block.hpp"
#include "solve/digits/walk.hpp"

namespace getting100 {

Summary list_equations(const DigitLine& line, const Number& target, const OnAnswer& on_answer,
                       Budget& budget) {
  const Value wanted = Value::parse(target.text());
  Summary summary{.targets = 1};
  Answer answer{.target = target.text()};
  const auto send = [&](std::string_view value) {
    answer.equation.value = value;
    if (on_answer && !on_answer(answer)) throw Stopped();
  };

  Meter meter(budget);
  run_within_limits(budget, summary, [&] {
    walk_equations(line, meter, [&](const Solution& equation, const Value& value) {
      ++summary.tested;
      answer.equation = equation.equation({}, result_of(value, wanted));
      if (answer.equation.result == Equation::Result::match) summary.solved = 1;
      if (!value.is_word()) return send(value.text());
      const fmt::format_int word(value.numerator());
      send({word.data(), word.size()});
    });
  });
  return summary;
}

}  // namespace getting100
