find_package(CLI11 REQUIRED)

add_executable(outflank-cli
    actions.cpp championship.cpp event_access.cpp files.cpp inspection.cpp main.cpp report.cpp serve.cpp
)
target_link_libraries(outflank-cli PRIVATE outflank_hall CLI11::CLI11)
# Option parsing gains nothing from the optimiser, and takes a minute to compile with it.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
