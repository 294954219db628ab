pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

DeskSheet {
    id: sheet

    required property PlayerForm form
    required property DivisionList divisions

    signal withdrawalAsked

    width: 1200
    title: form.name
    closesItself: true
    onDismissed: {
        // Leaving a field stores it, and a refusal must be seen before the sheet goes.
        const before = workspace.message;
        leaveField();
        if (!workspace.failed || workspace.message === before) {
            close();
        }
    }

    RowLayout {
        spacing: Theme.margin

        ColumnLayout {
            id: publicPart

            Layout.fillWidth: false
            Layout.alignment: Qt.AlignTop

            GridLayout {
                columns: 2
                rowSpacing: 8
                columnSpacing: Theme.gap

                LayoutRepeater {
                    model: sheet.form.fields

                    Detail {}
                }
            }

            Check {
                enabled: sheet.form.numbered
                text: qsTr("New to the federation: the number is not on its list yet")
                on: sheet.form.isNew
                onAsked: wanted => sheet.form.isNew = wanted
            }
        }

        Panel {
            Layout.fillWidth: true
            Layout.minimumWidth: 390
            Layout.preferredHeight: publicPart.implicitHeight
            color: Theme.stripe

            ScrollColumn {
                anchors.fill: parent
                anchors.margins: 1
                padding: Theme.gap

                Heading {
                    text: qsTr("Only for the desk")
                }

                RowLayout {
                    Check {
                        text: qsTr("Member")
                        on: sheet.form.isMember
                        onAsked: wanted => sheet.form.isMember = wanted
                    }

                    Hint {
                        horizontalAlignment: Text.AlignRight
                        text: sheet.form.fee
                    }
                }

                LayoutRepeater {
                    model: sheet.form.privateFields

                    Detail {
                        labelWidth: 110
                        fieldWidth: 236
                    }
                }
            }
        }
    }

    ChoiceRow {
        visible: sheet.workspace.severalDivisions
        label: qsTr("Move to")
        choiceWidth: 216
        model: sheet.divisions.names
        chosen: sheet.form.divisionPlace
        onAsked: index => sheet.form.moveTo(sheet.divisions.ids[index])

        Choice {
            implicitWidth: 200
            label: qsTr("Also enter in")
            model: sheet.divisions.names
            chosen: -1
            onAsked: index => sheet.form.enterToo(sheet.divisions.ids[index])
        }

        Cell {
            text: sheet.form.alsoIn === "" ? "" : qsTr("Also plays in %1").arg(sheet.form.alsoIn)
        }
    }

    FormRow {
        label: qsTr("Kept apart from")

        Choice {
            implicitWidth: 216
            label: qsTr("Add or remove a player")
            model: sheet.form.others
            chosen: -1
            onAsked: index => sheet.form.toggleApart(sheet.form.otherKeys[index])
        }

        Cell {
            text: sheet.form.keptApart
        }
    }

    FormRow {
        visible: sheet.form.comingRounds.count > 0 && !sheet.form.withdrawn
        label: qsTr("Skips round")

        ListView {
            implicitWidth: 600
            implicitHeight: Theme.controlHeight + 6
            orientation: ListView.Horizontal
            spacing: 4
            // Every button is made, in order, so that Tab goes through them in order.
            cacheBuffer: 8000
            leftMargin: 3
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            model: sheet.form.comingRounds

            delegate: AppButton {
                required property int index
                required property int round
                required property bool skipping

                y: 3
                leftPadding: 12
                text: round
                primary: skipping
                Accessible.name: qsTr("Skips round %1").arg(round)
                Accessible.checked: skipping
                onActiveFocusChanged: ListView.view.positionViewAtIndex(index, ListView.Contain)
                onClicked: sheet.form.setSkipping(round, !skipping)
            }
        }
    }

    foot: SpacedRow {
        AppButton {
            text: sheet.form.withdrawn ? qsTr("Bring back") : sheet.form.paired ? qsTr("Withdraw") : qsTr("Remove from the event")
            onClicked: {
                sheet.close();
                sheet.withdrawalAsked();
            }
        }

        Check {
            Layout.leftMargin: 2 * Theme.margin
            enabled: !sheet.form.allByInitials
            text: qsTr("Only initials on the internet")
            on: sheet.form.byInitials
            onAsked: wanted => sheet.form.byInitials = wanted
        }

        Hint {
            text: qsTr("Each change is saved as you leave its field.")
            horizontalAlignment: Text.AlignRight
        }
    }

    component Detail: ValueRow {
        required property string field
        required label
        required value

        fieldWidth: 190
        onCommitted: typed => sheet.form.setField(field, typed)
    }
}
