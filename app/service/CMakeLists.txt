add_library(outflank_service STATIC
    event_session.cpp
    player_commands.cpp
    player_names.cpp
    practice_event.cpp
    result_commands.cpp
    round_commands.cpp
    settings_commands.cpp
    storage_errors.cpp
    text.cpp
    wording.cpp
)
set_target_properties(outflank_service PROPERTIES AUTOMOC ON)
target_link_libraries(outflank_service PUBLIC outflank_db Qt6::Core)
target_precompile_headers(outflank_service PRIVATE <QCoreApplication> <QFileInfo> <QRegularExpression> <QDateTime>)
