find_package(benchmark REQUIRED)

# Only this target builds them, as scripts/release-check does.
add_custom_target(benchmarks)
foreach(subject queues searches readers generators)
  waymark_add_program(benchmark_${subject} ${subject}.cpp)
  # The library supplies `main` to those programs that have none.
  target_link_libraries(benchmark_${subject} PRIVATE benchmark::benchmark_main)
  add_dependencies(benchmarks benchmark_${subject})
endforeach()
