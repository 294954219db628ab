import QtQuick
import QtQuick.Controls.Basic
import Outflank
import Outflank.Models

ApplicationWindow {
    id: window

    required property Preferences preferences
    // A view-model that raises and closes it.
    property QtObject follows: null

    function bringForward(): void {
        raise();
        requestActivate();
    }

    function toggleFullScreen(): void {
        visibility = visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen;
    }

    visible: true
    color: Theme.page
    font.family: Theme.family
    font.pixelSize: Theme.body

    // For what Qt draws itself: file dialogs, scroll bars and lists of choices.
    palette.window: Theme.surface
    palette.windowText: Theme.text
    palette.base: Theme.surface
    palette.text: Theme.text
    palette.button: Theme.line
    palette.buttonText: Theme.text
    palette.light: Theme.selection
    palette.midlight: Theme.line
    palette.mid: Theme.outline
    palette.dark: Theme.outline
    palette.highlight: Theme.green
    palette.highlightedText: Theme.text

    ImeCommitFilter {
        id: imeFilter

        Component.onCompleted: watch(window)
    }

    Connections {
        function onLanguageChanged(): void {
            imeFilter.retranslate();
        }

        target: window.preferences
    }

    Connections {
        function onShowAsked(): void {
            window.bringForward();
        }

        function onCloseAsked(): void {
            window.close();
        }

        target: window.follows
    }

    Binding {
        target: Theme
        property: "dark"
        value: window.preferences.dark
        restoreMode: Binding.RestoreNone
    }

    Shortcut {
        sequence: "F11"
        onActivated: window.toggleFullScreen()
    }
}
