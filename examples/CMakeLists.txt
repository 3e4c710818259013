# A project of its own, which takes the engine from an install:   cmake -B build -DCMAKE_PREFIX_PATH=PREFIX
# or builds it from a repository:                                 cmake -B build -DENGINE_URL=URL -DENGINE_TAG=TAG
cmake_minimum_required(VERSION 3.25)
project(ScraplightExamples LANGUAGES CXX)

if(ENGINE_URL)
  include(FetchContent)
  FetchContent_Declare(Scraplight GIT_REPOSITORY "${ENGINE_URL}" GIT_TAG "${ENGINE_TAG}")
  FetchContent_MakeAvailable(Scraplight)
elseif(NOT TARGET Scraplight::app)  # The engine's own build compiles the examples too.
  find_package(Scraplight 0.1 REQUIRED)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(shadowed_lights shadowed_lights.cpp)
target_link_libraries(shadowed_lights PRIVATE Scraplight::render)

add_executable(heater heater.cpp)
target_link_libraries(heater PRIVATE Scraplight::app)
scraplight_add_data(heater)
