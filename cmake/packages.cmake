# `cpack` makes two Debian packages: scraplight, to play, and libscraplight-dev, to build against.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME scraplight)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian_documents.cmake)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Scraplight authors" CACHE STRING "Who packages it, as: Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "action game and engine in which every light casts a shadow")

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME scraplight)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION devel)  # The section "games" would put it off root's PATH, in /usr/games.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# The Vulkan loader opens a driver at run time. Mesa's include one that needs no GPU.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "mesa-vulkan-drivers | vulkan-icd")
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
"A top-down game of modular robots in a junkyard at night, and the tools to make
others from XML, Lua, glTF and Ogg files. It needs Vulkan 1.3, and runs on
Mesa's CPU driver where there is no GPU.")

# What the engine is built with, less what only its own sources need.
file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/packages/build.txt linked REGEX "^(lib.*-dev|pkg-config)$")
list(REMOVE_ITEM linked libcli11-dev)
list(TRANSFORM linked REPLACE "^pkg-config$" pkgconf)
list(JOIN linked ", " linked)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libscraplight-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "scraplight (= ${PROJECT_VERSION}), ${linked}")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_RECOMMENDS "cmake, g++")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
"The engine's static libraries, C++20 headers and CMake package, with examples
that draw shadowed lights and add a system and a Lua binding to a game.")

include(CPack)
