find_package(benchmark REQUIRED)

add_executable(benchmarks hall_benchmark.cpp hall_crowd.cpp main.cpp)
# The crowd shares the machine with the desk that it measures.
target_compile_options(benchmarks PRIVATE -O2)
target_link_libraries(benchmarks PRIVATE test_support outflank_ui benchmark::benchmark)
