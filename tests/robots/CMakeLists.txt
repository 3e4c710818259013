scraplight_tests(robots scraplight_robots)
target_compile_definitions(robots_tests PRIVATE SCRAPLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_test(NAME robots.brains COMMAND ${SCRAPLIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/brains_test.py)
set_tests_properties(robots.brains PROPERTIES TIMEOUT 600 ENVIRONMENT SCRAPLIGHT_PROGRAM=$<TARGET_FILE:scraplight>)

add_test(NAME robots.foundry COMMAND ${SCRAPLIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/foundry_test.py)
set_tests_properties(robots.foundry PROPERTIES TIMEOUT 600 ENVIRONMENT SCRAPLIGHT_PROGRAM=$<TARGET_FILE:scraplight>)

add_test(NAME robots.heap COMMAND ${SCRAPLIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/heap_test.py)
set_tests_properties(robots.heap PROPERTIES TIMEOUT 600 ENVIRONMENT SCRAPLIGHT_PROGRAM=$<TARGET_FILE:scraplight>)

add_test(NAME robots.factory COMMAND ${SCRAPLIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/factory_test.py)
set_tests_properties(robots.factory PROPERTIES TIMEOUT 600 ENVIRONMENT SCRAPLIGHT_PROGRAM=$<TARGET_FILE:scraplight>)
