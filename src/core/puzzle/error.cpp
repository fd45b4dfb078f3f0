// The RuleError of getting100/error.hpp, whose message a front end can word with its own names for the rules.
#include "getting100/error.hpp"

#include <span>

namespace getting100 {
namespace {

std::string put_together(std::span<const std::string> pieces,
                         const std::function<std::string(const std::string&)>& spell) {
  std::string message;
  for (std::size_t i = 0; i < pieces.size(); ++i) message += i % 2 == 0 ? pieces[i] : spell(pieces[i]);
  return message;
}

}  // namespace

RuleError::RuleError(std::initializer_list<std::string> pieces)
    : InputError(put_together(pieces, [](const std::string& name) { return '`' + name + '`'; })),
      pieces_(pieces) {}

std::string RuleError::worded(const std::function<std::string(const std::string&)>& spell) const {
  return put_together(pieces_, spell);
}

}  // namespace getting100
