# Plugins and competitors' entries are compiled as the built-in algorithms are, so that their times
# can be compared. A project without a build type would otherwise get no optimisation.
set(code_flags "")
if(WAYMARK_NATIVE)
  list(APPEND code_flags -march=native)
endif()
add_library(waymark_flags INTERFACE)
if(WAYMARK_SANITIZE)
  list(APPEND code_flags -fsanitize=address,undefined -fno-sanitize-recover=all)
  # A search that is flattened with all its checks takes minutes to compile.
  target_compile_definitions(waymark_flags INTERFACE _GLIBCXX_ASSERTIONS flatten=hot)
  target_link_options(waymark_flags INTERFACE -fsanitize=address,undefined)
endif()
if(WAYMARK_FUZZ)
  list(APPEND code_flags -fsanitize=fuzzer-no-link)
endif()
# Without contraction, floating point gives the same digits on every machine.
list(PREPEND code_flags -ffp-contract=off -fno-math-errno)
target_compile_options(waymark_flags INTERFACE ${code_flags} "$<$<CONFIG:>:-O3;-DNDEBUG>")

add_library(waymark_headers INTERFACE)
target_include_directories(
  waymark_headers INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                            $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/waymark>)
target_compile_features(waymark_headers INTERFACE cxx_std_20)
# g++ 12 sees overlaps that are not there in std::string's concatenation.
target_compile_options(waymark_headers INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
target_link_libraries(waymark_headers INTERFACE fmt::fmt Boost::headers)

# A search is compiled for every type of map, queue and heuristic, so one slip in it would be
# reported ten times, each with a long history of templates. This keeps the first report, in short.
add_library(waymark_short_errors INTERFACE)
target_compile_options(
  waymark_short_errors
  INTERFACE -ftemplate-backtrace-limit=1
            "$<IF:$<CXX_COMPILER_ID:GNU>,-fmax-errors=1;-fno-pretty-templates,-ferror-limit=1>")

# Parses once the library headers that nearly all files of a target include, and any that are named.
function(waymark_precompile target)
  target_precompile_headers(
    ${target} PRIVATE <algorithm> <any> <atomic> <chrono> <cmath> <filesystem> <fstream> <functional>
                      <list> <map> <memory> <numeric> <optional> <set> <span> <variant> <vector>
                      <fmt/format.h> ${ARGN})
endfunction()
