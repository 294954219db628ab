# What every table does and says. It uses neither Qt nor exceptions, so the browser table runs the same code.
add_library(outflank_play STATIC
    controls.cpp
    game_words.cpp
    log_records.cpp
    plain_words.cpp
    proposals.cpp
    ruling_text.cpp
    seat_text.cpp
    timed_game.cpp
)
target_compile_options(outflank_play PRIVATE -fno-exceptions)
target_link_libraries(outflank_play PUBLIC outflank_rules PRIVATE outflank_qt_translation)

add_library(outflank_qt_translation STATIC qt/translation.cpp)
target_link_libraries(outflank_qt_translation PRIVATE outflank_rules Qt6::Core)
