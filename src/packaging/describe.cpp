// Run by the build: copies a template of the man page or of a completion, and writes the tables of
// commands, options and games in place of its line `@ROWS@`.
//
// usage: describe 1|bash|zsh|fish TEMPLATE OUTPUT
#include <algorithm>
#include <cstring>
#include <fstream>
#include <iostream>
#include <map>

#include "cli/arguments/help.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

/// A backslash goes before each of the `signs` in the text.
std::string with_escapes(std::string_view text, std::string_view signs) {
  std::string result;
  for (const char c : text) {
    if (signs.find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
}

/// For text that stands between single quotes, in any of the shells.
std::string in_single_quotes(std::string_view text) {
  std::string result;
  for (const char c : text) result += c == '\'' ? R"('\'')" : std::string{c};
  return result;
}

bool takes_file(const Option& row) {
  return row.value.kind == Option::Value::Kind::file || row.value.kind == Option::Value::Kind::files;
}

template <class Visit>
void for_each_command(const Visit& visit) {
  for (const CommandRow& row : commands()) visit(row.command, row.name);
}

template <class Visit>
void for_each_option(Command command, const Visit& visit) {
  for (const OptionGroup& section : sections()) {
    for (const Option& row : section.options) {
      if (row.is_for(command)) visit(section, row);
    }
  }
}

void write_man(std::ostream& out) {
  const auto roff = [](std::string_view text) { return with_escapes(text, "-"); };
  const auto sentence = [&](std::string_view text) {
    return static_cast<char>(std::toupper(text[0])) + roff(text.substr(1)) +
           (text.ends_with('.') ? "\n" : ".\n");
  };
  for (const OptionGroup& section : sections()) {
    out << ".SS " << section.title << '\n';
    for (const Option& row : section.options) {
      out << ".TP\n";
      if (!row.letter.empty()) out << "\\fB" << roff(row.letter) << "\\fP, ";
      out << "\\fB" << roff(row.name) << "\\fP\\fI" << value_form(row) << "\\fP\n"
          << sentence((row.help.empty() ? "one of " : "") + summary_of(row, every_command));
      if (!row.more.empty()) out << roff(row.more) << '\n';
      if (row.commands != every_command) out << "For " << names_of(row.commands) << ".\n";
    }
  }
  out << ".SH GAMES\n";
  for (const Game& game : games()) {
    out << ".TP\n.B " << game.name << '\n' << sentence(game.description);
    if (const std::string words = words_of(options_of(game)); !words.empty())
      out << ".br\n" << roff(words) << '\n';
  }
}

void write_bash(std::ostream& out) {
  std::vector<std::string_view> names;
  for (const CommandRow& row : commands()) names.push_back(row.name);
  out << "  local commands='" << separated(names, " ") << "'\n  local -A options=(\n";
  std::map<std::string, std::string> values;  // by command and option
  for_each_command([&](Command command, std::string_view name) {
    names.clear();
    for_each_option(command, [&](const OptionGroup&, const Option& row) {
      names.push_back(row.name);
      if (!row.needs_value()) return;
      for (const std::string_view spelling : {row.name, row.letter}) {
        if (spelling.empty()) continue;
        values[std::string(name).append(spelling)] =
            takes_file(row) ? "FILE" : separated(row.choices(only(command)), " ");
      }
    });
    out << "    [" << name << "]='" << separated(names, " ") << "'\n";
  });
  out << "  ) values=(\n";
  for (const auto& [name, choices] : values) out << "    ['" << name << "']='" << choices << "'\n";
  out << "  )\n";
}

/// As in `'--color=[highlight matches]:WHEN:(auto always never)'`.
std::string zsh_spec(const Option& row, std::string_view spelling, Command command) {
  const std::vector<std::string> choices = row.choices(only(command));
  const bool is_letter = spelling == row.letter;
  std::string spec = std::string(row.adds_up() ? "'*" : "'").append(spelling);
  if (row.takes_value()) spec += !row.needs_value() ? "=-" : is_letter ? "+" : "=";
  spec += '[' + in_single_quotes(with_escapes(row.help, "[]")) + ']';
  if (row.needs_value()) {
    spec.append(":").append(row.value.name) += ':';
    spec += takes_file(row) ? "_files" : choices.empty() ? " " : '(' + separated(choices, " ") + ')';
  } else if (row.takes_value()) {
    spec += "::number: ";
  }
  return spec + "'";
}

void write_zsh(std::ostream& out) {
  out << "local -a subcommands=(\n";
  for (const CommandRow& row : commands())
    out << "  '" << row.name << ':' << in_single_quotes(row.help) << "'\n";
  out << ")\n";
  for_each_command([&](Command command, std::string_view name) {
    // Within a group whose name has parentheses, options exclude each other.
    out << "local -a options_for_" << name << "=(\n";
    for_each_option(command, [&](const OptionGroup& section, const Option& row) {
      const auto is_rival = [&](const Option& other) {
        return row.takes_value() || exclude_each_other(row, other);
      };
      const std::string_view group = section.is_exclusive && std::ranges::all_of(section.options, is_rival)
                                         ? "answer"
                                         : row.name.substr(2);
      out << "  + '" << (row.adds_up() ? std::string(group) : std::string("(").append(group) + ')') << "' "
          << zsh_spec(row, row.name, command);
      out << (row.letter.empty() ? "" : ' ' + zsh_spec(row, row.letter, command)) << '\n';
    });
    out << ")\n";
  });
}

void write_fish(std::ostream& out) {
  std::vector<std::string_view> names;
  for (const CommandRow& row : commands()) {
    if (row.command != Command::digits) names.push_back(row.name);
    out << "complete -c getting100 -n __fish_use_subcommand -a " << row.name << " -d '"
        << in_single_quotes(row.help) << "'\n";
  }
  for_each_command([&](Command command, std::string_view name) {
    const bool is_digits = command == Command::digits;
    for_each_option(command, [&](const OptionGroup&, const Option& row) {
      out << "complete -c getting100 -n '" << (is_digits ? "not " : "") << "__fish_seen_subcommand_from "
          << (is_digits ? separated(names, " ") : name) << "' -l " << row.name.substr(2);
      if (!row.letter.empty()) out << " -s " << row.letter[1];
      if (row.needs_value()) out << (takes_file(row) ? " -r -F" : " -x");
      if (!row.choices().empty()) out << " -a '" << separated(row.choices(only(command)), " ") << "'";
      out << " -d '" << in_single_quotes(row.help) << "'\n";
    });
  });
}

int describe(const std::vector<std::string>& words) {
  const std::map<std::string, void (*)(std::ostream&)> writers{
      {"1", write_man}, {"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};
  std::ifstream in(words.at(1));
  std::ofstream out(words.at(2));
  for (std::string line; std::getline(in, line);) {
    if (const std::size_t at = line.find("@VERSION@"); at != std::string::npos) {
      out << line.replace(at, std::strlen("@VERSION@"), version()) << '\n';
    } else if (line == "@ROWS@") {
      writers.at(words[0])(out);
    } else {
      out << line << '\n';
    }
  }
  return in.eof() && out.flush() ? 0 : 1;
}

}  // namespace
}  // namespace getting100::cli

int main(int argc, char** argv) {
  try {
    return getting100::cli::describe({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "describe: " << error.what() << '\n';
    return 1;
  }
}
