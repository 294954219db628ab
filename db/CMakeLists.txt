find_package(SQLiteCpp REQUIRED)

add_library(outflank_db STATIC
    club_store.cpp
    connection.cpp
    copies.cpp
    event_reader.cpp
    event_store.cpp
    event_writer.cpp
    game_store.cpp
    key_store.cpp
    rule_set_rows.cpp
    schema.cpp
    settings_rows.cpp
)
target_link_libraries(outflank_db PUBLIC outflank_core SQLiteCpp)
