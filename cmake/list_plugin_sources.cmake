# Runs after a plugin is linked, and writes PLUGIN.sources beside it. The first line has the plugin's
# hash and its project's CMakeLists.txt, and each further line has a source's hash and path. A run
# copies the list into its manifest, so that `waymark pack` takes the sources that made its rows.
set(files "")
foreach(source IN LISTS SOURCES)
  get_filename_component(source "${source}" ABSOLUTE BASE_DIR "${BASE}")
  if(source MATCHES "(/plugin_stamp|_glue)\\.cpp$")
    continue()
  endif()
  get_filename_component(folder "${source}" DIRECTORY)
  file(GLOB headers "${folder}/*.h" "${folder}/*.hpp")
  list(APPEND files "${source}" ${headers})
endforeach()
list(REMOVE_DUPLICATES files)

file(SHA256 "${PLUGIN}" hash)
set(text "${hash} ${PROJECT}/CMakeLists.txt\n")
foreach(source IN LISTS files)
  file(SHA256 "${source}" hash)
  string(APPEND text "${hash} ${source}\n")
endforeach()
file(WRITE "${PLUGIN}.sources" "${text}")
