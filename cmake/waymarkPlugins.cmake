# The functions that make plugins. The target waymark::headers says where their parts are.

function(_waymark_add_module name)
  get_target_property(stamp waymark::headers WAYMARK_PLUGIN_STAMP)
  add_library(${name} MODULE ${ARGN} "${stamp}")
  # With its symbols hidden, a plugin calls its own code directly, and clashes with no other.
  set_target_properties(${name} PROPERTIES PREFIX "" C_VISIBILITY_PRESET hidden
                                           CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_compile_options(${name} PRIVATE -fno-plt)
  target_link_libraries(${name} PRIVATE waymark::flags)
  add_custom_command(
    TARGET ${name} POST_BUILD
    COMMAND ${CMAKE_COMMAND} "-DPLUGIN=$<TARGET_FILE:${name}>" "-DPROJECT=${CMAKE_SOURCE_DIR}"
            "-DBASE=${CMAKE_CURRENT_SOURCE_DIR}" "-DSOURCES=$<TARGET_PROPERTY:${name},SOURCES>"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/list_plugin_sources.cmake"
    VERBATIM)
  if(TARGET waymark_build_info)
    add_dependencies(${name} waymark_build_info)
  endif()
endfunction()

# waymark_add_plugin(NAME SOURCE...) makes NAME.so.
function(waymark_add_plugin name)
  _waymark_add_module(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE waymark::headers waymark::short_errors)
endfunction()

# waymark_add_gppc_entry(NAME DIRECTORY dir [GUARANTEE optimal|some-path|FACTOR] [SOURCES file...])
# makes NAME.so, which registers the algorithm NAME.
function(waymark_add_gppc_entry NAME)
  cmake_parse_arguments(PARSE_ARGV 1 entry "" "DIRECTORY;GUARANTEE" "SOURCES")
  get_filename_component(folder "${entry_DIRECTORY}" ABSOLUTE)
  if(entry_UNPARSED_ARGUMENTS OR NOT entry_DIRECTORY OR NOT EXISTS "${folder}/Entry.h")
    message(FATAL_ERROR "Write waymark_add_gppc_entry(${NAME} DIRECTORY dir [GUARANTEE ...] "
                        "[SOURCES ...]), where dir holds the entry's Entry.h")
  endif()
  if(NOT DEFINED entry_GUARANTEE OR entry_GUARANTEE STREQUAL "some-path")
    set(FACTOR 0)
  elseif(entry_GUARANTEE STREQUAL "optimal")
    set(FACTOR 1)
  elseif(entry_GUARANTEE MATCHES "^[1-9][0-9]*(\\.[0-9]+)?$")
    set(FACTOR ${entry_GUARANTEE})
  else()
    message(FATAL_ERROR "GUARANTEE must be optimal, some-path or a factor of 1 or more, "
                        "not '${entry_GUARANTEE}'")
  endif()

  # By default, what the start kit's Makefile compiles.
  if(NOT entry_SOURCES)
    set(entry_SOURCES *.cpp)
  endif()
  set(sources "")
  foreach(pattern IN LISTS entry_SOURCES)
    get_filename_component(pattern "${pattern}" ABSOLUTE BASE_DIR "${folder}")
    file(GLOB matches CONFIGURE_DEPENDS "${pattern}")
    if(NOT matches)
      message(FATAL_ERROR "No source of ${NAME} matches ${pattern}")
    endif()
    list(APPEND sources ${matches})
  endforeach()
  list(REMOVE_ITEM sources "${folder}/main.cpp")

  get_target_property(GPPC_HEADER waymark::headers WAYMARK_GPPC_HEADER)
  set(glue "${CMAKE_CURRENT_BINARY_DIR}/${NAME}_glue.cpp")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/gppc_glue.cpp.in" "${glue}" @ONLY)
  _waymark_add_module(${NAME} ${sources} "${glue}")
  target_include_directories(${NAME} PRIVATE "${folder}")
  set_target_properties(${NAME} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
endfunction()
