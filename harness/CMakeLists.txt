string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
set(build_info ${CMAKE_CURRENT_BINARY_DIR}/build_info.cpp)
add_custom_target(
  waymark_build_info
  COMMAND ${CMAKE_COMMAND} "-DOUTPUT=${build_info}" "-DSOURCE_DIR=${PROJECT_SOURCE_DIR}"
          "-DVERSION=${PROJECT_VERSION}" "-DFLAGS=${flags}" "-DPYTHON=${WAYMARK_PYTHON}"
          "-DCOMPILER=${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
          -P ${PROJECT_SOURCE_DIR}/cmake/write_build_info.cmake
  BYPRODUCTS ${build_info}
  COMMENT "Noting the commit"
  VERBATIM)

# A folder is compiled as one unit, because most of the time goes on the headers that its files share.
add_library(waymark_harness STATIC ${build_info})
set_target_properties(waymark_harness PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(folder cli experiment pictures problems results run)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(waymark_harness PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()
target_link_libraries(
  waymark_harness
  PUBLIC waymark_core Boost::iostreams yaml-cpp
  PRIVATE Boost::program_options OpenSSL::Crypto)

# A program with all of Waymark's algorithms and generators, and any that its sources register.
function(waymark_add_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE waymark_harness waymark_scenarios waymark_algorithms)
endfunction()

waymark_add_program(waymark main.cpp)
