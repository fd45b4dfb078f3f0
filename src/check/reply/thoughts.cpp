#include "check/reply/thoughts.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "check/reply/phrases.hpp"
#include "core/expression/characters.hpp"

namespace getting100 {
namespace {

/// The tags around a thought, in lower case, as `take_phrase` reads them.
struct ThoughtTags {
  std::string_view opening;
  std::string_view closing;
  bool is_channel = false;  // what stands before the opening tag is a header, and no part of the answer
};

/// Each tag starts with `<` or `[`, which is what TagReader looks for.
constexpr auto thought_tags = std::to_array<ThoughtTags>({
    {"<think>", "</think>"},
    {"<thinking>", "</thinking>"},
    {"<thought>", "</thought>"},
    {"<reasoning>", "</reasoning>"},
    {"<seed:think>", "</seed:think>"},
    {"<|begin_of_thought|>", "<|end_of_thought|>"},
    {"[think]", "[/think]"},
    {"<|channel|>analysis<|message|>", "<|channel|>final<|message|>", true},
});

// The channels of gpt-oss, once a trainer has stripped the special tokens: `analysisHm.assistantfinal4 * 6`.
constexpr std::string_view analysis_channel = "analysis";
constexpr std::string_view final_channel = "assistantfinal";
constexpr std::string_view only_channel = "final";  // of a reply without analysis
/// Ends the final channel where the special tokens are kept.
constexpr std::string_view end_of_channels = "<|return|>";

struct ThoughtTag {
  const ThoughtTags* kind;
  bool opens;
  std::size_t start;
  std::size_t end;
};

/// Finds the tags of a text in order. It jumps from one `<` or `[` to the next with `find`, which reads many
/// bytes at a time, and it keeps both positions, so no byte is read twice.
class TagReader {
 public:
  explicit TagReader(std::string_view text) : text_(text), angle_(text.find('<')), square_(text.find('[')) {}

  std::optional<ThoughtTag> next() {
    for (;;) {
      std::size_t& nearer = angle_ < square_ ? angle_ : square_;
      if (nearer == std::string_view::npos) return std::nullopt;
      const std::size_t start = std::exchange(nearer, text_.find(text_[nearer], nearer + 1));
      // The third character rules out nearly every row at once: `</answer>` is like no closing tag.
      const char third = start + 2 < text_.size() ? lower_case(text_[start + 2]) : ' ';
      for (const ThoughtTags& kind : thought_tags) {
        for (const bool opens : {true, false}) {
          const std::string_view tag = opens ? kind.opening : kind.closing;
          if (std::string_view rest = text_.substr(start); tag[2] == third && take_phrase(rest, tag))
            return ThoughtTag{&kind, opens, start, start + tag.size()};
        }
      }
    }
  }

 private:
  std::string_view text_;
  std::size_t angle_;
  std::size_t square_;
};

/// Whether the text that follows the name of a channel is joined to that name, as no sentence would have it.
bool is_joined_to_channel(std::string_view rest) {
  return !rest.empty() && !is_ascii_space(rest[0]) &&
         std::string_view(":;,.").find(rest[0]) == std::string_view::npos;
}

}  // namespace

std::string_view without_thoughts(std::string_view reply, bool starts_in_thought, Copies& copies) {
  const std::string_view words = without_space(reply);
  if (const bool names_channel = words.starts_with(analysis_channel); names_channel || starts_in_thought) {
    if (const std::size_t channel = reply.rfind(final_channel); channel != std::string_view::npos) {
      reply.remove_prefix(channel + final_channel.size());
      starts_in_thought = false;
    } else if (names_channel && is_joined_to_channel(words.substr(analysis_channel.size()))) {
      return {};
    }
  } else if (words.starts_with(only_channel) && is_joined_to_channel(words.substr(only_channel.size()))) {
    reply = words.substr(only_channel.size());
  }

  std::string kept;      // what was said before the last thought
  std::size_t said = 0;  // where the text after the last thought starts
  bool is_thinking = starts_in_thought;
  const ThoughtTags* open = nullptr;  // only its own closing tag ends a thought; any ends the prompt's
  TagReader tags(reply);
  while (const std::optional<ThoughtTag> tag = tags.next()) {
    if (tag->opens && !is_thinking) {
      // The space keeps the text on either side apart: `1<think></think>2` is not 12.
      if (tag->start > said) kept.append(reply.substr(said, tag->start - said)) += ' ';
      is_thinking = true;
      open = tag->kind;
    } else if (!tag->opens && (open == nullptr || open == tag->kind)) {
      if (open == nullptr || open->is_channel) kept.clear();
      if (tag->kind->is_channel && words.ends_with(end_of_channels))
        reply = {reply.begin(), words.end() - end_of_channels.size()};
      said = tag->end;
      is_thinking = false;
      open = nullptr;
    }
  }
  reply = is_thinking ? std::string_view() : reply.substr(said);
  return kept.empty() ? reply : copies.emplace_front(std::move(kept.append(reply)));
}

bool ends_in_open_thought(std::string_view prompt) {
  std::optional<ThoughtTag> last;
  TagReader tags(prompt);
  while (const std::optional<ThoughtTag> tag = tags.next()) last = tag;
  if (!last || !last->opens) return false;
  if (without_space(prompt.substr(last->end)).empty()) return true;
  // Text follows the tag. It is the start of the thought, unless the tag stands within a sentence.
  const std::string_view before = trimmed(prompt.substr(0, last->start), " `'\"");
  return last->kind->is_channel || before.empty() || !is_ascii_letter(before.back());
}

}  // namespace getting100
