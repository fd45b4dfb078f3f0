find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(getting100_gmp REQUIRED gmp)

add_library(getting100 STATIC
  combine/combine_finder.cpp
  combine/distinct.cpp
  combine/expression.cpp
  combine/formulas.cpp
  combine/selections.cpp
  digits/digit_finder.cpp
  digits/grammar.cpp
  digits/listing.cpp
  digits/operator_orders.cpp
  digits/ready_texts.cpp
  digits/run_parts.cpp
  digits/walk_placements.cpp
  digits/walk_trees.cpp
  digits/walking_finder.cpp
  digits/writer.cpp
  math/arithmetic.cpp
  math/big.cpp
  math/inverse.cpp
  math/notation.cpp
  math/value.cpp
  puzzle/digit_line.cpp
  puzzle/hand.cpp
  puzzle/number.cpp
  puzzle/operator_counts.cpp
  search/answers.cpp
  search/budget.cpp
  search/derivation.cpp
  search/hunt.cpp
  search/join.cpp
  search/narrowing.cpp
  search/neighbourhood.cpp
  search/part.cpp
  search/search.cpp
  search/sweep.cpp
  search/table.cpp
  solver.cpp
  support/machine.cpp
  support/text.cpp)
add_library(getting100::getting100 ALIAS getting100)
set_target_properties(getting100 PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(getting100 PUBLIC cxx_std_20)
# Without this, position-independent code may not inline the library's own functions.
target_compile_options(getting100 PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_include_directories(getting100
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE . ${getting100_gmp_INCLUDE_DIRS})
# GMP is linked by name and not by path, so that a static link takes its archive.
target_link_libraries(getting100
  PRIVATE Threads::Threads ${getting100_gmp_LDFLAGS} $<BUILD_INTERFACE:fmt::fmt-header-only>)

if(GETTING100_PROGRAM)
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json REQUIRED)

  # All of the program but main, so that tests can link it.
  add_library(getting100_front STATIC
    batch/decoder.cpp
    batch/fields.cpp
    batch/json_object.cpp
    batch/json_stream.cpp
    batch/plain.cpp
    batch/reader.cpp
    batch/sheet.cpp
    cli/advice.cpp
    cli/console.cpp
    cli/option_values.cpp
    cli/options.cpp
    cli/printer.cpp
    cli/row_source.cpp
    cli/run_batch.cpp
    cli/run_puzzle.cpp
    cli/sequencer.cpp
    cli/standard_output.cpp
    cli/task.cpp
    cli/words.cpp)
  target_compile_definitions(getting100_front PRIVATE GETTING100_VERSION="${PROJECT_VERSION}")
  target_include_directories(getting100_front PUBLIC .)
  target_link_libraries(getting100_front
    PUBLIC getting100 fmt::fmt-header-only Threads::Threads
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

  add_executable(getting100_program cli/main.cpp)
  set_target_properties(getting100_program PROPERTIES OUTPUT_NAME getting100)
  target_link_libraries(getting100_program PRIVATE getting100_front)
  include(packaging/static_link.cmake)
endif()

if(GETTING100_INSTALL)
  include(packaging/install.cmake)
endif()
