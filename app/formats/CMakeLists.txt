find_library(CSV_LIBRARY csv REQUIRED)

add_library(outflank_formats STATIC
    delimited_text.cpp
    entry_list.cpp
    event_import.cpp
    federation_list.cpp
    game_log_json.cpp
    opening_list.cpp
    papp_workfile.cpp
    rating_file.cpp
    rating_file_event.cpp
    text_file.cpp
)
target_link_libraries(outflank_formats PUBLIC outflank_service PRIVATE ${CSV_LIBRARY})
target_precompile_headers(outflank_formats REUSE_FROM outflank_service)
