# The screens, as the QML module Outflank. They are compiled when first loaded, which keeps the build short.
qt_add_library(outflank_screens STATIC)
set_target_properties(outflank_screens PROPERTIES AUTOMOC ON)
set_source_files_properties(controls/Phrases.qml controls/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
qt_add_qml_module(outflank_screens
    URI Outflank
    VERSION 1.0
    RESOURCE_PREFIX /
    NO_CACHEGEN
    QML_FILES
        controls/AppButton.qml
        controls/AppMenu.qml
        controls/AppMenuItem.qml
        controls/AppWindow.qml
        controls/Banner.qml
        controls/Board.qml
        controls/BoardSquare.qml
        controls/Cell.qml
        controls/Check.qml
        controls/Choice.qml
        controls/Disc.qml
        controls/EmptyState.qml
        controls/Field.qml
        controls/FocusRing.qml
        controls/FormRow.qml
        controls/HeadRow.qml
        controls/Heading.qml
        controls/Hint.qml
        controls/Later.qml
        controls/LayoutRepeater.qml
        controls/ListPanel.qml
        controls/ListRow.qml
        controls/Logo.qml
        controls/NoteList.qml
        controls/OptionList.qml
        controls/Panel.qml
        controls/Paragraph.qml
        controls/Phrases.qml
        controls/PinEditor.qml
        controls/ReplayView.qml
        controls/Rows.qml
        controls/RulesEditor.qml
        controls/ScrollColumn.qml
        controls/Segments.qml
        controls/Sheet.qml
        controls/StartEditor.qml
        controls/Theme.qml
        controls/TimeEditor.qml
        controls/ValueField.qml
        controls/Words.qml
        desk/BracketView.qml
        desk/CategorySheet.qml
        desk/CorrectionSheet.qml
        desk/CrossCell.qml
        desk/DeskField.qml
        desk/DeskHeader.qml
        desk/DeskWindow.qml
        desk/DestinationRow.qml
        desk/DraftBar.qml
        desk/EntryPreviewRow.qml
        desk/EntryPreviewSheet.qml
        desk/ExportSheet.qml
        desk/FigureList.qml
        desk/FileDrop.qml
        desk/FileMenu.qml
        desk/FinalsSettings.qml
        desk/FinalsView.qml
        desk/GameRecordSheet.qml
        desk/GameTable.qml
        desk/JournalView.qml
        desk/LateGameBanner.qml
        desk/LeaverSheet.qml
        desk/MatchCard.qml
        desk/PairingMenu.qml
        desk/PairingRow.qml
        desk/PairingSide.qml
        desk/PairingsByName.qml
        desk/PlayerCardSheet.qml
        desk/PlayerSearchField.qml
        desk/PlayerSheet.qml
        desk/PlayersView.qml
        desk/PrintSheet.qml
        desk/PrizesView.qml
        desk/Rail.qml
        desk/RatingFormView.qml
        desk/RefusalBanner.qml
        desk/ReopenSheet.qml
        desk/RosterSheet.qml
        desk/RoundPicker.qml
        desk/RoundsView.qml
        desk/RowButton.qml
        desk/ScoreField.qml
        desk/SeasonSheet.qml
        desk/Section.qml
        desk/SettingChoice.qml
        desk/SettingSwitch.qml
        desk/SettingText.qml
        desk/SettingsView.qml
        desk/StandingsView.qml
        desk/StartScreen.qml
        desk/StatusLine.qml
        desk/TeamTable.qml
        desk/TieBreakEditor.qml
        desk/WhySheet.qml
        table/ArbiterPanel.qml
        table/ClockHalf.qml
        table/ConfirmPanel.qml
        table/CountPanel.qml
        table/DiscFields.qml
        table/DisplayPanel.qml
        table/PausePanel.qml
        table/PinPanel.qml
        table/PlayArea.qml
        table/RulingFooter.qml
        table/ScoreSheet.qml
        table/SetupPanel.qml
        table/StandAloneWindow.qml
        table/TableBar.qml
        table/TablePanel.qml
        table/TableWindow.qml
        table/WideButton.qml
)
target_link_libraries(outflank_screens PUBLIC outflank_models Qt6::Quick Qt6::QuickControls2)

# What a program links to show the screens.
add_library(outflank_ui INTERFACE)
target_link_libraries(outflank_ui INTERFACE outflank_screensplugin outflank_modelsplugin outflank_screens)
