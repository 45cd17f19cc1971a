find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
waymark_add_program(waymark_tests support/main.cpp support/small_maps.cpp support/changing_map.cpp
                    ${test_sources})
target_link_libraries(waymark_tests PRIVATE GTest::gmock rapidcheck)
target_compile_options(waymark_tests PRIVATE $<$<CONFIG:Release>:-O1>)
waymark_precompile(waymark_tests <gmock/gmock.h> <rapidcheck/gtest.h>)

# Deliberately broken algorithms, to prove the harness and `waymark check`.
waymark_add_plugin(faults support/faulty_algorithms.cpp support/faulty_replanners.cpp
                   support/faulty_path_lists.cpp support/planted_bugs.cpp support/probes.cpp)
waymark_add_plugin(planted_heuristics support/planted_heuristics.cpp)

waymark_add_plugin(additions support/additions.cpp)

# A kind of problem and two file formats that are added by new files alone.
file(GLOB example CONFIGURE_DEPENDS ../examples/problem/*.cpp)
waymark_add_plugin(tours ${example} support/faulty_tours.cpp)

# Two, because entries all use the same names.
waymark_add_gppc_entry(turns DIRECTORY support/gppc_entry GUARANTEE optimal)
waymark_add_gppc_entry(turns-again DIRECTORY support/gppc_entry)

add_custom_target(test_programs)
add_dependencies(test_programs waymark waymark_tests faults planted_heuristics additions tours turns
                 turns-again)
