scraplight_folder(ui USES render platform script)
target_link_libraries(scraplight_ui PUBLIC PkgConfig::scraplight_imgui PRIVATE PkgConfig::scraplight_stb)

foreach(font Play-Regular Play-Bold)
  find_file(SCRAPLIGHT_${font} ${font}.ttf PATHS ${CMAKE_SYSTEM_PREFIX_PATH}
            PATH_SUFFIXES share/fonts/truetype/play share/fonts/TTF DOC "From the package fonts-play" REQUIRED)
  configure_file(${SCRAPLIGHT_${font}} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/data/fonts/${font}.ttf COPYONLY)
endforeach()
