# Run by cpack on the staged files. Adds what Debian's policy asks of a package's documents.

function(scraplight_compress file)
  execute_process(COMMAND gzip --best --no-name "${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(READ "${CMAKE_CURRENT_LIST_DIR}/../LICENSE" copyright)
# The packages hold these ones' fonts or compiled code, so their notices go along.
foreach(embedded fonts-play libcli11-dev libglm-dev libimgui-dev nlohmann-json3-dev)
  file(READ /usr/share/doc/${embedded}/copyright notice)
  string(REGEX REPLACE "^Format:[^\n]*\n" "" notice "${notice}")
  string(APPEND copyright "\n\nThe parts from the Debian package ${embedded}:\n\n${notice}")
endforeach()

set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(changelog "scraplight (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * The changes are in /usr/share/doc/scraplight/CHANGELOG.md.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}
")

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
  string(TOUPPER ${component} key)
  set(share "${CPACK_TEMPORARY_DIRECTORY}/${component}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
  set(documents "${share}/doc/${CPACK_DEBIAN_${key}_PACKAGE_NAME}")
  file(WRITE "${documents}/copyright" "${copyright}")
  file(WRITE "${documents}/changelog" "${changelog}")
  file(CHMOD "${documents}/copyright" "${documents}/changelog" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  file(GLOB pages "${share}/man/man1/*.1")
  foreach(file IN LISTS pages ITEMS "${documents}/changelog")
    scraplight_compress("${file}")
  endforeach()
endforeach()
