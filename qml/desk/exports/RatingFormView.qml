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

    ActionBanner {
        text: view.form.proposals > 0 ? qsTr("Latin spellings that are proposed: %1. Type over any that the player spells otherwise.").arg(view.form.proposals) : ""
        action: qsTr("Accept the spellings")
        onActed: view.form.acceptSpellings()
    }

    ActionBanner {
        text: view.form.guesses > 0 ? qsTr("Family names that are a guess: %1. If one is the wrong way round, press F2 in its row or click ⇄.").arg(view.form.guesses) : ""
        action: qsTr("They are right")
        onActed: view.form.confirmGuesses()
    }

    RowsPanel {
        visible: view.form.rows.count > 0
        isForm: true
        headings: [qsTr("Player"), qsTr("Family name, Latin"), "", qsTr("Given name"), qsTr("Country"), qsTr("Number")]
        model: view.form.rows

        delegate: ListRow {
            id: row

            required property int key
            required property string name
            required property string faults
            required property string number
            required property string family
            required property string given
            required property string country
            required property bool isNew
            required property string offer
            required property bool isGuess
            required property bool isProposed

            height: 42
            marked: false
            Keys.onPressed: event => {
                if (Keystrokes.is(event, Qt.Key_F2)) {
                    view.form.turnName(key);
                }
            }
            onActiveFocusChanged: {
                if (activeFocus) {
                    ListView.view.positionViewAtIndex(index, ListView.Contain);
                }
            }

            TwoLines {
                first.text: row.name
                second.text: row.faults || (row.isGuess ? qsTr("family name guessed") : qsTr("✓ ready"))
                second.color: row.faults !== "" ? Theme.danger : row.isGuess ? Theme.text : Theme.greenText
                second.fontSizeMode: Text.HorizontalFit
                second.minimumPixelSize: 10
            }

            ValueField {
                implicitWidth: 126
                label: qsTr("Family name of %1").arg(row.name)
                value: row.family
                fill: row.isGuess || row.isProposed ? Theme.notice : Theme.surface
                onCommitted: typed => view.form.setField(row.key, "family", typed)
            }

            RowButton {
                implicitWidth: 20
                leftPadding: 0
                enabled: row.given !== ""
                text: "⇄"
                Accessible.name: qsTr("Turn the name of %1").arg(row.name)
                onClicked: view.form.turnName(row.key)
            }

            ValueField {
                implicitWidth: 104
                label: qsTr("Given name of %1").arg(row.name)
                value: row.given
                fill: row.isGuess || row.isProposed ? Theme.notice : Theme.surface
                onCommitted: typed => view.form.setField(row.key, "given", typed)
            }

            ValueField {
                implicitWidth: 60
                label: qsTr("Country of %1").arg(row.name)
                value: row.country
                onCommitted: typed => view.form.setField(row.key, "country", typed)
            }

            ValueField {
                implicitWidth: 76
                label: qsTr("Number of %1").arg(row.name)
                value: row.number
                onCommitted: typed => view.form.setField(row.key, "id", typed)
            }

            Item {
                implicitWidth: 150
                implicitHeight: Theme.controlHeight

                AppButton {
                    visible: row.offer !== "" || row.isProposed
                    width: parent.width
                    leftPadding: 6
                    text: row.isProposed ? qsTr("Accept the spelling") : row.offer
                    onClicked: row.isProposed ? view.form.acceptSpelling(row.key) : view.form.acceptOffer(row.key)
                }

                Check {
                    visible: row.number !== "" && row.offer === "" && !row.isProposed
                    text: qsTr("New player")
                    on: row.isNew
                    onAsked: wanted => view.form.setNew(row.key, wanted)
                }
            }
        }
    }
}
