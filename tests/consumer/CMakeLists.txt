# A library user's project: against the installed package, or with -DREPOSITORY=URL -DTAG=COMMIT, fetched.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(getting100 GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${TAG})
  FetchContent_MakeAvailable(getting100)
else()
  find_package(getting100 3.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE getting100::getting100)
