#include "batch/json_record.hpp"

#include <yajl/yajl_parse.h>

#include <algorithm>
#include <utility>

#include "batch/fields.hpp"
#include "batch/plain.hpp"
#include "support/text.hpp"

namespace getting100::batch {

using Role = Fields::Role;

/// Gathers each field as text. A list becomes a line: `[[4, 6], "7/2"]` is `"4, 6", 7/2`. An inner object
/// is entered only on the way to a dotted name. All room is kept for the next record, which is mostly alike.
class JsonRecord::Collector {
 public:
  explicit Collector(const Layout& layout) : layout_(&layout), dotted_(layout.fields) {
    if (layout.answer) dotted_.push_back(*layout.answer);
  }

  bool parse(std::string_view text);
  void read(Row& row);

 private:
  enum class Shape : std::uint8_t { number, string, null, list, other };
  struct Field {
    std::string name;
    std::size_t depth = 0;
    std::string text{};
    Shape shape = Shape::number;
  };

  Field& current() { return found_[count_ - 1]; }

  bool key(std::string_view name) {
    if (ignored_ > 0) return true;
    if (path_.size() > 1) name = joined_.assign(found_[path_.back()].name).append(".").append(name);
    if (count_ == found_.size() || found_[count_].name != name || found_[count_].depth != path_.size()) {
      found_.resize(count_);
      found_.push_back({std::string(name), path_.size()});
      fields_.reset();
    }
    found_[count_].text.clear();
    found_[count_++].shape = Shape::number;
    return true;
  }

  bool scalar(std::string_view text, bool is_string = false) {
    if (ignored_ > 0) return true;
    const bool is_several =
        lists_ > 0 && is_string && (text.empty() || text.find_first_of(" \t\n,;") != npos);
    if (is_string && lists_ == 0) current().shape = Shape::string;
    if (is_several) open_list();
    add(text);
    return !is_several || close_list();
  }

  void add(std::string_view text) {
    if (!std::exchange(is_first_item_, false) && lists_ > 0) current().text += ", ";
    current().text += text;
  }

  bool open_list() {
    if (ignored_ > 0) return ++ignored_, true;
    if (lists_ > 0) add("\"");
    if (lists_ != 1) current().shape = lists_ == 0 ? Shape::list : Shape::other;
    ++lists_;
    return is_first_item_ = true;
  }

  bool close_list() {
    if (ignored_ > 0) return --ignored_, true;
    if (--lists_ > 0) current().text += '"';
    is_first_item_ = false;
    return true;
  }

  bool open_object() {
    if (ignored_ > 0) return ++ignored_, true;
    current().shape = Shape::other;
    const std::string_view name = current().name;
    const auto goes_on = [&](std::string_view wanted) {
      return wanted.size() > name.size() && wanted[name.size()] == '.' &&
             is_same_name(wanted.substr(0, name.size()), name);
    };
    if (lists_ > 0 || (!path_.empty() && std::ranges::none_of(dotted_, goes_on))) return ++ignored_, true;
    path_.push_back(count_ - 1);
    return true;
  }

  bool close_object() {
    ignored_ > 0 ? static_cast<void>(--ignored_) : path_.pop_back();
    return true;
  }

