scraplight_folder(audio USES assets)
target_link_libraries(scraplight_audio PUBLIC PkgConfig::scraplight_openal)
