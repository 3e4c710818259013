cmake_minimum_required(VERSION 3.25)
project(Scraplight VERSION 0.1.0 LANGUAGES C CXX)

option(SCRAPLIGHT_TESTS "Build the tests" OFF)
option(SCRAPLIGHT_UNITY "Compile the sources of each directory as one unit, and optimise the tests only lightly" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(PkgConfig REQUIRED)
include(cmake/folders.cmake)

foreach(folder core assets script world robots bot gpu render audio platform ui stage editor app)
  add_subdirectory(src/${folder})
endforeach()

if(SCRAPLIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
