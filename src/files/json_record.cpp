#include "files/json_record.hpp"

#include <algorithm>
#include <span>

#include "core/runtime/text.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

using Shape = JsonValue::Kind;

/// Writes a list as a plain line: `[[4, 6], "7/2"]` becomes `"4, 6", 7/2`. False if the list is nested too
/// deep for that.
bool append_as_line(const JsonValue& list, bool is_inner, std::string& line) {
  for (const JsonValue& item : list) {
    if (&item != &*list.begin()) (line += ',') += ' ';
    const bool is_several =
        item.kind == Shape::list ||
        (item.kind == Shape::string && (item.text.empty() || item.text.find_first_of(" \t\n,;") != npos));
    if (item.kind == Shape::object || (is_several && is_inner)) return false;
    if (is_several) line += '"';
    line += item.text;
    if (item.kind == Shape::list && !append_as_line(item, true, line)) return false;
    if (is_several) line += '"';
  }
  return true;
}

/// The value as the text of a field, or nothing if it is an object, too deep a list, or a null where none may
/// be.
std::optional<std::string_view> as_text(const JsonValue& value, Role role, std::string& room) {
  if (value.kind == Shape::null && (role == Role::number || role == Role::answer)) return "";
  if (value.kind == Shape::word || value.kind == Shape::string) return value.text;
  room.clear();
  if (value.kind != Shape::list || !append_as_line(value, false, room)) return std::nullopt;
  if (role != Role::line && role != Role::numbers) std::erase(room, '"');
  return room;
}

/// Whether the value is too deep to be one argument: an object, or a list of lists or of objects.
bool holds_more(const JsonValue& value) {
  return value.kind == Shape::object || (value.size > 1 && (*value.begin()).is_nested());
}

/// Advice for an object that is no puzzle but may hold the puzzles, such as `{"results": [...]}`.
std::string way_into(const JsonValue& object) {
  bool is_deep = false;
  for (const JsonValue& member : object) {
    is_deep = is_deep || member.kind == Shape::object;
    if (member.kind == Shape::list && holds_more(member))
      return "; if the rows are in " + quote(member.name) + ", take them out with jq -c " +
             quote('.' + std::string(member.name) + "[]");
  }
  return is_deep ? "; dots in a name reach into an object, and jq can take rows out of one" : "";
}

Kept kept_as(std::string_view name, const JsonValue& value, Row& row) {
  if (value.kind == Shape::string) return {name, value.text, Kept::Kind::string};
  return {name, value.is_nested() ? row.rewritten.emplace_front(value.json()) : value.text, Kept::Kind::json};
}

}  // namespace

JsonRecord::JsonRecord(const Layout& layout)
    : layout_(&layout), dotted_(layout.fields.begin(), layout.fields.end()) {
  if (layout.answer) dotted_.emplace_back(*layout.answer);
  std::erase_if(dotted_, [](std::string_view name) { return name.find('.') == npos; });
}

bool JsonRecord::read(std::string_view text, Row& row) {
  const JsonValue* const root = tree_.parse(text);
  if (root == nullptr) return false;
  if (root->kind != Shape::object || root->size == 1) {
    if (layout_->naming_option()) throw BadRow("the row has no named fields: expected a JSON object");
    const std::optional<std::string_view> line = as_text(*root, Role::line, row.rewritten.emplace_front());
    if (!line || root->kind == Shape::word)
      throw BadRow("the row is no puzzle: expected an object with fields, a list of numbers or a string");
    read_plain_line(*line, *layout_, row);
    return true;
  }
  keep(*root, row);
  const FieldMap& fields = find_fields(*root);
  const auto text_of = [&](FieldMap::Source source) {
    const std::size_t i = source.position;
    if (const std::optional<std::string_view> found = as_text(*values_[i], source.role, lists_[i]))
      return *found;
    throw BadRow("the field " + quote(names_[i]) + " is not a number, a string or a list of those");
  };
  try {
    fields.read(names_, text_of, row);
  } catch (const BadRow& error) {
    const bool has_puzzle = std::ranges::any_of(fields.sources(), [&](FieldMap::Source source) {
      return source.role < Role::target && !holds_more(*values_[source.position]);
    });
    throw BadRow(error.what() + (has_puzzle ? "" : way_into(*root)));
  }
  return true;
}

void JsonRecord::keep(const JsonValue& object, Row& row) {
  if (layout_->keeps_all()) {
    for (const JsonValue& member : object) {
      if (!is_utf8(member.name)) throw BadRow(not_utf8("the name of a field", member.name));
      row.kept.push_back(kept_as(member.name, member, row));
    }
    return;
  }
  for (const std::string& name : layout_->keep) {
    values_.clear();
    object.find(name, values_);
    const auto exact = std::ranges::find(values_, std::string_view(name), &JsonValue::name);
    row.kept.push_back(values_.empty() ? Kept{name}
                                       : kept_as(name, exact != values_.end() ? **exact : *values_[0], row));
  }
}

/// The fields are the object's members, and whatever a dotted name such as `meta.question` picks within them.
/// The FieldMap is made again only if their names differ from those of the last row.
const FieldMap& JsonRecord::find_fields(const JsonValue& object) {
  values_.clear();
  std::size_t count = 0;
  const auto name_them = [&](std::string_view name) {
    for (; count < values_.size(); ++count) {
      if (count < names_.size() && names_[count] == name) continue;
      names_.resize(count);
      names_.emplace_back(name);
      fields_.reset();
    }
  };
  for (const JsonValue& member : object) {
    values_.push_back(&member);
    name_them(member.name);
  }
  for (const std::string_view name : dotted_) {
    const auto is_it = [&](const std::string& known) { return is_same_name(known, name); };
    if (std::ranges::any_of(std::span(names_).first(count), is_it)) continue;
    object.find(name, values_);
    name_them(name);
  }
  if (!fields_ || count != names_.size()) {
    names_.resize(count);
    lists_.resize(count);
    fields_.emplace(names_, *layout_);
  }
  return *fields_;
}

}  // namespace getting100::files
