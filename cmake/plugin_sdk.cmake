# Lets this build, and a project that fetches it, make plugins as an installed Waymark does.
add_library(waymark::flags ALIAS waymark_flags)
add_library(waymark::headers ALIAS waymark_headers)
add_library(waymark::short_errors ALIAS waymark_short_errors)
set_target_properties(
  waymark_headers PROPERTIES WAYMARK_PLUGIN_STAMP ${PROJECT_BINARY_DIR}/plugin_stamp.cpp
                             WAYMARK_GPPC_HEADER ${PROJECT_SOURCE_DIR}/harness/plugins/gppc.hpp)
include(cmake/waymarkPlugins.cmake)
