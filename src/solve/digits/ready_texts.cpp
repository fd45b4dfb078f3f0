#include "solve/digits/ready_texts.hpp"

#include "solve/digits/tuning.hpp"

namespace getting100 {

std::span<const Text> ReadyTexts::make(const Node& node) {
  static constexpr std::array nothing{Text{}};
  const auto left_of = [&](const Way& way) { return way.left != nullptr ? of(*way.left) : nothing; };
  if (node.part->traits().size > tuning::longest_ready_run || kept_ > tuning::most_ready_texts) return {};
  std::size_t count = node.numerals.size();
  for (const Way& way : node.ways) {
    const std::size_t pairs = left_of(way).size() * of(*way.right).size();
    count += pairs;
    if (pairs == 0 || count > tuning::most_texts_of_a_node) return {};
  }
  kept_ += count;
  Text* const texts = std::pmr::polymorphic_allocator<Text>(&arena_).allocate(count);
  std::size_t next = 0;
  for (const std::string_view numeral : node.numerals) texts[next++] = {numeral};
  for (const Way& way : node.ways) {
    for (const Text& right : of(*way.right)) {
      for (const Text& left : left_of(way)) texts[next++] = joined(left, way.op, right, arena_);
    }
  }
  return {texts, count};
}

}  // namespace getting100
