// Ways to use names that compile against release 1.1, and that a new overload or a new type would break.
#pragma once

#include <getting100/getting100.hpp>
#include <type_traits>

struct Game {};
struct Solution {};

namespace names_for_1_1 {

using namespace getting100;

static_assert(std::is_empty_v<Game> && std::is_empty_v<Solution>);

// Only a function without overloads can be passed on by its name.
template <auto... functions>
constexpr bool are_functions = (std::is_function_v<std::remove_pointer_t<decltype(functions)>> && ...);
static_assert(are_functions<check, generate, hint_for, name_of, to_rpn, to_steps, to_unicode, write_listing>);

}  // namespace names_for_1_1
