# Runs at every build, so that no fact is ever stale. A file changes only if one of its facts has.
execute_process(COMMAND git describe --always --dirty --abbrev=12
                WORKING_DIRECTORY "${SOURCE_DIR}"
                OUTPUT_VARIABLE COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(COMMIT STREQUAL "")
  set(COMMIT "unknown commit")
endif()

# A plugin has the layouts and the inline code of the headers in it, so it fits only the same ones.
set(patterns algorithms scenarios harness/model harness/system)
list(TRANSFORM patterns REPLACE "(.+)" "\\1/*.hpp")
list(TRANSFORM patterns PREPEND "${SOURCE_DIR}/")
file(GLOB_RECURSE headers ${patterns})
set(hashes "")
foreach(header IN LISTS headers ITEMS "${SOURCE_DIR}/harness/plugins/gppc.hpp")
  file(SHA256 "${header}" hash)
  string(APPEND hashes "${hash}")
endforeach()
string(SHA256 hash "${hashes}")
string(SUBSTRING "${hash}" 0 12 hash)
set(INTERFACE "${VERSION} with the headers ${hash}")

foreach(name build_info plugin_stamp)
  configure_file("${SOURCE_DIR}/cmake/${name}.cpp.in" "${OUTPUT_DIR}/${name}.cpp" @ONLY)
endforeach()
