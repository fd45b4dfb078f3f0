// `--format map`: a range of targets as a picture. Each target is one character: the length of its best
// solution, which arrives in a Counted record, or a `.` for no solution.
//
//   100: 1322232233 2332333333 ...
#include "cli/output/writer.hpp"

namespace getting100::cli {
namespace {

constexpr std::uint64_t targets_in_a_group = 10;
constexpr std::uint64_t targets_in_a_row = 50;

/// Only colours that show on any background: yellow and white are faint on a light terminal, and blue on a
/// dark one.
std::string_view color_of(char mark) {
  if (mark == '.' || mark == '?') return "\x1B[1;7;31m";
  constexpr auto by_length = std::to_array<std::string_view>({"\x1B[32m", "\x1B[36m", "\x1B[35m"});
  return by_length[static_cast<std::size_t>(mark) % by_length.size()];
}

class MapWriter : public Writer {
 public:
  explicit MapWriter(const Options& options)
      : counted_(options.command == Command::combine ? "numbers" : "operators"),
        is_colored_(uses_color(options.color)),
        text_(text_writer(options)) {}

  void start_row(const Origin& origin) override { text_->start_row(origin); }

  void start_task(const Task& task) override {
    label_width_ = std::max({task.targets.first().text().size(), task.targets.last().text().size(),
                             std::size_t{task.targets.is_open() ? 5U : 0U}});
    tally_ = {};
    has_given_up_ = false;
  }

  void write(const Record& record) override {
    if (const auto* length = std::get_if<Record::Counted>(&record.body)) {
      ++tally_.solved;
      draw(length->count.size() > 1 ? '+' : length->count[0], record.target);
    } else if (std::holds_alternative<Record::Unsolved>(record.body)) {
      within_ = record.within;
      draw('.', record.target);
    } else if (std::holds_alternative<Record::GaveUp>(record.body)) {
      has_given_up_ = true;
      draw('?', record.target);
    }
  }

  void finish_task() override {
    text_->clear();
    text_->write({tally_});  // in a file, it also names the puzzle
    append(out_, "\n", text_->text());
    append(out_, counted_ == "numbers" ? "1" : "0", "-9 fewest ", counted_,
           "   + ten or more   . no solution");
    if (tally_.solved < tally_.targets && !within_.empty()) append(out_, " (within ", within_, ")");
    append(out_, has_given_up_ ? "   ? gave up\n" : "\n");
    within_.clear();
  }

 private:
  void draw(char mark, std::string_view target) {
    if (tally_.targets % targets_in_a_row == 0)
      append(out_, tally_.targets == 0 ? "" : "\n",
             std::string(label_width_ - std::min(label_width_, target.size()), ' '), target, ":");
    if (tally_.targets++ % targets_in_a_group == 0) append(out_, " ");
    if (!is_colored_) return out_.push_back(mark);
    append(out_, color_of(mark), std::string_view(&mark, 1), "\x1B[0m");
  }

  std::string_view counted_;
  bool is_colored_;
  std::unique_ptr<Writer> text_;
  // The map that is being drawn.
  std::size_t label_width_ = 0;
  Record::Tally tally_{};
  std::string within_;
  bool has_given_up_ = false;
};

}  // namespace

std::unique_ptr<Writer> map_writer(const Options& options) {
  return std::make_unique<MapWriter>(options);
}

}  // namespace getting100::cli
