find_package(glm REQUIRED)
find_package(Threads REQUIRED)
find_library(YARDSTICK_EMBREE NAMES embree4 embree3 REQUIRED)
find_library(YARDSTICK_TINYGLTF tinygltf REQUIRED)
# The system's Python comes first, because it is the one that sees the system's numpy.
find_program(YARDSTICK_PYTHON python3 HINTS /usr/bin REQUIRED)

add_executable(yardstick_reference
  reference/main.cpp reference/ray_caster.cpp reference/shading.cpp reference/world.cpp)
target_link_libraries(yardstick_reference PRIVATE glm::glm Threads::Threads ${YARDSTICK_EMBREE} ${YARDSTICK_TINYGLTF})
scraplight_warnings(yardstick_reference)
scraplight_unite(yardstick_reference)

add_executable(particles_bench particles.cpp)
target_link_libraries(particles_bench PRIVATE scraplight_render)
scraplight_warnings(particles_bench)

add_executable(navigation_bench navigation.cpp)
target_link_libraries(navigation_bench PRIVATE scraplight_world)
scraplight_warnings(navigation_bench)

add_executable(editing_bench editing.cpp)
target_link_libraries(editing_bench PRIVATE scraplight_editor scraplight_robots)
target_compile_definitions(editing_bench PRIVATE BUNDLED_GAME="${PROJECT_SOURCE_DIR}/games/scraplight")
scraplight_warnings(editing_bench)

add_executable(scripts_bench scripts.cpp)
target_link_libraries(scripts_bench PRIVATE scraplight_script)
scraplight_warnings(scripts_bench)

add_executable(interface_bench interface.cpp)
target_link_libraries(interface_bench PRIVATE scraplight_ui)
target_compile_definitions(interface_bench PRIVATE SHOWCASE_FOLDER="${PROJECT_SOURCE_DIR}/tests/ui")
scraplight_warnings(interface_bench)

foreach(name missions soak)
  add_executable(${name}_bench ${name}.cpp)
  target_link_libraries(${name}_bench PRIVATE scraplight_app)
  target_compile_definitions(${name}_bench PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
  scraplight_warnings(${name}_bench)
endforeach()

foreach(topic reference scenes scoring)
  add_test(
    NAME yardstick.${topic}
    COMMAND ${YARDSTICK_PYTHON} -B -m unittest discover --start-directory tests --pattern test_${topic}.py
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
set_tests_properties(yardstick.reference PROPERTIES ENVIRONMENT "YARDSTICK_REFERENCE=$<TARGET_FILE:yardstick_reference>")
