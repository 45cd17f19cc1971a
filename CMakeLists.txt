cmake_minimum_required(VERSION 3.22)
project(waymark VERSION 0.1.0 LANGUAGES CXX)

option(WAYMARK_NATIVE "Use every instruction that this machine has" ON)
option(WAYMARK_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(WAYMARK_TESTS "Build the tests and the benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Without contraction, floating point gives the same digits on every machine.
string(APPEND CMAKE_CXX_FLAGS " -ffp-contract=off -fno-math-errno")
if(WAYMARK_NATIVE)
  string(APPEND CMAKE_CXX_FLAGS " -march=native")
endif()
if(WAYMARK_SANITIZE)
  string(APPEND CMAKE_CXX_FLAGS
         " -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS")
  # A search that is flattened with all its checks takes minutes to compile.
  string(APPEND CMAKE_CXX_FLAGS " -Dflatten=hot")
endif()
add_compile_options(-Wall -Wextra -Wconversion)
# g++ 12 sees overlaps that are not there in std::string's concatenation.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS iostreams program_options)
find_package(fmt 9 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(yaml-cpp REQUIRED)
include(cmake/find_python.cmake)

add_subdirectory(algorithms)
add_subdirectory(scenarios)
add_subdirectory(harness)
if(WAYMARK_TESTS)
  add_subdirectory(harness/benchmarks)
  add_subdirectory(tests)
endif()
