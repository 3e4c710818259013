include(${PROJECT_SOURCE_DIR}/cmake/shaders.cmake)

scraplight_folder(render USES gpu assets)
scraplight_shaders(scraplight_render)
target_link_libraries(scraplight_render PRIVATE meshoptimizer::meshoptimizer)
