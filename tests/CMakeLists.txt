find_package(GTest REQUIRED)
# The system's Python is the one that has the system's numpy.
find_program(SCRAPLIGHT_PYTHON python3 HINTS /usr/bin REQUIRED)

# The limit on each test, which only one that hangs should meet.
set(test_seconds 900)
if(SCRAPLIGHT_SANITIZE)
  set(test_seconds 18000)
endif()

# scraplight_tests(<folder> <library>...) builds the calling folder's .cpp files into <folder>_tests.
function(scraplight_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${folder}_tests PRIVATE SCRAPLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${folder}_tests PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
  scraplight_warnings(${folder}_tests)
  scraplight_unite(${folder}_tests)
  if(SCRAPLIGHT_UNITY)
    target_compile_options(${folder}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
  endif()

  set(lister ${CMAKE_CURRENT_BINARY_DIR}/${folder}_suites.cmake)
  file(GENERATE OUTPUT ${lister} CONTENT "set(folder ${folder})
set(test_seconds ${test_seconds})
set(program [[$<TARGET_FILE:${folder}_tests>]])
include([[${PROJECT_SOURCE_DIR}/cmake/add_suites.cmake]])
")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${lister})
endfunction()

# scraplight_python_test(<name> <file> [<case>...]) runs a file of the calling folder against the program.
function(scraplight_python_test name file)
  add_test(NAME ${name} COMMAND ${SCRAPLIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT ${test_seconds} ENVIRONMENT SCRAPLIGHT_PROGRAM=$<TARGET_FILE:scraplight>)
endfunction()

foreach(folder core assets script world game robots bot render audio stage platform ui document editor app fuzz)
  add_subdirectory(${folder})
endforeach()

add_test(NAME release.install COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-release install ${PROJECT_BINARY_DIR})
set_tests_properties(release.install PROPERTIES TIMEOUT ${test_seconds} LABELS release)
