find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(Threads REQUIRED)

# An object library, because generators register themselves.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(waymark_scenarios OBJECT ${sources})
target_link_libraries(
  waymark_scenarios
  PUBLIC waymark_headers waymark_flags Boost::iostreams yaml-cpp::yaml-cpp
  PRIVATE BZip2::BZip2 EXPAT::EXPAT Threads::Threads ZLIB::ZLIB)
waymark_precompile(waymark_scenarios)

# If a block of a damaged PBF file has no type, libosmium compares no bytes at a null pointer. That
# is harmless, but would stop the fuzzer.
if(WAYMARK_FUZZ)
  set_source_files_properties(formats/osm/osm_binary.cpp
                              PROPERTIES COMPILE_OPTIONS -fno-sanitize=nonnull-attribute)
endif()
