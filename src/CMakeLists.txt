find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_path(GETTING100_RAPIDJSON_HEADERS rapidjson/reader.h REQUIRED)
include_directories(SYSTEM ${GETTING100_RAPIDJSON_HEADERS})
find_package(PkgConfig REQUIRED)
pkg_check_modules(getting100_libraries REQUIRED gmp libutf8proc)

# Has the sources of those folders compiled as one file, so names local to them must differ.
function(getting100_unite group)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()
# A later line takes its folders out of an earlier line's group.
getting100_unite(search core/search solve)
getting100_unite(puzzles solve/combine solve/digits)
getting100_unite(fill solve/fill)
getting100_unite(check check core/template)
getting100_unite(generate generate options solve/rate)
getting100_unite(core core/expression core/math core/puzzle core/runtime)
getting100_unite(files files)
getting100_unite(cli cli)

file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "^(cli|files|packaging|python)/")
add_library(getting100 STATIC ${sources})
add_library(getting100::getting100 ALIAS getting100)
set_target_properties(getting100 PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD_MODE GROUP)
target_compile_features(getting100 PUBLIC cxx_std_20)
# Without this, position-independent code may not inline the library's own functions.
target_compile_options(getting100 PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_include_directories(getting100
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE . ${getting100_libraries_INCLUDE_DIRS})
# GMP and utf8proc are linked by name and not by path, so that a static link takes their archives.
target_link_libraries(getting100
  PRIVATE Threads::Threads ${getting100_libraries_LDFLAGS}
  $<BUILD_INTERFACE:fmt::fmt-header-only> $<BUILD_INTERFACE:tsl::robin_map>)

if(GETTING100_PROGRAM)
  find_package(CLI11 REQUIRED)

  # These files run once, for microseconds, so optimising them in full would only lengthen the build.
  file(GLOB run_once CONFIGURE_DEPENDS cli/advice/*.cpp cli/arguments/*.cpp cli/output/worksheet/*.cpp)
  list(FILTER run_once EXCLUDE REGEX "/task.cpp$")  # which runs for each row of a file
  add_library(getting100_run_once OBJECT ${run_once})
  set_target_properties(getting100_run_once PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(getting100_run_once PRIVATE -Og)
  target_compile_definitions(getting100_run_once PRIVATE GETTING100_VERSION="${PROJECT_VERSION}")
  target_include_directories(getting100_run_once PRIVATE .)
  target_link_libraries(getting100_run_once PRIVATE getting100 fmt::fmt-header-only CLI11::CLI11)

  # All of the program but main, so that tests can link it.
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp files/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main.cpp$")
  list(REMOVE_ITEM sources ${run_once})
  add_library(getting100_front STATIC ${sources} $<TARGET_OBJECTS:getting100_run_once>)
  set_target_properties(getting100_front PROPERTIES UNITY_BUILD_MODE GROUP)
  target_include_directories(getting100_front PUBLIC .)
  target_link_libraries(getting100_front PUBLIC getting100 fmt::fmt-header-only Threads::Threads)

  file(READ cli/output/worksheet/worksheet.html worksheet)
  file(CONFIGURE OUTPUT embedded/worksheet.html.inc CONTENT "R\"html(@worksheet@)html\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cli/output/worksheet/worksheet.html)
  target_include_directories(getting100_run_once PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)

  add_executable(getting100_program cli/main.cpp)
  set_target_properties(getting100_program PROPERTIES OUTPUT_NAME getting100)
  target_link_libraries(getting100_program PRIVATE getting100_front)
  include(packaging/static_link.cmake)
  include(packaging/describe.cmake)
endif()

if(GETTING100_PYTHON)
  include(python/python.cmake)
endif()

if(GETTING100_INSTALL)
  include(packaging/install.cmake)
endif()
