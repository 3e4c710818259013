find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

scraplight_folder(app USES editor bot)
target_link_libraries(scraplight_app PRIVATE $<BUILD_INTERFACE:CLI11::CLI11> PkgConfig::scraplight_zip
                                             $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_compile_definitions(scraplight_app PRIVATE SCRAPLIGHT_VERSION="${PROJECT_VERSION}")

add_executable(scraplight ${PROJECT_SOURCE_DIR}/src/main.cpp)
target_link_libraries(scraplight PRIVATE scraplight_app)

configure_file(play/menus.lua ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/data/lua/menus.lua COPYONLY)
