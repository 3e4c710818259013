foreach(case Usage Render Games Bench BadInput)
  scraplight_python_test(app.${case} command_line_test.py ${case})
endforeach()

find_package(nlohmann_json REQUIRED)
scraplight_tests(app scraplight_app nlohmann_json::nlohmann_json)

find_package(SDL2 REQUIRED)
add_executable(scraplight_with_pad play_pad/main.cpp)
target_link_libraries(scraplight_with_pad PRIVATE scraplight_app SDL2::SDL2)
scraplight_warnings(scraplight_with_pad)

find_package(Vulkan REQUIRED)
add_library(vulkan_probe MODULE vulkan_probe/layer.cpp)
target_link_libraries(vulkan_probe PRIVATE Vulkan::Headers)
target_compile_features(vulkan_probe PRIVATE cxx_std_20)
scraplight_warnings(vulkan_probe)
file(GENERATE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/probe/layer.json CONTENT [[{"file_format_version": "1.1.2",
"layer": {"name": "VK_LAYER_SCRAPLIGHT_probe", "type": "GLOBAL", "library_path": "$<TARGET_FILE:vulkan_probe>",
  "api_version": "1.3.0", "implementation_version": "1", "description": "Watches and breaks a device, for tests"}}
]])

foreach(topic arena campaign drive fight kit loading play play_window screens textures tutorial)
  scraplight_python_test(app.${topic} ${topic}_test.py)
endforeach()
set_tests_properties(app.campaign PROPERTIES COST 1000)  # It is the longest, so it starts first.
