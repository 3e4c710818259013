find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

scraplight_tests(assets scraplight_assets nlohmann_json::nlohmann_json PkgConfig::stb ZLIB::ZLIB)
