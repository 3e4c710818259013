foreach(case Usage Render Bench BadInput)
  add_test(NAME app.${case} COMMAND ${SCRAPLIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/command_line_test.py ${case})
  set_tests_properties(app.${case} PROPERTIES
                       TIMEOUT ${test_seconds} ENVIRONMENT SCRAPLIGHT_PROGRAM=$<TARGET_FILE:scraplight>)
endforeach()

find_package(nlohmann_json REQUIRED)
scraplight_tests(app scraplight_app nlohmann_json::nlohmann_json)
target_compile_definitions(app_tests PRIVATE SCRAPLIGHT_GAMES="${PROJECT_SOURCE_DIR}/games")

find_package(SDL2 REQUIRED)
add_executable(scraplight_with_pad play_pad/main.cpp)
target_link_libraries(scraplight_with_pad PRIVATE scraplight_app SDL2::SDL2)
scraplight_warnings(scraplight_with_pad)

foreach(topic arena campaign drive fight kit play play_window screens textures tutorial)
  add_test(NAME app.${topic} COMMAND ${SCRAPLIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${topic}_test.py)
  set_tests_properties(app.${topic} PROPERTIES
                       TIMEOUT ${test_seconds} ENVIRONMENT SCRAPLIGHT_PROGRAM=$<TARGET_FILE:scraplight>)
endforeach()
set_tests_properties(app.campaign PROPERTIES COST 1000)  # It is the longest, so it starts first.
