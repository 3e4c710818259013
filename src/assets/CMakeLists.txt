find_package(nlohmann_json REQUIRED)

scraplight_folder(assets)
target_link_libraries(scraplight_assets PRIVATE ScraplightUses::tinygltf PkgConfig::scraplight_stb)
target_link_libraries(scraplight_assets PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_link_libraries(scraplight_assets PRIVATE pugixml::pugixml meshoptimizer::meshoptimizer)
target_link_libraries(scraplight_assets PRIVATE PkgConfig::scraplight_asset_files PkgConfig::scraplight_zip)
# Draco exports its own copy of another version of tinygltf, so it must come after the real one.
target_link_libraries(scraplight_assets PRIVATE ScraplightUses::draco)
