# Each folder of src/ is one static library, scraplight_<folder>, which may include only what it declares.
# Other projects link it as Scraplight::<folder>.

function(scraplight_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Descriptions are filled in by designated initialisers that leave the defaults out.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
    # clang 19 blames each std::stable_sort for a deprecated call inside libstdc++ 12. g++ still reports our own.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  endif()
endfunction()

# With SCRAPLIGHT_UNITY, each directory of the target is one unit, so that the compiler and clang-tidy read the
# libraries' headers once for it. A name in an unnamed namespace must therefore be unique within its directory.
function(scraplight_unite target)
  if(NOT SCRAPLIGHT_UNITY)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # g++ takes an included source for a header, where a member's type should not be in an unnamed namespace.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH directory)
    cmake_path(GET directory FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

# scraplight_folder(<folder> [USES <folder>...])
# Builds every .cpp below the calling folder. The build fails if a file there includes a folder other than core,
# those after USES, and those that they use.
function(scraplight_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  set(target scraplight_${folder})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
  add_library(${target} STATIC ${files})
  add_library(Scraplight::${folder} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${folder})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  scraplight_warnings(${target})
  scraplight_unite(${target})

  set(allowed ${folder})
  if(NOT folder STREQUAL core)
    foreach(used core ${arg_USES})
      target_link_libraries(${target} PUBLIC scraplight_${used})
      get_target_property(inherited scraplight_${used} SCRAPLIGHT_ALLOWED)
      list(APPEND allowed ${inherited})
    endforeach()
  endif()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(${target} PROPERTIES SCRAPLIGHT_ALLOWED "${allowed}")

  set(checker ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  add_custom_command(
    OUTPUT includes.checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/src -DFOLDER=${folder} "-DALLOWED=${allowed}" -P ${checker}
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked
    DEPENDS ${files} ${checker}
    COMMENT "Checking what ${folder} includes"
    VERBATIM)
  target_sources(${target} PRIVATE includes.checked)
endfunction()
