pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

FocusScope {
    id: screen

    required property Desk desk
    property int kind: 0

    signal openAsked
    signal seasonAsked

    function create(): void {
        desk.createEvent(nameField.text, kind);
    }

    onVisibleChanged: {
        if (visible) {
            nameField.clear();
            nameField.forceActiveFocus();
        }
    }

    Rectangle {
        width: screen.width
        height: 190
        color: Theme.rail
    }

    ColumnLayout {
        id: column

        anchors.horizontalCenter: parent.horizontalCenter
        y: 36
        width: Math.min(1000, screen.width - 2 * Theme.margin)
        spacing: Theme.margin

        ColumnLayout {
            spacing: 4

            RowLayout {
                spacing: 14

                Logo {
                    size: 24
                }

                PlainText {
                    text: qsTr("Outflank")
                    size: 36
                    strong: true
                    color: Theme.light
                }
            }

            PlainText {
                text: qsTr("Tournament manager and game clock for Othello")
                size: Theme.large
                color: Theme.lightMuted
            }
        }

        RowLayout {
            spacing: Theme.margin

            Panel {
                Layout.fillWidth: true
                Layout.preferredWidth: 540
                implicitHeight: 440

                SpacedColumn {
                    anchors.fill: parent
                    anchors.margins: Theme.margin

                    Title {
                        text: qsTr("New event")
                    }

                    Field {
                        id: nameField

                        Layout.fillWidth: true
                        implicitHeight: 44
                        focus: true
                        label: qsTr("Name of the event")
                        placeholderText: label
                        onAccepted: screen.create()
                    }

                    Choice {
                        Layout.fillWidth: true
                        label: qsTr("Kind of event")
                        model: screen.desk.templateNames
                        chosen: screen.kind
                        onAsked: index => screen.kind = index
                    }

                    Hint {
                        text: qsTr("A name is all it needs. The number of rounds is suggested from the field, and everything can be changed under Settings.")
                    }

                    AppButton {
                        primary: true
                        text: qsTr("Create event")
                        onClicked: screen.create()
                    }

                    RowLayout {
                        Remark {
                            text: qsTr("Saved as you go, in %1").arg(Paths.shown(screen.desk.files.folder))
                            elide: Text.ElideMiddle
                        }

                        FolderButton {
                            flat: true
                            text: qsTr("Change…")
                            title: qsTr("Folder for new events")
                            onChosen: folder => screen.desk.files.folderUrl = folder
                        }
                    }

                    Rectangle {
                        Layout.fillWidth: true
                        implicitHeight: 1
                        color: Theme.line
                    }

                    SpacedRow {
                        Layout.fillHeight: true

                        Paragraph {
                            muted: true
                            text: qsTr("New here? Try it out on invented players, in the middle of round 3.")
                        }

                        AppButton {
                            text: qsTr("Practice event")
                            onClicked: screen.desk.openPractice()
                        }
                    }
                }
            }

            Panel {
                Layout.fillWidth: true
                Layout.preferredWidth: 440
                implicitHeight: 440

                SpacedColumn {
                    anchors.fill: parent
                    anchors.margins: Theme.margin

                    RowLayout {
                        Title {
                            text: qsTr("Recent events")
                        }

                        AppButton {
                            flat: true
                            text: qsTr("The season")
                            onClicked: screen.seasonAsked()
                        }
                    }

                    Paragraph {
                        visible: screen.desk.files.recent.count === 0
                        muted: true
                        text: qsTr("The events that you create or open will be listed here.")
                    }

                    Rows {
                        activeFocusOnTab: count > 0 || activeFocus
                        model: screen.desk.files.recent

                        delegate: ListRow {
                            id: row

                            required property string name
                            required property string path
                            required property string when

                            Accessible.name: name
                            onClicked: screen.desk.openPath(path)
                            onActivated: screen.desk.openPath(path)

                            Cell {
                                text: row.name
                                color: Theme.greenText
                                font.weight: Font.Medium
                            }

                            PlainText {
                                text: row.when
                                muted: true
                                size: Theme.small
                            }
                        }
                    }

                    SpacedRow {
                        AppButton {
                            text: qsTr("Open a file…")
                            onClicked: screen.openAsked()
                        }

                        Hint {
                            text: qsTr("An Outflank event, a rating file (.ELO) or a PAPP workfile")
                        }
                    }

                    SpacedRow {
                        AppButton {
                            text: qsTr("Restore a backup…")
                            onClicked: screen.desk.backups.show()
                        }

                        AppButton {
                            text: qsTr("Clock on its own")
                            onClicked: screen.desk.clocks.openAlone()
                        }
                    }
                }
            }
        }

        Banner {
            failure: true
            text: screen.desk.workspace.failed ? screen.desk.workspace.message : ""
        }
    }

    LanguageChoice {
        x: column.x + column.width - width
        y: column.y + 6
        preferences: screen.desk.preferences
    }
}
