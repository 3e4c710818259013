# The libraries that the engine links. The build reads this file, and so does find_package(Scraplight), in the scope of
# a user's project: every name that it makes up therefore has "scraplight" in it.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(pugixml REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Vulkan 1.3 REQUIRED)
find_package(X11 QUIET)

pkg_check_modules(scraplight_asset_files REQUIRED QUIET IMPORTED_TARGET physfs vorbisfile ogg sndfile spng)
pkg_check_modules(scraplight_bullet REQUIRED QUIET IMPORTED_TARGET bullet)
pkg_check_modules(scraplight_imgui REQUIRED QUIET IMPORTED_TARGET imgui)
# The C++ build of Lua raises errors as exceptions, so destructors run in the bindings that they pass through.
pkg_check_modules(scraplight_lua REQUIRED QUIET IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(scraplight_openal REQUIRED QUIET IMPORTED_TARGET openal)
pkg_check_modules(scraplight_stb REQUIRED QUIET IMPORTED_TARGET stb)
pkg_check_modules(scraplight_xxhash REQUIRED QUIET IMPORTED_TARGET libxxhash)
pkg_check_modules(scraplight_zip REQUIRED QUIET IMPORTED_TARGET libzip)

# Makes the target ScraplightUses::<name> from the first of the library names that is found. An install then records
# that name, and not a path on the machine that built it.
function(scraplight_import name)
  find_library(SCRAPLIGHT_${name}_LIBRARY NAMES ${ARGN} REQUIRED)
  if(NOT TARGET ScraplightUses::${name})
    add_library(ScraplightUses::${name} UNKNOWN IMPORTED)
    set_target_properties(ScraplightUses::${name} PROPERTIES IMPORTED_LOCATION "${SCRAPLIGHT_${name}_LIBRARY}")
  endif()
endfunction()

scraplight_import(draco draco)  # Its pkg-config file has broken paths on Debian 13.
scraplight_import(embree embree4 embree3)
scraplight_import(recast Recast)
scraplight_import(tinygltf tinygltf)
