scraplight_tests(robots scraplight_robots)

foreach(topic brains factory foundry heap)
  scraplight_python_test(robots.${topic} ${topic}_test.py)
endforeach()
