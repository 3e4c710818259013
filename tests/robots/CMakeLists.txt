scraplight_tests(robots scraplight_robots)
target_compile_definitions(robots_tests PRIVATE SCRAPLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

foreach(topic brains factory foundry heap)
  add_test(NAME robots.${topic} COMMAND ${SCRAPLIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${topic}_test.py)
  set_tests_properties(robots.${topic} PROPERTIES
                       TIMEOUT ${test_seconds} ENVIRONMENT SCRAPLIGHT_PROGRAM=$<TARGET_FILE:scraplight>)
endforeach()
