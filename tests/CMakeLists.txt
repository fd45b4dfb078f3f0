set(CMAKE_UNITY_BUILD OFF)
find_package(Catch2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET gmpxx)

file(GLOB sources CONFIGURE_DEPENDS reference/*.cpp)
add_library(reference STATIC ${sources})
target_include_directories(reference PUBLIC .)
target_link_libraries(reference PUBLIC getting100 PkgConfig::gmpxx)

add_library(test_support STATIC support/shell.cpp)
target_link_libraries(test_support PUBLIC getting100_front reference)
target_compile_definitions(test_support PUBLIC
  GETTING100_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  GETTING100_BINARY_DIR="$<TARGET_FILE_DIR:getting100_program>"
  $<$<BOOL:${getting100_is_sanitized}>:GETTING100_SANITIZE>)
# The tests' own code is not worth the time that optimising it takes.
target_compile_options(test_support PUBLIC -O0)
if(Catch2_VERSION VERSION_LESS 3)
  target_sources(test_support PRIVATE support/catch2_main.cpp)
  set_source_files_properties(support/catch2_main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  target_link_libraries(test_support PUBLIC Catch2::Catch2)
else()
  target_compile_definitions(test_support PUBLIC GETTING100_CATCH2_V3)
  target_link_libraries(test_support PUBLIC Catch2::Catch2WithMain)
endif()
target_precompile_headers(test_support PRIVATE support/catch.hpp support/shell.hpp <fstream> <gmpxx.h> <map> <set>)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS suites)
  cmake_path(GET source STEM suite)
  add_executable(${suite} ${source})
  add_dependencies(${suite} getting100_product)
  target_link_libraries(${suite} PRIVATE test_support)
  target_precompile_headers(${suite} REUSE_FROM test_support)
  add_test(NAME ${suite} COMMAND ${suite})
  set_tests_properties(${suite} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran" TIMEOUT 1200
    SKIP_REGULAR_EXPRESSION "skipped for want of.*(All tests passed|- none -)")
endforeach()

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(getting100_bench ${sources})
add_dependencies(getting100_bench getting100_program)
target_link_libraries(getting100_bench PRIVATE reference getting100_front)
target_compile_options(getting100_bench PRIVATE -O1)
target_compile_definitions(getting100_bench PRIVATE GETTING100_PROGRAM="$<TARGET_FILE:getting100_program>")

# Built here too, so that the compiler's warnings and the linter see it.
add_executable(getting100_consumer consumer/main.cpp)
target_link_libraries(getting100_consumer PRIVATE getting100::getting100)
