#include "batch/read/json_record.hpp"

#include <yajl/yajl_parse.h>

#include <algorithm>
#include <utility>

#include "batch/read/fields.hpp"
#include "batch/read/plain.hpp"
#include "support/text.hpp"

namespace getting100::batch {

/// Gathers each field as text. A list becomes a line: `[[4, 6], "7/2"]` is `"4, 6", 7/2`. An inner object
/// is entered only on the way to a dotted name. All room is kept for the next record, which is mostly alike.
class JsonRecord::Collector {
 public:
  explicit Collector(const Layout& layout) : layout_(&layout), named_(layout.fields) {
    if (layout.answer) named_.push_back(*layout.answer);
  }

  bool parse(std::string_view text);
  void read(Row& row);

 private:
  enum class Event : std::uint8_t { number, string, null, list, object, end, key };
  struct Field {
    std::string name;
    std::size_t depth = 0;
    std::string text{};
    Event shape = Event::null;  // an object, if it is too deep to be a line
  };

  template <Event event>
  static int on(void* self) {
    return static_cast<Collector*>(self)->take(event, "null");
  }
  template <Event event, class Char>
  static int on_text(void* self, const Char* text, std::size_t size) {
    return static_cast<Collector*>(self)->take(event, {reinterpret_cast<const char*>(text), size});
  }

  int take(Event event, std::string_view text);
  void add_field(std::string_view name);
  void add_to_list(Event event, std::string_view text, Field& field);
  [[nodiscard]] bool leads_to_wanted(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> names() const;

  const Layout* layout_;
  std::vector<std::string> named_;  // by the options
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

/// Returns 0 to stop the parser.
int JsonRecord::Collector::take(Event event, std::string_view text) {
  const int opened = event == Event::list || event == Event::object ? 1 : event == Event::end ? -1 : 0;
  if (depth_ == 0) ++values_;
  depth_ += opened;
  Field& field = found_[count_ - 1];
  if (ignored_ > 0) {
    ignored_ += opened;
  } else if (event == Event::key) {
    add_field(path_.size() == 1 ? text : joined_.assign(found_[path_.back()].name).append(".").append(text));
  } else if (event == Event::object) {
    field.shape = event;
    const bool enters = lists_ == 0 && (path_.empty() || leads_to_wanted(field.name));
    enters ? path_.push_back(count_ - 1) : static_cast<void>(++ignored_);
  } else if (lists_ > 0) {
    add_to_list(event, text, field);
    lists_ += opened;
  } else if (event == Event::end) {
    path_.pop_back();
  } else {
    field.shape = event;
    field.text = event == Event::number || event == Event::string ? text : "";
    lists_ = opened;
    is_first_item_ = true;
  }
  return depth_ <= max_json_depth ? 1 : 0;
}

void JsonRecord::Collector::add_field(std::string_view name) {
  if (count_ == found_.size() || found_[count_].name != name || found_[count_].depth != path_.size()) {
    found_.resize(count_);
    found_.push_back({std::string(name), path_.size()});
    fields_.reset();
  }
  ++count_;
}

void JsonRecord::Collector::add_to_list(Event event, std::string_view text, Field& field) {
  if (!std::exchange(is_first_item_, event == Event::list) && event != Event::end) field.text += ", ";
  const bool is_several = event == Event::string && (text.empty() || text.find_first_of(" \t\n,;") != npos);
  if ((is_several || event == Event::list) && lists_ > 1) field.shape = Event::object;
  if (is_several || event == Event::list) field.text += '"';
  if (event != Event::list && event != Event::end) field.text += text;
  if (is_several || (event == Event::end && lists_ > 1)) field.text += '"';
}

bool JsonRecord::Collector::leads_to_wanted(std::string_view name) const {
  return std::ranges::any_of(named_, [&](std::string_view wanted) {
    return wanted.size() > name.size() && wanted[name.size()] == '.' &&
           is_same_name(wanted.substr(0, name.size()), name);
  });
}

/// A field whose own name has the dot hides a deeper one.
std::vector<std::string> JsonRecord::Collector::names() const {
  std::vector<std::string> names(found_.size());
  std::ranges::transform(found_, names.begin(), &Field::name);
  for (const std::string& wanted : named_) {
    const auto depth = [&](const Field& field) {
      return is_same_name(field.name, wanted) ? field.depth : SIZE_MAX;
    };
    const std::size_t least = depth(*std::ranges::min_element(found_, {}, depth));
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (depth(found_[i]) > least && depth(found_[i]) != SIZE_MAX) names[i].clear();
    }
  }
  return names;
}

bool JsonRecord::Collector::parse(std::string_view text) {
  static constexpr yajl_callbacks callbacks{.yajl_null = on<Event::null>,
                                            .yajl_boolean =
                                                [](void* self, int is) {
                                                  return on_text<Event::number>(
                                                      self, is != 0 ? "true" : "false", is != 0 ? 4 : 5);
                                                },
                                            .yajl_integer = nullptr,
                                            .yajl_double = nullptr,
                                            .yajl_number = on_text<Event::number>,
                                            .yajl_string = on_text<Event::string>,
                                            .yajl_start_map = on<Event::object>,
                                            .yajl_map_key = on_text<Event::key>,
                                            .yajl_end_map = on<Event::end>,
                                            .yajl_start_array = on<Event::list>,
                                            .yajl_end_array = on<Event::end>};
  if (!parser_) {
    parser_.reset(yajl_alloc(&callbacks, nullptr, this));
    yajl_config(parser_.get(), yajl_allow_multiple_values, 1);
    yajl_config(parser_.get(), yajl_dont_validate_strings, 1);
  }
  path_.clear();
  count_ = 0;
  lists_ = ignored_ = depth_ = values_ = 0;
  add_field("");
  const auto takes = [&](std::string_view bytes) {
    return yajl_parse(parser_.get(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()) ==
           yajl_status_ok;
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
    if (field.shape == Event::object || (field.shape == Event::null && !may_be_null)) {
      throw BadRow("the field " + quote(field.name) + " is not a number, a string or a list of those");
    }
    if (field.shape == Event::list && source.role != Role::line && source.role != Role::numbers)
      std::erase(field.text, '"');
    return field.text;
  };
  if (count_ == 1) {
    if (layout_->answer || !layout_->fields.empty())
      throw BadRow("the row has no named fields: expected a JSON object");
    if (found_[0].shape != Event::string && found_[0].shape != Event::list)
      throw BadRow("the row is no puzzle: expected an object with fields, a list of numbers or a string");
    return read_plain_line(found_[0].text, *layout_, row);
  }
  if (!fields_ || count_ != found_.size()) {
    found_.resize(count_);
    fields_.emplace(names(), *layout_);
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
