foreach(case Goals BurningLight Honesty Commands Balance)
  add_test(NAME bot.${case} COMMAND ${SCRAPLIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/bot_test.py ${case})
  set_tests_properties(bot.${case} PROPERTIES TIMEOUT 600 ENVIRONMENT SCRAPLIGHT_PROGRAM=$<TARGET_FILE:scraplight>)
endforeach()
