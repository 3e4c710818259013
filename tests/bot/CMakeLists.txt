foreach(topic assembler bot crane pump_station)
  add_test(NAME bot.${topic} COMMAND ${SCRAPLIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${topic}_test.py)
  set_tests_properties(bot.${topic} PROPERTIES
                       TIMEOUT ${test_seconds} ENVIRONMENT SCRAPLIGHT_PROGRAM=$<TARGET_FILE:scraplight>)
endforeach()
