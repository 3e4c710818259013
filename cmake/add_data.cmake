# scraplight_add_data(<program> [GAMES])
# Puts the engine's fonts and Lua in a folder "data" beside the program, which is where the engine looks.
# GAMES adds the bundled games, which the commands `lab` and `new` need, and any command that is given no game.
function(scraplight_add_data program)
  cmake_parse_arguments(PARSE_ARGV 1 arg GAMES "" "")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "scraplight_add_data takes a program and GAMES, but not: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  get_property(data GLOBAL PROPERTY SCRAPLIGHT_DATA_FOLDER)
  set(parts fonts lua)
  if(arg_GAMES)
    list(APPEND parts games)
    if(TARGET scraplight_games)  # An install has them already.
      add_dependencies(${program} scraplight_games)
    endif()
  endif()
  foreach(part IN LISTS parts)
    add_custom_command(
      TARGET ${program} POST_BUILD
      COMMAND ${CMAKE_COMMAND} -E copy_directory "${data}/${part}" "$<TARGET_FILE_DIR:${program}>/data/${part}"
      VERBATIM)
  endforeach()
endfunction()
