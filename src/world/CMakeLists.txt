find_path(SCRAPLIGHT_RECAST_HEADERS Recast.h PATH_SUFFIXES recastnavigation REQUIRED)

scraplight_folder(world USES assets script)
target_link_libraries(scraplight_world PRIVATE PkgConfig::scraplight_bullet ScraplightUses::embree)
target_link_libraries(scraplight_world PRIVATE ScraplightUses::recast)
target_include_directories(scraplight_world SYSTEM PRIVATE ${SCRAPLIGHT_RECAST_HEADERS})

target_link_libraries(scraplight_world PRIVATE PkgConfig::scraplight_xxhash)
