file(GLOB core_sources CONFIGURE_DEPENDS core/*.cpp heuristics/*.cpp queues/*.cpp)
add_library(waymark_core STATIC ${core_sources})
target_include_directories(waymark_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(waymark_core PUBLIC fmt::fmt Boost::headers)

# An object library, because a static archive would drop the files that only register themselves.
file(GLOB algorithm_sources CONFIGURE_DEPENDS shortest_path/*.cpp hierarchy/*.cpp jumps/*.cpp
     k_paths/*.cpp replanning/*.cpp peers/*.cpp)
add_library(waymark_algorithms OBJECT ${algorithm_sources})
target_link_libraries(waymark_algorithms PUBLIC waymark_core)
