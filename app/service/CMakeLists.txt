add_library(outflank_service STATIC
    draft_commands.cpp
    event_session.cpp
    finals_commands.cpp
    pairing_reasons.cpp
    player_commands.cpp
    player_names.cpp
    practice_event.cpp
    prize_list.cpp
    result_commands.cpp
    round_commands.cpp
    season.cpp
    setting_fields.cpp
    settings_commands.cpp
    storage_errors.cpp
    text.cpp
    wording.cpp
)
set_target_properties(outflank_service PROPERTIES AUTOMOC ON)
target_link_libraries(outflank_service PUBLIC outflank_db Qt6::Core)
target_precompile_headers(outflank_service PRIVATE <QCoreApplication> <QFileInfo> <QRegularExpression> <QDateTime>)