  const Layout* layout_;
  std::vector<std::string> dotted_;
  std::unique_ptr<yajl_handle_t, void (*)(yajl_handle)> parser_{nullptr, yajl_free};
  std::vector<Field> found_;  // the first is the record itself
  std::size_t count_ = 0;
  std::optional<Fields> fields_;   // for the names in `found_`
  std::vector<std::size_t> path_;  // the fields whose objects are open
  std::string joined_;
  int lists_ = 0;
  int ignored_ = 0;  // how deep in a value that is not wanted
  int depth_ = 0;
  int values_ = 0;
  bool is_first_item_ = false;
};

bool JsonRecord::Collector::parse(std::string_view text) {
  using Bytes = const unsigned char*;
  static constexpr auto view = [](Bytes bytes, std::size_t size) {
    return std::string_view(reinterpret_cast<const char*>(bytes), size);
  };
  /// For the start of each value, with the brackets that it opens.
  static constexpr auto value = [](void* self, int opened = 0) -> Collector& {
    Collector& c = *static_cast<Collector*>(self);
    if (c.depth_ == 0) ++c.values_;
    c.depth_ += opened;
    return c;
  };
  static constexpr yajl_callbacks callbacks{
      .yajl_null = [](void* self) -> int {
        Collector& c = value(self);
        if (c.ignored_ + c.lists_ > 0) return static_cast<int>(c.scalar("null"));
        return c.current().shape = Shape::null, 1;
      },
      .yajl_boolean = [](void* self,
                         int is) { return static_cast<int>(value(self).scalar(is != 0 ? "true" : "false")); },
      .yajl_integer = nullptr,
      .yajl_double = nullptr,
      .yajl_number = [](void* self, const char* at,
                        std::size_t size) { return static_cast<int>(value(self).scalar({at, size})); },
      .yajl_string =
          [](void* self, Bytes at, std::size_t size) {
            return static_cast<int>(value(self).scalar(view(at, size), true));
          },
      .yajl_start_map =
          [](void* self) {
            return static_cast<int>(value(self, 1).open_object() && value(self).depth_ <= max_json_depth);
          },
      .yajl_map_key = [](void* self, Bytes at,
                         std::size_t size) { return static_cast<int>(value(self).key(view(at, size))); },
      .yajl_end_map = [](void* self) { return static_cast<int>(value(self, -1).close_object()); },
      .yajl_start_array =
          [](void* self) {
            return static_cast<int>(value(self, 1).open_list() && value(self).depth_ <= max_json_depth);
          },
      .yajl_end_array = [](void* self) { return static_cast<int>(value(self, -1).close_list()); }};

  if (!parser_) {
    parser_.reset(yajl_alloc(&callbacks, nullptr, this));
    yajl_config(parser_.get(), yajl_allow_multiple_values, 1);
    yajl_config(parser_.get(), yajl_dont_validate_strings, 1);
  }
  path_.clear();
  count_ = 0;
  lists_ = ignored_ = depth_ = values_ = 0;
  key("");
  const auto takes = [&](std::string_view bytes) {
    return yajl_parse(parser_.get(), reinterpret_cast<Bytes>(bytes.data()), bytes.size()) == yajl_status_ok;
  };
  // The line end finishes a last number, and is an error within a string.
  if (takes(text) && takes("\n") && depth_ == 0 && values_ == 1) return true;
  parser_.reset();
  if (depth_ > max_json_depth)
    throw BadRow("the JSON is nested too deep: the limit is " + std::to_string(max_json_depth));
  return false;
}

void JsonRecord::Collector::read(Row& row) {
  const auto text_of = [&](Fields::Source source) -> std::string_view {
    Field& field = found_[source.position];
    const bool may_be_null = source.role == Role::number || source.role == Role::answer;
    if (field.shape == Shape::other || (field.shape == Shape::null && !may_be_null)) {
      throw BadRow("the field " + quote(field.name) + " is not a number, a string or a list of those");
    }
    if (field.shape == Shape::list && source.role != Role::line && source.role != Role::numbers)
      std::erase(field.text, '"');
    return field.text;
  };
  if (count_ == 1) {
    if (layout_->answer || !layout_->fields.empty())
      throw BadRow("the row has no named fields: expected a JSON object");
    if (found_[0].shape != Shape::string && found_[0].shape != Shape::list)
      throw BadRow("the row is no puzzle: expected an object with fields, a list of numbers or a string");
    return read_plain_line(found_[0].text, *layout_, row);
  }
  if (!fields_ || count_ != found_.size()) {
    found_.resize(count_);
    // A field whose own name has the dot comes first.
    std::vector<std::string> names;
    for (const Field& field : found_) {
      const auto hides = [&](const Field& other) {
        return other.depth < field.depth && is_same_name(other.name, field.name);
      };
      const auto is_wanted = [&](std::string_view name) { return is_same_name(name, field.name); };
      const bool is_hidden =
          field.depth > 1 && std::ranges::any_of(dotted_, is_wanted) && std::ranges::any_of(found_, hides);
      names.push_back(is_hidden ? "" : field.name);
    }
    fields_.emplace(names, *layout_);
  }
  fields_->read(text_of, row);
}

JsonRecord::JsonRecord(const Layout& layout) : collector_(std::make_unique<Collector>(layout)) {}
JsonRecord::~JsonRecord() = default;

bool JsonRecord::read(std::string_view text, Row& row) {
  if (!collector_->parse(text)) return false;
  collector_->read(row);
  return true;
}

}  // namespace getting100::batch
