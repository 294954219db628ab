pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Outflank
import Outflank.Models

RowLayout {
    id: view

    required property Desk desk
    readonly property PrizesPage page: desk.prizes

    function takeFocus(): void {
        prizes.takeFocus();
    }

    function edit(row: int): void {
        page.edit(row);
        sheet.open();
    }

    spacing: Theme.margin

    SpacedColumn {
        Layout.preferredWidth: 500

        Title {
            text: qsTr("Prize list")
        }

        Banner {
            text: view.page.caveat
        }

        TextTableView {
            id: prizes

            emptyTitle: qsTr("No prizes yet")
            emptyAdvice: qsTr("The list follows the ranking from round 1 on.")
            table: view.page.prizes
        }
    }

    SpacedColumn {
        Layout.preferredWidth: 500

        Title {
            text: qsTr("Categories")
        }

        RowsPanel {
            id: categories

            Layout.preferredHeight: 160
            emptyTitle: qsTr("No categories")
            emptyAdvice: qsTr("Add prizes by age, gender, rating, grade or tag. A player may be in several.")
            model: view.page.categories

            delegate: ListRow {
                id: category

                required property string name
                required property string summary

                height: 52
                onActivated: view.edit(index)
                Accessible.name: name
                Keys.onPressed: event => {
                    if (Keystrokes.is(event, Qt.Key_Delete)) {
                        view.page.remove(index);
                    } else if (Keystrokes.is(event, Qt.Key_U) && index > 0) {
                        view.page.moveUp(index);
                    }
                }

                TwoLines {
                    first.text: category.name
                    second.text: category.summary
                }

                RowLayout {
                    Layout.fillWidth: false
                    spacing: 0

                    RowButton {
                        enabled: category.index > 0
                        text: qsTr("Up")
                        onClicked: view.page.moveUp(category.index)
                    }

                    RowButton {
                        text: qsTr("Edit")
                        onClicked: view.edit(category.index)
                    }

                    RowButton {
                        text: qsTr("Remove")
                        onClicked: view.page.remove(category.index)
                    }
                }
            }
        }

        Hint {
            text: qsTr("The women’s and youth titles and the team prizes stand apart from the categories.")
        }

        SpacedRow {
            AppButton {
                text: qsTr("Add a category")
                onClicked: {
                    if (view.page.addCategory()) {
                        categories.rows.positionViewAtEnd();
                        view.edit(view.page.categories.count - 1);
                    }
                }
            }

            SettingSwitch {
                Layout.fillWidth: true
                setting: view.desk.settings.setting("one-prize-each")
            }
        }

        RowLayout {
            Title {
                text: qsTr("Promotions")
            }

            AppButton {
                text: qsTr("State the promotions…")
                onClicked: promotionsSheet.open()
            }
        }

        Hint {
            text: view.page.promotions.summary || qsTr("Grades for a place or for a number of wins.")
        }

        TextTableView {
            visible: table.count > 0
            Layout.preferredHeight: 200
            table: view.page.promotions.earned
        }
    }

    PromotionsSheet {
        id: promotionsSheet

        form: view.page.promotions
        workspace: view.desk.workspace
    }

    CategorySheet {
        id: sheet

        page: view.page
        workspace: view.desk.workspace
    }
}
