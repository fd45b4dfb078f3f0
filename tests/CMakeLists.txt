find_package(Catch2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET gmpxx)

add_library(reference STATIC reference/arithmetic.cpp reference/combine.cpp reference/digits.cpp)
target_include_directories(reference PUBLIC .)
target_link_libraries(reference PUBLIC getting100 PkgConfig::gmpxx)

set(suites batch cli combine digits fuzz known_results limits manual math reader)
list(TRANSFORM suites APPEND _test.cpp OUTPUT_VARIABLE sources)
add_executable(getting100_tests ${sources} support/shell.cpp)
add_dependencies(getting100_tests getting100_program)
target_link_libraries(getting100_tests PRIVATE getting100_front reference)
target_compile_definitions(getting100_tests PRIVATE
  GETTING100_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  GETTING100_BINARY_DIR="$<TARGET_FILE_DIR:getting100_program>"
  $<$<BOOL:${GETTING100_SANITIZE}>:GETTING100_SANITIZE>)
# The tests' own code is not worth the time that optimising it takes.
target_compile_options(getting100_tests PRIVATE -O0)
if(Catch2_VERSION VERSION_LESS 3)
  target_sources(getting100_tests PRIVATE support/catch2_main.cpp)
  target_link_libraries(getting100_tests PRIVATE Catch2::Catch2)
else()
  target_compile_definitions(getting100_tests PRIVATE GETTING100_CATCH2_V3)
  target_link_libraries(getting100_tests PRIVATE Catch2::Catch2WithMain)
endif()

foreach(suite IN LISTS suites)
  add_test(NAME ${suite} COMMAND getting100_tests --filenames-as-tags "[#${suite}_test]")
  set_tests_properties(${suite} PROPERTIES FAIL_REGULAR_EXPRESSION "No test cases matched;No tests ran" TIMEOUT 1200)
endforeach()

add_executable(getting100_bench bench/main.cpp bench/stopwatch.cpp)
add_dependencies(getting100_bench getting100_program)
target_link_libraries(getting100_bench PRIVATE reference getting100_front)
target_compile_definitions(getting100_bench PRIVATE GETTING100_PROGRAM="$<TARGET_FILE:getting100_program>")

# Built here too, so that the compiler's warnings and the linter see it.
add_executable(getting100_consumer consumer/main.cpp)
target_link_libraries(getting100_consumer PRIVATE getting100::getting100)
