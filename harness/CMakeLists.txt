string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if(NOT build_type)
  set(build_type RELEASE)
endif()
list(JOIN code_flags " " flags)
string(STRIP "${CMAKE_CXX_FLAGS} ${flags} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
file(RELATIVE_PATH installed_reports ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_DATADIR}/waymark/reports)
add_custom_target(
  waymark_build_info
  COMMAND ${CMAKE_COMMAND} "-DOUTPUT_DIR=${PROJECT_BINARY_DIR}" "-DSOURCE_DIR=${PROJECT_SOURCE_DIR}"
          "-DVERSION=${PROJECT_VERSION}" "-DFLAGS=${flags}" "-DPYTHON=${WAYMARK_PYTHON}"
          "-DCOMPILER=${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
          "-DINSTALLED_REPORTS=${installed_reports}"
          -P ${PROJECT_SOURCE_DIR}/cmake/write_build_info.cmake
  BYPRODUCTS ${PROJECT_BINARY_DIR}/build_info.cpp ${PROJECT_BINARY_DIR}/plugin_stamp.cpp
  COMMENT "Noting the commit"
  VERBATIM)

# Each folder is compiled as one unit, because most of the time goes on the headers that its files
# share. The harness is never timed, and -O3 would make its build half as long again.
add_library(waymark_harness OBJECT ${PROJECT_BINARY_DIR}/build_info.cpp)
set_target_properties(waymark_harness PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^(main.cpp|benchmarks/)")
target_sources(waymark_harness PRIVATE ${sources})
foreach(source IN LISTS sources)
  get_filename_component(folder ${source} DIRECTORY)
  string(MAKE_C_IDENTIFIER ${folder} group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
target_compile_options(waymark_harness PRIVATE $<$<CONFIG:Release>:-O1>)
waymark_precompile(waymark_harness <yaml-cpp/yaml.h>)
add_dependencies(waymark_harness waymark_build_info)
target_link_libraries(
  waymark_harness
  PUBLIC waymark_headers waymark_flags Boost::iostreams yaml-cpp::yaml-cpp
  PRIVATE Boost::program_options OpenSSL::Crypto ZLIB::ZLIB ${CMAKE_DL_LIBS})

# A program with all of Waymark's algorithms and generators, and any that its sources register.
function(waymark_add_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE waymark_objects waymark_scenarios waymark_harness)
endfunction()

# Plugins call the program's own code, and so share its registries.
waymark_add_program(waymark main.cpp)
# With the archive, `cmake --install` has all that it needs once the program is built.
add_dependencies(waymark waymark_archive)
target_link_options(waymark PRIVATE LINKER:--export-dynamic)
# Otherwise each worker would look up library functions anew, within its first query.
target_link_options(waymark PRIVATE LINKER:-z,now)
add_executable(waymark::waymark ALIAS waymark)
