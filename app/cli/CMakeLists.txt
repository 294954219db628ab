find_package(CLI11 REQUIRED)

add_executable(outflank-cli actions.cpp championship.cpp main.cpp report.cpp)
target_compile_definitions(outflank-cli PRIVATE OUTFLANK_VERSION="${PROJECT_VERSION}")
target_link_libraries(outflank-cli PRIVATE outflank_formats CLI11::CLI11)
# Option parsing gains nothing from the optimiser, and takes a minute to compile with it.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
