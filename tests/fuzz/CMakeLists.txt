# It has few of the algorithms, because the readers need only their names and options.
set(parts core/*.cpp heuristics/*.cpp maps/*.cpp queues/*.cpp support/*.cpp k_paths/yen.cpp
          replanning/from_scratch.cpp shortest_path/dijkstra.cpp)
list(TRANSFORM parts PREPEND ${PROJECT_SOURCE_DIR}/algorithms/)
file(GLOB sources CONFIGURE_DEPENDS ${parts})
add_executable(fuzz_readers readers.cpp ${sources})
target_link_libraries(fuzz_readers PRIVATE waymark_harness waymark_scenarios)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
