// The listing, as answers or as blocks of text. For text, the walk is cut into pieces of about one block.
// Every thread makes the whole walk, but writes only the pieces that it claims, and hands each over when its
// turn comes.
#include "solve/digits/listing.hpp"

#include <fmt/format.h>

#include <mutex>

#include "core/puzzle/questions.hpp"
#include "core/runtime/in_order.hpp"
#include "solve/digits/digit_search.hpp"
#include "solve/digits/listing_block.hpp"
#include "solve/digits/walk.hpp"
#include "solve/extremes.hpp"

namespace getting100 {
namespace {

/// One thread's walk. `deliver` gets each block in its turn, while the text is still in this core's cache.
void write_pieces(const DigitLine& line, ListingBlock& block, Meter& meter, JobThread& thread,
                  FunctionRef<void()> deliver) {
  const auto hand_over = [&] {
    if (!thread.wait_for_turn()) throw Stopped();
    deliver();
    block.clear();
  };
  const std::size_t piece_size = 2 * largest_group(line);
  std::uint64_t piece = 0;
  std::size_t equations = 0;  // of that piece, so far
  const auto wants = [&](std::size_t group) {
    if (equations >= piece_size) {
      if (piece++ == thread.piece()) {
        hand_over();
        if (!thread.next()) throw Stopped();
      }
      equations = 0;
    }
    equations += group;
    return piece == thread.piece();
  };
  if (!thread.next()) return;
  try {
    walk_equations(line, meter, wants, [&](const auto& expression, const Value& value) {
      block.add(expression, value);
      if (block.text().size() >= tuning::largest_listing_block) [[unlikely]]
        hand_over();
    });
  } catch (const TimeLimit&) {
    if (block.equations() > 0) hand_over();
    throw;
  }
  if (piece == thread.piece()) hand_over();
}

}  // namespace

Summary list_equations(const DigitLine& line, const Targets& target, const OnAnswer& on_answer,
                       Budget& budget) {
  Summary summary{.targets = 1};
  Answer answer;
  const auto send = [&](std::string_view value) {
    answer.equation.value = value;
    if (on_answer && !on_answer(answer)) throw Stopped();
  };

  Meter meter(budget);
  run_within_limits(budget, summary, [&] {
    std::optional<Value> wanted = Value::parse(target.first().text());
    if (target.is_extreme()) {
      DigitSearch search(line, budget);
      wanted = extreme_value(search, target.is_max() ? End::largest : End::smallest, budget);
    }
    const std::string name = wanted ? wanted->text() : target.text();
    const Value number = wanted.value_or(0);  // if there is none, no equation has a value
    answer.target = name;
    walk_equations(line, meter, [&](const Solution& equation, const Value& value) {
      ++summary.tested;
      answer.equation = equation.equation({}, result_of(value, number));
      if (answer.equation.result == Equation::Result::match) summary.solved = 1;
      if (!value.is_word()) return send(value.text());
      const fmt::format_int word(value.numerator());
      send({word.data(), word.size()});
    });
  });
  return summary;
}

ListingSummary write_listing(const DigitPuzzle& puzzle, const Number& target, const ListingFormat& format,
                             const std::function<bool(std::string_view)>& on_block, Settings settings) {
  const DigitLine line(puzzle);
  check_question(puzzle.rules, target, Question::list);
  std::mutex callback;
  if (settings.on_progress) {
    settings.on_progress = [&callback, report = std::move(settings.on_progress)](std::size_t memory) {
      const std::scoped_lock lock(callback);
      return report(memory);
    };
  }
  const ThreadPlan plan{.jobs = settings.jobs, .most_jobs = tuning::most_listing_threads};
  Budget budget(std::move(settings));
  budget.start();
  ListingSummary summary{{.targets = 1}};
  const auto take_part = [&](JobThread& thread) {
    ListingBlock block(format, Value::parse(target.text()));
    Meter meter(budget);
    write_pieces(line, block, meter, thread, [&] {
      summary.tested += block.equations();
      summary.matches += block.matches();
      const std::scoped_lock lock(callback);
      if (on_block && !block.text().empty() && !on_block(block.text())) throw Stopped();
    });
  };
  run_within_limits(budget, summary, [&] { work_in_order(plan, take_part); });
  summary.solved = summary.matches > 0 ? 1 : 0;
  return summary;
}

}  // namespace getting100
