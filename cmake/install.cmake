# What `cmake --install` lays out. No file holds the prefix, so an install can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(program_folder ${CMAKE_INSTALL_LIBEXECDIR}/scraplight)
set(data_folder ${CMAKE_INSTALL_DATADIR}/scraplight)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Scraplight)
set(staging ${PROJECT_BINARY_DIR}/packaging)
file(MAKE_DIRECTORY ${staging})

# Installs a relative link <folder>/<name> to <target>. Both paths start at the prefix.
function(scraplight_install_link folder name target)
  cmake_path(RELATIVE_PATH target BASE_DIRECTORY ${folder})
  file(CREATE_LINK ${target} ${staging}/${name} SYMBOLIC)
  install(FILES ${staging}/${name} DESTINATION ${folder} COMPONENT program)
endfunction()

# The program looks for "data" beside its own file, so it has a folder to itself.
install(TARGETS scraplight DESTINATION ${program_folder} COMPONENT program)
scraplight_install_link(${CMAKE_INSTALL_BINDIR} scraplight ${program_folder}/scraplight)
scraplight_install_link(${program_folder} data ${data_folder})
install(DIRECTORY games ${PROJECT_BINARY_DIR}/data/fonts ${PROJECT_BINARY_DIR}/data/lua
        DESTINATION ${data_folder} COMPONENT program)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/scraplight COMPONENT program)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/scraplight COMPONENT program)

install(FILES packaging/scraplight.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT program)
install(FILES packaging/scraplight.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo COMPONENT program)
install(FILES packaging/scraplight.png
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/256x256/apps COMPONENT program)

install(CODE "
  include([[${PROJECT_SOURCE_DIR}/cmake/man_page.cmake]])
  scraplight_write_man_page([[$<TARGET_FILE:scraplight>]] [[${staging}/scraplight.1]])
" COMPONENT program)
install(FILES ${staging}/scraplight.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)

list(TRANSFORM folders PREPEND scraplight_ OUTPUT_VARIABLE libraries)
install(TARGETS ${libraries} EXPORT ScraplightTargets
        ARCHIVE COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/scraplight)
# A header that needs a wrapped library's own headers is not public.
install(DIRECTORY src/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/scraplight COMPONENT library
        FILES_MATCHING PATTERN *.h
        REGEX "/(assets/gltf|gpu/backend|script/lua|app/report\\.h)$" EXCLUDE
        REGEX "/world/lighting/(box_tree|caster_model|deforming_caster|embree|occluders)\\.h$" EXCLUDE
        REGEX "/world/physics/(contact_collector|convert|narrowphase|shape_data|state)\\.h$" EXCLUDE)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/libscraplight-dev COMPONENT library)

install(EXPORT ScraplightTargets NAMESPACE Scraplight:: DESTINATION ${config_folder} COMPONENT library)
configure_package_config_file(cmake/ScraplightConfig.cmake.in ${staging}/ScraplightConfig.cmake
                              INSTALL_DESTINATION ${config_folder} PATH_VARS data_folder)
write_basic_package_version_file(${staging}/ScraplightConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${staging}/ScraplightConfig.cmake ${staging}/ScraplightConfigVersion.cmake
              cmake/dependencies.cmake cmake/add_data.cmake
        DESTINATION ${config_folder} COMPONENT library)
