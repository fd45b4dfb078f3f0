# The reader of files, and the libraries that only it needs.
find_package(nlohmann_json REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
target_sources(getting100_front PRIVATE ${sources})
target_link_libraries(getting100_front PRIVATE nlohmann_json::nlohmann_json)
