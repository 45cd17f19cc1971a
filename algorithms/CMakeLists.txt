# An object library, because a static archive would drop the files that only register themselves.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(waymark_objects OBJECT ${sources})
target_link_libraries(waymark_objects PUBLIC waymark_headers waymark_flags PRIVATE waymark_short_errors)
waymark_precompile(waymark_objects)

# Other programs get the same objects as an archive, which they link whole. Their flags are their own.
add_library(waymark_archive STATIC $<TARGET_OBJECTS:waymark_objects>)
set_target_properties(waymark_archive PROPERTIES OUTPUT_NAME waymark_algorithms)
add_library(waymark_algorithms INTERFACE)
target_link_libraries(
  waymark_algorithms INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,$<TARGET_NAME:waymark_archive>>
                               waymark_headers $<LINK_ONLY:waymark_flags>)
add_library(waymark::algorithms ALIAS waymark_algorithms)
