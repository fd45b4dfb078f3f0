// Seeded tables, written in every form and cut into arbitrary pieces, read back as the same rows.
#include <algorithm>

#include "core/runtime/text.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/rows.hpp"

namespace getting100::test {
namespace {

using Texts = std::vector<std::string>;

constexpr files::Layout::Kind combine = files::Layout::Kind::combine;

struct Entry {
  std::string id;
  Texts numbers;
  std::string target;
  std::string reply;
};

std::string joined(const Texts& texts, const std::string& gap) {
  std::string all;
  for (const std::string& text : texts) all += (&text == texts.data() ? "" : gap) + text;
  return all;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::vector<Entry> random_table(Random& random) {
  const Texts ids{"1", "#2", "#N/A", "Ann", "6\" tile", "a,b;c", "é", ""};
  const Texts splinters{"\"",      "\n", "\n\n", ",", ";", "\t", "#",  "4 * 6",
                        "\n5 5\n", "\\", "{",    "}", "]", "é",  "😀", "so"};
  std::vector<Entry> table(random.between(1, 6));
  for (Entry& entry : table) {
    entry.id = random.pick(ids);
    entry.numbers.resize(random.between(2, 5));
    for (std::string& number : entry.numbers)
      number = random.text("123456789", random.percent(3) ? 400 : random.between(1, 2));
    entry.target = std::to_string(random.between(0, 99));
    for (std::size_t left = random.between(0, 6); left > 0; --left) entry.reply += random.pick(splinters);
    if (!entry.reply.empty()) entry.reply = '(' + entry.reply + ')';
  }
  return table;
}

std::string list_of(const Texts& numbers, Random& random) {
  const std::string list = joined(numbers, random.pick(Texts{" ", ",", ", "}));
  return replaced(random.pick(Texts{"@", "@", "[@]", "(@)", "c(@)"}), "@", list);
}

std::string as_plain_lines(const std::vector<Entry>& table, Random& random) {
  std::string text = random.pick(Texts{"", "", "My puzzles\n", "# note\n\nWeek 3\n"});
  for (const Entry& entry : table) {
    const std::string gap = random.pick(Texts{" ", ",", ", ", ";", "\t"});
    const std::string list = list_of(entry.numbers, random);
    text += random.pick(Texts{joined(entry.numbers, gap) + gap + entry.target, list + " = " + entry.target,
                              list + " -> " + entry.target, entry.target + ": " + list});
    text += random.pick(Texts{"\n", "\n", " # why\n", "\n\n", "\n,,\n"});
  }
  return text;
}

std::string as_sheet(const std::vector<Entry>& table, Random& random) {
  const std::string delimiter = random.text(",;\t|", 1);
  const bool quotes_all = random.percent(20);
  const auto first = static_cast<std::ptrdiff_t>(random.between(0, 3));
  const auto line = [&](Texts cells) {
    std::ranges::rotate(cells, cells.begin() + first);
    for (std::string& cell : cells) {
      if (quotes_all || cell.find_first_of("\"\n" + delimiter) != std::string::npos)
        cell = '"' + replaced(cell, "\"", "\"\"") + '"';
    }
    return joined(cells, delimiter) + '\n';
  };
  std::string text = random.pick(Texts{"", "", "24 game\n\n", line({"Puzzles", "", "", ""})});
  text += line({random.pick(Texts{"id", "", "#", "my\nid"}), random.pick(Texts{"numbers", "NUMS"}), "Target",
                "reply"});
  for (const Entry& entry : table) {
    text += line({entry.id, list_of(entry.numbers, random), entry.target, entry.reply});
    text += random.pick(Texts{"", "", "\n", "# note\n", line({"", "", "", ""})});
  }
  return text;
}

std::string json_string(std::string text) {
  for (const auto& [from, to] :
       {std::pair{"\\", "\\\\"}, {"\"", "\\\""}, {"\n", "\\n"}, {"\t", "\\t"}, {"😀", "\\ud83d\\ude00"}})
    text = replaced(text, from, to);
  return '"' + text + '"';
}

/// `~` stands wherever JSON allows white space.
std::string as_json(const std::vector<Entry>& table, bool has_names, Random& random) {
  Texts records;
  for (const Entry& entry : table) {
    const std::string list = "[~" + joined(entry.numbers, "~,~") + "~]";
    const std::string object =
        R"({~"id"~:~)" + json_string(entry.id) + R"(~,~"more":~{~"target":[~{~}~,~1e999,null]~}~,~"nums":~)" +
        (random.percent(50) ? list : json_string(list_of(entry.numbers, random))) + R"(~,~"reply":~)" +
        json_string(entry.reply) + R"(,~"target":)" + entry.target + "~}";
    records.push_back(has_names ? object : "[~" + joined(entry.numbers, "~,~") + ",~" + entry.target + "~]");
  }
  const bool is_array = random.percent(50);
  const Texts spaces =
      random.percent(50) || (!has_names && !is_array) ? Texts{"", " "} : Texts{"", "", " ", "\n ", "\n\t"};
  // A line from `{` to `}` is a whole row.
  for (std::string& record : records) record.insert(1, has_names && spaces.size() > 2 ? "\n" : "");
  std::string text;
  for (const char c : is_array ? "[~" + joined(records, "~,~") + "~]" : joined(records, "\n"))
    text += c == '~' ? random.pick(spaces) : std::string(1, c);
  return text;
}

std::string as_utf16(std::string_view text, bool big_endian) {
  std::u16string units;
  for (std::string_view c; !text.empty(); text.remove_prefix(c.size())) {
    c = first_character(text);
    units += c == "\uFEFF" ? u"\uFEFF"
             : c == "é"    ? u"é"
             : c == "😀"   ? u"😀"
                           : std::u16string(1, static_cast<char16_t>(c[0]));
  }
  std::string bytes;
  for (const char16_t unit : units)
    bytes +=
        {static_cast<char>(big_endian ? unit >> 8 : unit), static_cast<char>(big_endian ? unit : unit >> 8)};
  return bytes;
}

std::string as_saved(std::string text, Random& random) {
  if (text.ends_with('\n') && random.percent(30)) text.pop_back();
  text = random.pick(Texts{"", "\uFEFF"}) + replaced(text, "\n", random.pick(Texts{"\n", "\r\n", "\r"}));
  const bool shows_encoding = text.starts_with("\uFEFF") || (text[0] > 0 && text[1] > 0);
  return shows_encoding && random.percent(30) ? as_utf16(text, random.percent(50)) : text;
}

struct File {
  files::Layout layout;
  std::string text;
};

File in_any_form(const std::vector<Entry>& table, Random& random) {
  const files::Layout named{.kind = combine, .answer = "reply"};
  switch (random.between(0, 5)) {
    case 0:
      return {{.kind = combine}, as_plain_lines(table, random)};
    case 1:
      return {{.kind = combine}, as_json(table, false, random)};
    case 2:
    case 3:
      return {named, as_json(table, true, random)};
    default:
      return {named, as_sheet(table, random)};
  }
}

}  // namespace

TEST_CASE("a table reads back the same from every form") {
  for (int round = 0; round < 4000; ++round) {
    Random random(round);
    const std::vector<Entry> table = random_table(random);
    const File file = in_any_form(table, random);
    const std::string bytes = as_saved(file.text, random);
    CAPTURE(round, file.text);
    std::vector<ReadRow> rows = read_rows(bytes, file.layout, [&] { return random.between(1, 40); });
    std::erase_if(rows, [](const ReadRow& row) { return row.kind == ReadRow::Kind::remark; });
    REQUIRE(rows.size() == table.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      REQUIRE(rows[i].text == (file.layout.answer ? table[i].reply : ""));
      REQUIRE(joined(rows[i].arguments, "|") == joined(table[i].numbers, "|") + '|' + table[i].target);
    }
  }
}

TEST_CASE("a damaged file too depends on its bytes alone") {
  std::size_t bad_rows = 0;
  for (int round = 0; round < 6000; ++round) {
    Random random(round);
    const File file = in_any_form(random_table(random), random);
    std::string bytes = as_saved(file.text, random);
    for (std::size_t edits = random.between(1, 4); edits > 0; --edits)
      bytes.replace(random.between(0, bytes.size()), random.between(0, 3),
                    random.text("\"\n\r,[]{}:#\\ 1\xEF\xFF", random.between(0, 2)));
    CAPTURE(round, escaped(bytes));
    const std::vector<ReadRow> rows = read_rows(bytes, file.layout, [] { return SIZE_MAX; });
    REQUIRE((read_rows(bytes, file.layout, [&] { return random.between(1, 9); }) == rows));
    REQUIRE(std::ranges::is_sorted(rows, {}, &ReadRow::line));
    bad_rows += static_cast<std::size_t>(std::ranges::count(rows, ReadRow::Kind::bad, &ReadRow::kind));
  }
  CHECK(bad_rows > 2000);
}

}  // namespace getting100::test
