# The man page and the completions, filled in from the program's own tables.
add_executable(getting100_describe packaging/describe.cpp)
target_link_libraries(getting100_describe PRIVATE getting100_front)
target_compile_options(getting100_describe PRIVATE -O0)

set(described_dir ${PROJECT_BINARY_DIR}/share)
set(described)
foreach(ending 1 bash zsh fish)
  set(template ${CMAKE_CURRENT_LIST_DIR}/getting100.${ending}.in)
  add_custom_command(OUTPUT ${described_dir}/getting100.${ending}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${described_dir}
    COMMAND getting100_describe ${ending} ${template} ${described_dir}/getting100.${ending}
    DEPENDS getting100_describe ${template}
    VERBATIM)
  list(APPEND described ${described_dir}/getting100.${ending})
endforeach()

# All that is installed, and none of the tests.
add_custom_target(getting100_product ALL DEPENDS ${described})
add_dependencies(getting100_product getting100_program)
