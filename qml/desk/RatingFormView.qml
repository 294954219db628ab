pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

// The players whom the federation would reject, each with the fields that mend it.
ColumnLayout {
    id: view

    required property RatingForm form

    signal listAsked

    spacing: 8

    Banner {
        color: view.form.rejected > 0 ? Theme.notice : Theme.selection
        text: view.form.summary

        AppButton {
            visible: view.form.usualCountry !== ""
            text: qsTr("Give %2 to the %1 with no country").arg(view.form.withoutCountry).arg(view.form.usualCountry)
            onClicked: view.form.giveUsualCountry()
        }

        AppButton {
            visible: view.form.needsList
            text: qsTr("Load the list…")
            onClicked: view.listAsked()
        }

        AppButton {
            visible: view.form.hasSureOffers
            text: qsTr("Accept the offered numbers")
            onClicked: view.form.acceptSureOffers()
        }
    }

    ListPanel {
        visible: view.form.rows.count > 0

        HeadRow {
            Heading {
                text: qsTr("Player")
            }

            Heading {
                span: 126
                text: qsTr("Family name, Latin")
            }

            Heading {
                span: 104
                text: qsTr("Given name")
            }

            Heading {
                span: 76
                text: qsTr("Country")
            }

            Heading {
                span: 84
                text: qsTr("Number")
            }

            Heading {
                span: 150
            }
        }

        Rows {
            activeFocusOnTab: false
            tabsThroughRows: true
            model: view.form.rows

            delegate: ListRow {
                id: row

                required property string name
                required property string faults
                required property string number
                required property string family
                required property string given
                required property string country
                required property bool isNew
                required property string offer

                height: 42
                marked: false
                onActiveFocusChanged: {
                    if (activeFocus) {
                        ListView.view.positionViewAtIndex(index, ListView.Contain);
                    }
                }

                ColumnLayout {
                    spacing: 0

                    Cell {
                        text: row.name
                        font.weight: Font.Medium
                    }

                    Cell {
                        text: row.faults !== "" ? row.faults : qsTr("✓ ready")
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: 10
                        color: row.faults !== "" ? Theme.danger : Theme.greenText
                        size: Theme.small
                    }
                }

                ValueField {
                    implicitWidth: 126
                    label: qsTr("Family name of %1").arg(row.name)
                    value: row.family
                    autoScroll: activeFocus
                    onCommitted: typed => view.form.setField(row.index, "family", typed)
                }

                ValueField {
                    implicitWidth: 104
                    label: qsTr("Given name of %1").arg(row.name)
                    value: row.given
                    autoScroll: activeFocus
                    onCommitted: typed => view.form.setField(row.index, "given", typed)
                }

                ValueField {
                    implicitWidth: 76
                    label: qsTr("Country of %1").arg(row.name)
                    value: row.country
                    autoScroll: activeFocus
                    onCommitted: typed => view.form.setField(row.index, "country", typed)
                }

                ValueField {
                    implicitWidth: 84
                    label: qsTr("Number of %1").arg(row.name)
                    value: row.number
                    onCommitted: typed => view.form.setField(row.index, "id", typed)
                }

                Item {
                    implicitWidth: 150
                    implicitHeight: Theme.controlHeight

                    AppButton {
                        visible: row.offer !== ""
                        width: parent.width
                        leftPadding: 6
                        text: row.offer
                        onClicked: view.form.acceptOffer(row.index)
                    }

                    Check {
                        visible: row.number !== "" && row.offer === ""
                        text: qsTr("New player")
                        on: row.isNew
                        onAsked: wanted => view.form.setNew(row.index, wanted)
                    }
                }
            }
        }
    }
}
