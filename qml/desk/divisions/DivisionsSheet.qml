pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

DeskSheet {
    id: sheet

    required property Desk desk
    readonly property DivisionList divisions: desk.divisions

    function add(): void {
        if (divisions.add(newName.text)) {
            newName.clear();
            list.rows.positionViewAtEnd();
        }
    }

    function makeClasses(): void {
        if (divisions.makeClasses(floors.text)) {
            floors.clear();
        }
    }

    width: 1040
    height: Math.min(windowHeight - 40, 640)
    workspace: desk.workspace
    title: qsTr("Divisions")
    // Its own banner has the notes and Undo as well.
    message: ""
    onAboutToShow: divisions.editing = true
    onOpened: newName.forceActiveFocus()
    onClosed: divisions.editing = false

    Hint {
        text: qsTr("Each division has its own players, rounds and settings. A sign-up sheet with a Division column makes them for you. Tables are numbered through the hall; to leave a gap, give a division its first table.")
    }

    RowsPanel {
        id: list

        isForm: true
        headings: [qsTr("Name"), qsTr("Players"), qsTr("Lowest grade"), qsTr("Highest grade"), qsTr("First table"), qsTr("Tables")]
        model: sheet.divisions.rows

        delegate: ListRow {
            id: row

            required property int divisionId
            required property string name
            required property int players
            required property string firstTable
            required property string minGrade
            required property string maxGrade
            required property string tables
            required property bool removable

            height: 46
            marked: false

            ValueField {
                implicitWidth: 240
                label: qsTr("Name of the division")
                value: row.name
                onCommitted: typed => sheet.divisions.set(row.divisionId, "division-name", typed)
            }

            Cell {
                span: 70
                figure: true
                text: row.players
            }

            ValueField {
                implicitWidth: 120
                label: qsTr("Lowest grade")
                placeholderText: qsTr("Any")
                value: row.minGrade
                onCommitted: typed => sheet.divisions.set(row.divisionId, "min-grade", typed)
            }

            ValueField {
                implicitWidth: 120
                label: qsTr("Highest grade")
                placeholderText: qsTr("Any")
                value: row.maxGrade
                onCommitted: typed => sheet.divisions.set(row.divisionId, "max-grade", typed)
            }

            ValueField {
                implicitWidth: 120
                label: qsTr("First table")
                placeholderText: qsTr("automatic")
                value: row.firstTable
                onCommitted: typed => sheet.divisions.set(row.divisionId, "first-table", typed)
            }

            Cell {
                text: row.tables
            }

            RowButton {
                visible: row.removable
                focusPolicy: Qt.TabFocus
                text: qsTr("Remove")
                Accessible.name: qsTr("Remove %1").arg(row.name)
                onClicked: sheet.divisions.remove(row.divisionId)
            }
        }
    }

    ActionBanner {
        text: sheet.divisions.misplaced > 0 ? qsTr("Players whose grade belongs in another division: %1").arg(sheet.divisions.misplaced) : ""
        action: qsTr("Move them there")
        onActed: sheet.divisions.sortByGrade()
    }

    ActionBanner {
        failure: sheet.workspace.failed
        text: sheet.workspace.wholeMessage
        action: !failure && sheet.workspace.canUndo ? qsTr("Undo") : ""
        onActed: sheet.workspace.undo()
    }

    RowLayout {
        spacing: 8

        Field {
            id: newName

            Layout.fillWidth: true
            label: qsTr("A new division’s name")
            placeholderText: label
            onAccepted: sheet.add()
        }

        AppButton {
            primary: true
            text: qsTr("Add a division")
            onClicked: sheet.add()
        }

        FileButton {
            text: qsTr("Join another event’s file…")
            title: qsTr("Join another event as a division")
            nameFilters: [qsTr("Events (*.outflank)")]
            currentFolder: sheet.desk.files.folderUrl
            onChosen: file => sheet.divisions.join(file)
        }
    }

    RowLayout {
        spacing: 8

        Field {
            id: floors

            Layout.fillWidth: true
            label: qsTr("The lowest grade of each class but the last, such as: 3d, 1d")
            placeholderText: label
            onAccepted: sheet.makeClasses()
        }

        AppButton {
            text: sheet.workspace.severalDivisions ? qsTr("Part %1 into classes by grade").arg(sheet.divisions.shownName) : qsTr("Make classes by grade")
            onClicked: sheet.makeClasses()
        }
    }
}
