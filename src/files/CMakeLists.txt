# The reader of files, and the libraries that only it needs. Archives come first, for a static program.
find_path(GETTING100_RAPIDJSON_HEADERS rapidjson/encodedstream.h REQUIRED)
find_path(GETTING100_YAJL_HEADERS yajl/yajl_parse.h REQUIRED)
find_path(GETTING100_CSV_HEADERS csv.h REQUIRED)
find_library(GETTING100_YAJL NAMES yajl_s yajl REQUIRED)
find_library(GETTING100_CSV NAMES libcsv.a csv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
target_sources(getting100_front PRIVATE ${sources})
target_include_directories(getting100_front SYSTEM
  PRIVATE ${GETTING100_RAPIDJSON_HEADERS} ${GETTING100_YAJL_HEADERS} ${GETTING100_CSV_HEADERS})
target_link_libraries(getting100_front PRIVATE ${GETTING100_YAJL} ${GETTING100_CSV})
