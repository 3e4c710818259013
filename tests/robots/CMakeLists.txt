scraplight_tests(robots scraplight_robots)
target_compile_definitions(robots_tests PRIVATE SCRAPLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

foreach(topic brains factory foundry heap)
  scraplight_python_test(robots.${topic} ${topic}_test.py)
endforeach()
