find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS targets/*.cpp)
add_library(fuzz_targets STATIC ${sources} ${PROJECT_SOURCE_DIR}/tests/assets/gltf_builder.cpp)
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_targets PUBLIC scraplight_app PRIVATE GTest::gmock nlohmann_json::nlohmann_json pugixml::pugixml
                                                                 PkgConfig::scraplight_xxhash)
target_compile_definitions(fuzz_targets PRIVATE SCRAPLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(fuzz_targets PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
scraplight_warnings(fuzz_targets)
scraplight_unite(fuzz_targets)

scraplight_tests(fuzz fuzz_targets)

# Other builds compile the driver without linking it, so that it stays in step with the targets.
add_library(fuzz_driver OBJECT libfuzzer/main.cpp)
target_link_libraries(fuzz_driver PUBLIC fuzz_targets)
scraplight_warnings(fuzz_driver)
if(SCRAPLIGHT_SANITIZE STREQUAL address)
  add_executable(fuzz $<TARGET_OBJECTS:fuzz_driver>)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a
                  OUTPUT_VARIABLE libfuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
  target_link_libraries(fuzz PRIVATE fuzz_targets ${libfuzzer})
endif()
